package picture

import (
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

func itoa(v int64) string { return strconv.FormatInt(v, 10) }

// FormatCost writes a cost. That of a cell that cannot be reached is a dash.
func FormatCost(cost problem.Cost) string {
	switch cost {
	case problem.Unreached:
		return "-"
	case problem.Over:
		return ">2^63"
	}
	return itoa(int64(cost))
}

// CountsRegions reports whether the number on a cell is its region, and not its cost.
func CountsRegions(c answer.Case) bool { return c.Wants.Regions && !c.Problem.HasGoal() }

// Names are what pictures call the parts of a case, so that the text beside one can agree with it.
// All are safe for a terminal.
type Names struct {
	Case answer.Case
	Lang i18n.Lang
}

// The most columns of a name that comes from the puzzle.
const (
	shortName = 24
	longName  = 40
)

// wording returns what the puzzle calls one of its names in this language.
func (n Names) wording(name string, columns int) string {
	return term.Short(n.Case.Scope.Puzzle.About.Wording(name).In(n.Lang), columns)
}

// Move names a rule.
func (n Names) Move(rule int) string { return n.wording(n.Case.Problem.Label(rule), shortName) }

// Run names a run in ASCII, as in "back x 99,000".
func (n Names) Run(run engine.Run) string {
	name := n.wording(n.Case.Problem.Label(run.Rule), longName)
	if run.Count > 1 {
		name += " x " + term.Grouped(run.Count)
	}
	return name
}

// Node names a node, as in "(2, 3), broken 1".
func (n Names) Node(node int64) string {
	p := n.Case.Problem
	name := p.FormatCell(p.Cell(node))
	if p.States != nil {
		name += ", " + n.state(node)
	}
	return name
}

// state names the states at a node, as in "broken 1".
func (n Names) state(node int64) string {
	p := n.Case.Problem
	var parts []string
	for i, v := range p.StateValues(node) {
		parts = append(parts, n.wording(p.StateNames[i], shortName)+" "+itoa(v))
	}
	return strings.Join(parts, ", ")
}

// Cost is the heading for the numbers on the cells.
func (n Names) Cost() string {
	if CountsRegions(n.Case) {
		return n.Lang.Say("region", "영역")
	}
	return n.Lang.Say("cost", "비용")
}

// costCaption is Cost in a sentence.
func (n Names) costCaption() string {
	if CountsRegions(n.Case) {
		return n.Lang.Say("Each cell shows the number of its region.", "각 칸의 수는 그 칸이 속한 영역의 번호입니다.")
	}
	return n.Lang.Say("Each cell shows its least cost from the start.", "각 칸에 출발 칸에서부터의 최소 비용을 적었습니다.")
}

// mark is the word on a start or a goal, and nothing on any other cell.
func (n Names) mark(isStart, isGoal bool) string {
	switch {
	case isStart && isGoal:
		return n.Lang.Say("both", "둘 다")
	case isStart:
		return n.Lang.Say("start", "출발")
	case isGoal:
		return n.Lang.Say("goal", "도착")
	}
	return ""
}
