package lesson

import (
	"math/big"
	"slices"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// A frame is one position of the page's scrub bar. Numbers are strings, since
// JavaScript's lose the low digits of 10^18.
type frame struct {
	Name     string     `json:"name"`
	Sentence string     `json:"sentence"`
	Scene    int        `json:"scene"`
	Taken    *cardCost  `json:"taken,omitzero"`
	Tried    []cardCost `json:"tried,omitzero"`
	Refused  []string   `json:"refused,omitzero"` // the cards that no move can enter now
	Clock    string     `json:"clock,omitzero"`   // when this step's moves arrive, if they have deadlines
	Table    [][]string `json:"table,omitzero"`   // under a row of headings
	Heading  string     `json:"heading,omitzero"` // of a table that is not of moves
	Waiting  []cardCost `json:"waiting,omitzero"`
	More     string     `json:"more,omitzero"` // how many others wait
	Actions  []action   `json:"acts,omitzero"`
	Rules    []int      `json:"rules,omitzero"`    // the moves that changed a cost
	Final    bool       `json:"final,omitzero"`    // it shows what a search found, and not a step
	Question string     `json:"question,omitzero"` // of a search that is not the one stepped through
}

// A cardCost is a cost at one card of a picture.
type cardCost struct {
	Card    string `json:"card"`
	Cost    string `json:"cost"`
	Name    string `json:"name,omitzero"` // of the node; for a try, of the move
	Outcome string `json:"outcome,omitzero"`
	State   string `json:"state,omitzero"` // if the card stands for several
	Ways    string `json:"ways,omitzero"`
}

// outcomeClasses are the outcomes as the page's script and style know them.
var outcomeClasses = [...]string{
	engine.New: "new", engine.Improved: "improved", engine.Known: "known", engine.TooDear: "dear", engine.Tied: "tied",
}

// frames returns the start, the given steps, what is left out, and the result. It also
// returns the nodes of each scene but the result's, which comes next.
func (ls *Lesson) frames(steps []engine.Step) (frames []frame, scenes [][]int64) {
	scenes, sceneOf := ls.groupInScenes(steps)
	frames = []frame{ls.startFrame()}
	for i, step := range steps {
		f := ls.stepFrame(step, frames[len(frames)-1])
		f.Name = ls.lang.Say("Step %d of %s", "%d / %s단계", i+1, term.Grouped(ls.trace.Settled))
		if step.Round > 0 {
			f.Name = ls.lang.Say("Round %d, step %d", "%d라운드, %d단계", step.Round, i+1)
		}
		f.Scene = sceneOf[i]
		frames = append(frames, f)
		for _, entry := range step.Skipped {
			frames = append(frames, ls.skipFrame(entry, frames[len(frames)-1]))
		}
	}

	leftOut := ls.leftOut(len(steps))
	if leftOut != "" && ls.trace.Settled > 0 {
		frames = append(frames, frame{
			Name:     ls.lang.Say("Summary", "요약"),
			Sentence: leftOut,
			Scene:    len(scenes) - 1,
			Table:    ls.levelRows(),
			Heading:  ls.lang.Say("Summary", "요약"),
			More:     "…",
		})
	}
	result := ls.resultFrame(leftOut, frames[len(frames)-1])
	result.Scene = len(scenes)
	return append(frames, result), scenes
}

// withOtherSearches puts round the lesson's own frames those of the searches in others, whose scenes follow its result's.
func (ls *Lesson) withOtherSearches(own []frame) (frames []frame) {
	resultScene := own[len(own)-1].Scene
	scene := resultScene
	frameOf := func(other *Lesson, name, sentence string) frame {
		scene++
		f := frame{Name: name, Sentence: sentence, Scene: scene, Table: other.routeRows(), Final: true}
		f.Question = other.question()
		return f
	}
	for _, earlier := range ls.before {
		frames = append(frames, frameOf(earlier, ls.lang.Say("Another search", "별도의 탐색"), earlier.asEarlier()))
	}
	frames = append(frames, own...)
	if ls.family == nil {
		return frames
	}
	for _, run := range ls.family.drawn {
		f := frameOf(run, run.runName(), run.asOtherRun())
		f.Actions = []action{eachRun}
		frames = append(frames, f)
	}
	shown := ls.lang.Say("The picture is of the run with %s.", "그림은 %s일 때입니다.", ls.runName())
	return append(frames, frame{
		Name:     ls.lang.Say("Result", "결과"),
		Sentence: sentences(ls.aboutFamilyRows(), shown, ls.printed()),
		Scene:    resultScene,
		Table:    ls.familyRows(),
		Heading:  ls.lang.Say("All the runs", "탐색별 결과"),
		Final:    true,
	})
}

// others returns the searches that are drawn and not stepped through, in the order shown.
func (ls *Lesson) others() []*Lesson {
	if ls.family == nil {
		return ls.before
	}
	return slices.Concat(ls.before, ls.family.drawn)
}

// groupInScenes keeps each scene for as many steps as it can hold, so that the picture seldom moves.
// It returns the nodes of each scene, and the scene of each step. There is always at least one.
func (ls *Lesson) groupInScenes(steps []engine.Step) (scenes [][]int64, sceneOf []int) {
	const landmarks = 4
	if len(steps) == 0 {
		return [][]int64{ls.view.Landmarks(landmarks)}, nil
	}
	var current []int64
	for _, step := range steps {
		touched := touchedBy(step)
		joined := slices.Concat(current, touched)
		if current == nil || ls.view.Holds(joined) {
			current = joined
		} else {
			scenes = append(scenes, current)
			current = touched
		}
		sceneOf = append(sceneOf, len(scenes))
	}
	return append(scenes, current), sceneOf
}

// touchedBy returns a step's node, the nodes whose costs it lowers, and then the others that it tries.
func touchedBy(step engine.Step) []int64 {
	nodes := []int64{step.Node}
	var others []int64
	for _, try := range step.Tries {
		if lowers(try) {
			nodes = append(nodes, try.To)
		} else {
			others = append(others, try.To)
		}
	}
	return append(nodes, others...)
}

func (ls *Lesson) cardCostOf(a problem.Arrival) cardCost {
	c := cardCost{Card: ls.view.Card(a.Node), Cost: ls.cost(a.Cost), Name: ls.names.Node(a.Node)}
	if ls.names.IsGraph {
		c.State = ls.names.State(a.Node)
	}
	return c
}

// waysText returns a number of ways as a card shows it, or nothing if they are not counted.
func waysText(ways *big.Int) string {
	if ways == nil {
		return ""
	}
	return picture.WaysOnCard(ways)
}

func (ls *Lesson) startFrame() frame {
	const maxWaiting = 24
	atStart := ls.names.NewTotal().Cost()
	f := frame{
		Name:     ls.lang.Say("Start", "시작"),
		Sentence: sentences(ls.opening(), ls.names.In(ls.method.Why), ls.names.Bottleneck()),
		Actions:  []action{begin},
	}
	for _, node := range ls.trace.Starts {
		start := ls.cardCostOf(problem.Arrival{Node: node, Cost: atStart})
		start.Outcome = outcomeClasses[engine.New]
		if ls.Wants.Ways {
			start.Ways = waysText(big.NewInt(1))
		}
		f.Tried = append(f.Tried, start)
	}
	if ls.hasDeadlines() {
		f.Clock = "0"
	}
	for _, node := range first(ls.trace.Starts, maxWaiting) {
		f.Waiting = append(f.Waiting, ls.cardCostOf(problem.Arrival{Node: node, Cost: atStart}))
	}
	f.More = ls.more(ls.trace.StartCount - int64(len(f.Waiting)))
	return f
}

// staleClass stands for the outcome of an entry that is stale.
const staleClass = "stale"

func (ls *Lesson) stepFrame(step engine.Step, before frame) frame {
	taken := ls.cardCostOf(step.Arrival)
	f := frame{Sentence: ls.sentence(step), Taken: &taken, Actions: ls.actionsOf(step), Table: ls.stepTable(step)}
	for _, try := range step.Tries {
		tried := ls.cardCostOf(problem.Arrival{Node: try.To, Cost: try.Cost})
		tried.Name = ls.names.Move(try.Rule)
		if try.Price != 1 { // the usual price is left unsaid, so that more labels fit
			tried.Name += ", " + priceName(ls.names) + " " + ls.cost(try.Price)
		}
		tried.Outcome = outcomeClasses[try.Outcome]
		tried.Ways = waysText(try.Ways)
		f.Tried = append(f.Tried, tried)
		if lowers(try) {
			f.addRule(try.Rule)
		}
	}
	p := ls.Problem
	for _, r := range ls.refusals(step) {
		if r.to == nil || r.check == inBounds {
			continue
		}
		cell, _ := p.CellAt(r.to)
		f.Refused = append(f.Refused, ls.view.Card(p.Node(cell, p.State(step.Node))))
	}
	if ls.hasDeadlines() {
		f.Clock = ls.cost(ls.arrivalTime(step))
	}

	if !step.Expanded { // all but the step's own node are still waiting
		f.Waiting = slices.DeleteFunc(slices.Clone(before.Waiting), func(c cardCost) bool { return c == taken })
		f.More = before.More
		return f
	}
	for _, entry := range step.Frontier {
		waiting := ls.cardCostOf(entry.Arrival)
		if entry.IsStale() {
			waiting.Outcome = staleClass
		}
		f.Waiting = append(f.Waiting, waiting)
	}
	f.More = ls.more(step.Waiting - int64(len(step.Frontier)))
	return f
}

// stepTable lists a step's moves under a row of headings, or is nil if it has none.
func (ls *Lesson) stepTable(step engine.Step) (table [][]string) {
	l := ls.lang
	for _, row := range ls.tryRows(step) {
		table = append(table, row.cells())
	}
	if table == nil {
		return nil
	}
	headings := tryRow{move: l.Say("move", "이동"), to: l.Say("to", "도착"), result: l.Say("result", "결과")}
	if !ls.floods() {
		headings.sum = ls.numberName()
	}
	return slices.Insert(table, 0, headings.cells())
}

func (ls *Lesson) hasDeadlines() bool {
	return slices.ContainsFunc(ls.rules().Moves, func(m syntax.Move) bool { return m.Before != nil })
}

// arrivalTime returns the soonest that a move from a step can land, as far as the prices are fixed.
func (ls *Lesson) arrivalTime(step engine.Step) problem.Cost {
	least := problem.Over
	for _, m := range ls.Problem.Moves {
		if !m.Fixed || !step.Expanded {
			return step.Cost
		}
		least = min(least, m.Price)
	}
	return step.Cost.Plus(least)
}

// skipFrame shows a stale entry leaving the front of the store.
func (ls *Lesson) skipFrame(entry engine.QueueEntry, before frame) frame {
	taken := ls.cardCostOf(entry.Arrival)
	taken.Outcome = staleClass
	return frame{
		Name:     ls.lang.Say("A stale entry", "낡은 항목"),
		Sentence: ls.skipSentence(entry),
		Scene:    before.Scene,
		Taken:    &taken,
		Clock:    before.Clock,
		Waiting:  slices.DeleteFunc(slices.Clone(before.Waiting), func(c cardCost) bool { return c == taken }),
		More:     before.More,
		Actions:  []action{skip},
	}
}

func (ls *Lesson) resultFrame(leftOut string, before frame) frame {
	f := frame{Name: ls.lang.Say("Result", "결과"), Sentence: sentences(ls.conclusion(), leftOut), Final: true}
	f.Table = ls.routeRows()
	if ls.family == nil {
		f.Sentence = sentences(f.Sentence, ls.printed())
	} else {
		f.Name = ls.runName()
	}
	switch {
	case ls.IsEndless():
		f.Actions = []action{findCycle}
		return f
	case !ls.HasRoute():
		f.Actions = []action{repeat}
		return f
	}
	f.Actions = []action{stop}
	f.Waiting = before.Waiting
	f.More = before.More
	for _, run := range ls.Result.Route.Runs {
		f.addRule(run.Rule)
	}
	return f
}

// addRule lights a rule up, if the page lists it.
func (f *frame) addRule(rule int) {
	if rule < maxListedRules {
		f.Rules = including(f.Rules, rule)
	}
}
