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
	Taken    *entry     `json:"taken,omitzero"`
	Tried    []entry    `json:"tried,omitzero"`
	Table    [][]string `json:"table,omitzero"` // under a row of headings
	Waiting  []entry    `json:"waiting,omitzero"`
	More     string     `json:"more,omitzero"`
	Acts     []int      `json:"acts,omitzero"`
	Rules    []int      `json:"rules,omitzero"` // the moves that changed a cost
	Final    bool       `json:"final,omitzero"`
}

// An entry is a cost at a card.
type entry struct {
	Card    string `json:"card"`
	Cost    string `json:"cost"`
	Name    string `json:"name,omitzero"` // of the node; for a try, of the move
	Outcome string `json:"outcome,omitzero"`
}

var outcomeClasses = [...]string{
	engine.New: "new", engine.Improved: "improved", engine.Known: "known", engine.TooDear: "dear", engine.Tied: "tied",
}

func (ls *Lesson) opening() string {
	t := ls.trace
	if t.StartCount == 0 {
		return ls.question() + "."
	}
	return ls.l.Say("The search starts with cost 0 at %s.", "비용 0으로 출발하는 칸: %s.", ls.list(t.Starts, t.StartCount, 6))
}

// frames returns the start, the given steps, what is left out, and the result. It also
// returns the nodes of each scene but the result's, which comes last.
func (ls *Lesson) frames(v view, steps []engine.Step) (frames []frame, scenes [][]int64) {
	const mostWaiting = 24
	l, t := ls.l, ls.trace
	first := frame{
		Name:     l.Say("Start", "시작"),
		Sentence: ls.opening() + " " + ls.method.Why.In(l),
		Acts:     []int{int(begin)},
	}
	for _, node := range t.Starts {
		first.Tried = append(first.Tried, entry{Card: v.card(node), Cost: "0", Outcome: "new"})
		if len(first.Waiting) < mostWaiting {
			first.Waiting = append(first.Waiting, ls.entryOf(v, problem.Arrival{Node: node}))
		}
	}
	first.More = ls.more(t.StartCount - int64(len(first.Waiting)))
	frames, scenes = []frame{first}, [][]int64{nil}

	for i, step := range steps {
		f := ls.stepFrame(v, step)
		f.Name = l.Say("Step %d of %s", "%d / %s단계", i+1, term.Grouped(t.Settled))
		if !step.Expanded { // all but the step's own node are still waiting
			before := frames[len(frames)-1]
			f.Waiting = slices.DeleteFunc(slices.Clone(before.Waiting), func(e entry) bool { return e == *f.Taken })
			f.More = before.More
		}
		nodes, last := touchedBy(step), len(scenes)-1
		if joined := append(slices.Clip(scenes[last]), nodes...); i == 0 || v.holds(joined) {
			scenes[last] = joined
		} else {
			scenes = append(scenes, nodes)
		}
		f.Scene = len(scenes) - 1
		frames = append(frames, f)
	}
	if scenes[0] == nil {
		scenes[0] = ls.landmarks(4)
	}

	note := ls.leftOut(len(steps))
	if note != "" && t.Settled > 0 {
		frames = append(
			frames,
			frame{
				Name:     l.Say("Summary", "요약"),
				Sentence: note,
				Scene:    len(scenes) - 1,
				Table:    ls.levelRows(),
				More:     "…",
			},
		)
	}
	return append(frames, ls.resultFrame(frames[len(frames)-1], note, len(scenes))), scenes
}

// touchedBy returns a step's node, the nodes whose costs it lowers, and then the others that it tries.
func touchedBy(step engine.Step) []int64 {
	nodes, others := []int64{step.Node}, []int64{}
	for _, try := range step.Tries {
		if lowers(try) {
			nodes = append(nodes, try.To)
		} else {
			others = append(others, try.To)
		}
	}
	return append(nodes, others...)
}

func (ls *Lesson) entryOf(v view, e problem.Arrival) entry {
	return entry{Card: v.card(e.Node), Cost: showCost(e.Cost), Name: ls.name(e.Node)}
}

func (ls *Lesson) more(rest int64) string {
	if rest <= 0 {
		return ""
	}
	return ls.l.Say("+%s more", "외 %s개", term.Grouped(rest))
}

func (ls *Lesson) stepFrame(v view, step engine.Step) frame {
	l := ls.l
	f := frame{Sentence: ls.sentence(step), Taken: new(ls.entryOf(v, step.Arrival))}
	if rows := ls.tryRows(step); rows != nil {
		headings := []string{l.Say("move", "이동"), l.Say("to", "도착"), l.Say("cost", "비용"), l.Say("result", "결과")}
		f.Table = append([][]string{headings}, rows...)
	}
	for _, act := range ls.actsOf(step) {
		f.Acts = append(f.Acts, int(act))
	}
	for _, try := range step.Tries {
		name := ls.label(try.Rule) + " +" + showCost(try.Price)
		f.Tried = append(f.Tried, entry{v.card(try.To), showCost(try.Cost), name, outcomeClasses[try.Outcome]})
		if lowers(try) {
			f.Rules = including(f.Rules, try.Rule)
		}
	}
	for _, e := range step.Frontier {
		f.Waiting = append(f.Waiting, ls.entryOf(v, e))
	}
	f.More = ls.more(step.Waiting - int64(len(step.Frontier)))
	return f
}

func (ls *Lesson) resultFrame(before frame, leftOut string, scene int) frame {
	f := frame{Name: ls.l.Say("Result", "결과"), Scene: scene, Final: true, Acts: []int{int(repeat)}}
	f.Sentence = strings.Join(strings.Fields(ls.conclusion()+" "+leftOut+" "+ls.printed()), " ")
	if !ls.HasRoute() {
		return f
	}
	f.Table, f.Waiting, f.More = RouteRows(ls.Solution, ls.l, maxRouteRows), before.Waiting, before.More
	f.Acts = []int{int(stop)}
	for _, run := range ls.Result.Route.Runs {
		f.Rules = including(f.Rules, run.Rule)
	}
	return f
}
