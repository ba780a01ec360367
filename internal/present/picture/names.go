package picture

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/syntax"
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

// FormatWays writes a number of routes, or the start of it.
func FormatWays(ways *big.Int) string {
	const maxDigits = 24
	return term.Short(ways.String(), maxDigits)
}

// CountsRegions reports whether the number on a cell is its region, and not its cost.
func CountsRegions(c answer.Case) bool { return c.Wants.Regions && !c.Problem.HasGoal() }

// Names are what pictures call the parts of a case, so that the text beside one can agree with it.
// They come from the puzzle's `name` lines and the shape of its rules. All are safe for a terminal.
type Names struct {
	Case    answer.Case
	Lang    i18n.Lang
	IsGraph bool // its cells are called nodes
}

// NewNames returns the names of a case in a language.
func NewNames(c answer.Case, l i18n.Lang) Names {
	return Names{Case: c, Lang: l, IsGraph: isGraph(c.Scope.Puzzle, Rules(c))}
}

// Rules returns the lines of the search that a case runs.
func Rules(c answer.Case) *syntax.Search { return &c.Scope.Puzzle.Search }

// Say words a message that speaks of cells, which on a graph are nodes. Both Korean nouns end in
// a consonant, so the particles after them stay right.
func (n Names) Say(en, ko string, args ...any) string {
	if n.IsGraph {
		en = strings.ReplaceAll(strings.ReplaceAll(en, "cell", "node"), "Cell", "Node")
		ko = strings.ReplaceAll(ko, "칸", "정점")
	}
	return n.Lang.Say(en, ko, args...)
}

// In is Say for a text that has nothing of the puzzle's in it.
func (n Names) In(text i18n.Text) string { return n.Say(text.In(i18n.English), text.In(i18n.Korean)) }

// The most columns of a name that comes from the puzzle.
const (
	shortName = 24
	longName  = 40
	meaning   = 120
)

func (n Names) about() *syntax.About { return &n.Case.Scope.Puzzle.About }

// wording returns what the puzzle calls one of its names in this language.
func (n Names) wording(name string, columns int) string {
	return term.Short(n.about().Wording(name).In(n.Lang), columns)
}

// Meaning returns what a `name` line says of a name, or nothing.
func (n Names) Meaning(name string) string {
	return term.Short(n.about().Names[name].In(n.Lang), meaning)
}

// Move names a rule.
func (n Names) Move(rule int) string { return n.move(rule, shortName) }

// move has a word of its own for a rule with no label, unless the formula that stands for one is easy to read.
func (n Names) move(rule, columns int) string {
	rules := Rules(n.Case).Moves
	m := rules[rule]
	_, isNamed := n.about().Names[m.Label]
	isFormula := strings.ContainsAny(m.Label, "+-[(") || m.Dest.Kind == syntax.Local && len(m.Label) == 1
	switch {
	case isNamed || !isFormula || m.Loops == nil:
		return n.wording(m.Label, columns)
	case len(rules) == 1:
		return n.Lang.Say("move", "이동")
	}
	return n.Lang.Say("move %d", "이동 %d", rule+1)
}

// Run names a run in ASCII, as in "back x 99,000".
func (n Names) Run(run engine.Run) string {
	name := n.move(run.Rule, longName)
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
		name += ", " + n.State(node)
	}
	return name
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
		return n.Say("Each cell shows the number of its region.", "각 칸의 수는 그 칸이 속한 영역의 번호입니다.")
	}
	return n.Say("Each cell shows its least cost from the start.", "각 칸에 출발 칸에서부터의 최소 비용을 적었습니다.")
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

// List joins some words as a sentence does: "a, b and c".
func (n Names) List(words []string) string {
	last := len(words) - 1
	if last < 1 || n.Lang == i18n.Korean {
		return strings.Join(words, ", ")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
