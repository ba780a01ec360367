package lesson

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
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
	Table    [][]string `json:"table,omitzero"` // under a row of headings
	Waiting  []cardCost `json:"waiting,omitzero"`
	More     string     `json:"more,omitzero"` // how many others wait
	Actions  []action   `json:"acts,omitzero"`
	Rules    []int      `json:"rules,omitzero"` // the moves that changed a cost
	Final    bool       `json:"final,omitzero"`
}

// A cardCost is a cost at one card of a picture.
type cardCost struct {
	Card    string `json:"card"`
	Cost    string `json:"cost"`
	Name    string `json:"name,omitzero"` // of the node; for a try, of the move
	Outcome string `json:"outcome,omitzero"`
}

// outcomeClasses are the outcomes as the page's script and style know them.
var outcomeClasses = [...]string{
	engine.New: "new", engine.Improved: "improved", engine.Known: "known", engine.TooDear: "dear", engine.Tied: "tied",
}

// frames returns the start, the given steps, what is left out, and the result. It also
// returns the nodes of each scene but the result's, which comes last.
func (ls *Lesson) frames(steps []engine.Step) (frames []frame, scenes [][]int64) {
	scenes, sceneOf := ls.groupInScenes(steps)
	frames = []frame{ls.startFrame()}
	for i, step := range steps {
		f := ls.stepFrame(step, frames[len(frames)-1])
		f.Name = ls.lang.Say("Step %d of %s", "%d / %s단계", i+1, term.Grouped(ls.trace.Settled))
		f.Scene = sceneOf[i]
		frames = append(frames, f)
	}

	leftOut := ls.leftOut(len(steps))
	if leftOut != "" && ls.trace.Settled > 0 {
		frames = append(frames, frame{
			Name:     ls.lang.Say("Summary", "요약"),
			Sentence: leftOut,
			Scene:    len(scenes) - 1,
			Table:    ls.levelRows(),
			More:     "…",
		})
	}
	result := ls.resultFrame(leftOut, frames[len(frames)-1])
	result.Scene = len(scenes)
	return append(frames, result), scenes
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
	return cardCost{Card: ls.view.Card(a.Node), Cost: showCost(a.Cost), Name: ls.names.Node(a.Node)}
}

func (ls *Lesson) startFrame() frame {
	const maxWaiting = 24
	f := frame{
		Name:     ls.lang.Say("Start", "시작"),
		Sentence: ls.opening() + " " + ls.method.Why.In(ls.lang),
		Actions:  []action{begin},
	}
	for _, node := range ls.trace.Starts {
		f.Tried = append(f.Tried, cardCost{Card: ls.view.Card(node), Cost: "0", Outcome: outcomeClasses[engine.New]})
	}
	for _, node := range first(ls.trace.Starts, maxWaiting) {
		f.Waiting = append(f.Waiting, ls.cardCostOf(problem.Arrival{Node: node}))
	}
	f.More = ls.more(ls.trace.StartCount - int64(len(f.Waiting)))
	return f
}

func (ls *Lesson) stepFrame(step engine.Step, before frame) frame {
	l := ls.lang
	taken := ls.cardCostOf(step.Arrival)
	f := frame{Sentence: ls.sentence(step), Taken: &taken, Actions: ls.actionsOf(step)}
	if rows := ls.tryRows(step); rows != nil {
		f.Table = [][]string{{l.Say("move", "이동"), l.Say("to", "도착"), l.Say("cost", "비용"), l.Say("result", "결과")}}
		for _, row := range rows {
			f.Table = append(f.Table, row.cells())
		}
	}
	for _, try := range step.Tries {
		f.Tried = append(f.Tried, cardCost{
			Card:    ls.view.Card(try.To),
			Cost:    showCost(try.Cost),
			Name:    ls.names.Move(try.Rule) + " +" + showCost(try.Price),
			Outcome: outcomeClasses[try.Outcome],
		})
		if lowers(try) {
			f.addRule(try.Rule)
		}
	}

	if !step.Expanded { // all but the step's own node are still waiting
		f.Waiting = slices.DeleteFunc(slices.Clone(before.Waiting), func(c cardCost) bool { return c == taken })
		f.More = before.More
		return f
	}
	for _, a := range step.Frontier {
		f.Waiting = append(f.Waiting, ls.cardCostOf(a.Arrival))
	}
	f.More = ls.more(step.Waiting - int64(len(step.Frontier)))
	return f
}

func (ls *Lesson) resultFrame(leftOut string, before frame) frame {
	words := strings.Fields(ls.conclusion() + " " + leftOut + " " + ls.printed())
	f := frame{Name: ls.lang.Say("Result", "결과"), Sentence: strings.Join(words, " "), Final: true}
	if !ls.HasRoute() {
		f.Actions = []action{repeat}
		return f
	}
	f.Actions = []action{stop}
	f.Table = RouteRows(ls.Solution, ls.lang, maxRouteRows)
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
