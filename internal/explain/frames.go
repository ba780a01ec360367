package explain

import (
	"slices"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve/answer"
)

// A frame is one position of the page's scrub bar. Numbers are strings, since
// JavaScript's lose the low digits of 10^18.
type frame struct {
	Name     string      `json:"name"`
	Sentence string      `json:"sentence"`
	Cell     string      `json:"cell,omitzero"`
	Tried    []tried     `json:"tried,omitzero"`
	Table    [][]string  `json:"table,omitzero"` // under a row of headings
	Waiting  [][2]string `json:"waiting,omitzero"`
	More     string      `json:"more,omitzero"`
	Lines    []int       `json:"lines,omitzero"` // of the puzzle: the moves that fired
	Final    bool        `json:"final,omitzero"`
}

type tried struct {
	Cell    string `json:"cell"`
	Cost    string `json:"cost"`
	Outcome string `json:"outcome"`
}

var outcomeClasses = [...]string{engine.New: "new", engine.Improved: "improved", engine.Known: "known", engine.TooDear: "dear"}

// frames returns the start, the given steps, what is left out, and the result.
func (ls *Lesson) frames(steps []engine.Step) []frame {
	l, t := ls.l, ls.trace
	first := frame{Name: l.Say("Start", "시작"), Sentence: l.Say("The search starts with cost 0 at %s.", "비용 0으로 출발하는 칸: %s.", listCells(t.Starts, t.StartCount, 10))}
	if t.StartCount == 0 {
		first.Sentence = ls.question() + "."
	}
	for _, cell := range t.Starts {
		first.Waiting = append(first.Waiting, [2]string{itoa(cell), "0"})
	}
	frames := []frame{first}
	for i, step := range steps {
		f := ls.stepFrame(step)
		f.Name = l.Say("Step %d of %s", "%d / %s단계", i+1, term.Grouped(t.Settled))
		if !step.Expanded { // all but the step's own cell are still waiting
			before := frames[len(frames)-1]
			f.Waiting, f.More = slices.DeleteFunc(slices.Clone(before.Waiting), func(w [2]string) bool { return w[0] == f.Cell }), before.More
		}
		frames = append(frames, f)
	}
	if note := ls.leftOut(len(steps)); note != "" {
		summary := frame{Name: l.Say("Summary", "요약"), Sentence: note, More: "…"}
		if t.Settled > 0 {
			summary.Table = ls.levelRows()
		}
		frames = append(frames, summary)
	}
	last := frame{Name: l.Say("Result", "결과"), Sentence: ls.conclusion() + " " + ls.printed(), Final: true}
	if before := frames[len(frames)-1]; ls.Result.Found() {
		last.Table, last.Waiting, last.More = answer.RouteRows(ls.Problem, ls.Result.Route, l, maxRouteRows), before.Waiting, before.More
	}
	for _, run := range ls.Result.Route.Runs {
		last.fired(ls, run.Rule)
	}
	return append(frames, last)
}

func (f *frame) fired(ls *Lesson, rule int) {
	if line := ls.Problem.Puzzle.Moves[rule].Pos.Line; !slices.Contains(f.Lines, line) {
		f.Lines = append(f.Lines, line)
	}
}

func (ls *Lesson) stepFrame(step engine.Step) frame {
	l := ls.l
	f := frame{Sentence: ls.stepSentence(step), Cell: itoa(step.Cell)}
	if rows := ls.tryRows(step); rows != nil {
		f.Table = append([][]string{{l.Say("move", "이동"), l.Say("to", "도착"), l.Say("cost", "비용"), l.Say("result", "결과")}}, rows...)
	}
	for _, try := range step.Tries {
		f.Tried = append(f.Tried, tried{itoa(try.To), showCost(try.Cost), outcomeClasses[try.Outcome]})
		if try.Outcome <= engine.Improved {
			f.fired(ls, try.Rule)
		}
	}
	for _, e := range step.Frontier {
		f.Waiting = append(f.Waiting, [2]string{itoa(e.Cell), showCost(e.Cost)})
	}
	if rest := step.Waiting - int64(len(step.Frontier)); rest > 0 {
		f.More = l.Say("+%s more", "외 %s개", term.Grouped(rest))
	}
	return f
}
