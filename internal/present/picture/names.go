package picture

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve/answer"
)

func itoa(v int64) string { return strconv.FormatInt(v, 10) }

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
// One with no label is known by its formula, unless that has a loop's variable in it.
func (n Names) Move(rule int) string {
	rules := Rules(n.Case).Moves
	m := rules[rule]
	_, isNamed := n.about().Names[m.Label]
	isFormula := strings.ContainsAny(m.Label, "+-[(") || m.Dest.Kind == syntax.Local && len(m.Label) == 1
	switch {
	case isNamed || !isFormula || m.Loops == nil:
		return n.wording(m.Label, longName)
	case len(rules) == 1:
		return n.Lang.Say("move", "이동")
	}
	return n.Lang.Say("move %d", "이동 %d", rule+1)
}

// Run names a run in ASCII, as in "back x 99,000".
func (n Names) Run(run engine.Run) string {
	name := n.Move(run.Rule)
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
