package syntax

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
)

// A Puzzle is a parsed .hop file.
type Puzzle struct {
	File   string // the name to show in errors
	Source string // decoded, with \n line ends
	About  About
	Notes  []i18n.Text // on what is legal, and probably not meant

	Cases *Cases // nil if the input is one case with no count
	Steps []Step // what is read, computed and promised, in order
	Cells []Axis // a line has one axis, with no name; nil in a puzzle that needs none

	// Search is the main search. If the puzzle has none, this has no moves, no start and no goal.
	Search
	PromisesGoal *fault.Place // of `require route`; nil without it

	Prints    []Line     // none if the puzzle gives no answers of its own
	Else      Line       // printed if no route reaches the goal
	Endless   *Line      // printed if a cycle improves the cost for ever; nil if that is an error
	Reference *Reference // nil unless a program gives the answers
	Function  *Function  // nil if a solution can only be a whole program
}

// About describes a puzzle to people and to the judge.
type About struct {
	Title, Summary i18n.Text
	Matches        string // the public problem
	Topic          string
	Aliases        []string
	Names          map[string]i18n.Text // of values, states and moves, and of OutputName
	ValueNames     []ValueName
	Refusals       map[string]i18n.Text // why a move cannot be made, by its label
	Time           time.Duration        // the judge's limit
	Memory         int64                // the judge's limit, in bytes
	Examples       []Example
}

// OutputName is the name under which a `name` line says what the puzzle prints.
const OutputName = "print"

// A ValueName says what some values of an array or a state stand for, such as "a wall" for "#".
type ValueName struct {
	Of     string
	Values []int64
	Text   i18n.Text
}

// An Example is an input and a right output for it.
type Example struct {
	Pos           fault.Place
	Input, Output string
}

// A Range is LO..HI.
type Range struct{ Lo, Hi *Expr }

// Cases says how many cases an input has.
type Cases struct {
	Range
	Until []int64 // the values that end the input; nil if it starts with a count
}

// EndLine returns the values of Until as an input writes them, such as "0 0".
func (c *Cases) EndLine() string { return strings.Trim(fmt.Sprint(c.Until), "[]") }

// An Axis is one coordinate of the cells.
type Axis struct {
	Name string
	Range
}

// A StepKind says what a Step does.
type StepKind uint8

// The kinds of Step.
const (
	ReadValue    StepKind = iota // an integer, a character or a point
	ReadArray                    // with one index or several
	ReadColumn                   // one array of some Rows
	Let                          // a value computed from earlier ones
	Require                      // a promise about the input
	SecondSearch                 // a `search` block
)

// A Step is one value read or computed, or one promise about the input. Its
// index in Puzzle.Steps is the slot by which expressions refer to it.
type Step struct {
	Kind StepKind
	Pos  fault.Place
	Name string
	Type Type

	Indexes  []Range // of an array or a column
	Bounds   []Range // one for each coordinate of what is read; none for characters
	SoftHi   bool    // the upper bound is only the original judge's size limit
	EndsLine bool    // the last value of its read statement
	Spaced   bool    // an empty line follows each layer of this array of three indexes

	Elements *Elements // of a ReadArray with a promise about each element; otherwise nil
	Rows     *Rows     // of a ReadColumn
	Expr     *Expr     // of a Let or a Require
	Search   *Search   // of a SecondSearch
}

// IsRead reports whether the step takes its value from the input.
func (s Step) IsRead() bool { return s.Kind <= ReadColumn }

// Promise returns the condition after the `if` of a read, or nil.
func (s Step) Promise() *Expr {
	switch {
	case s.Rows != nil:
		return s.Rows.If
	case s.Elements != nil:
		return s.Elements.If
	}
	return nil
}

// Elements is the promise in `read g[i in 1..n, j in 1..m] in SET if COND`.
type Elements struct {
	Loops []Loop // one for each index, whose Set is a Span; an index with no name has the Name ""
	If    *Expr  // it may use that element and the earlier ones
}

// Rows are input lines with one value of each column.
type Rows struct {
	Loop
	First   int   // the slot of the first column; the others follow it
	Columns int   // how many there are
	If      *Expr // a promise about each row, or nil
}

// A Loop is `for NAME in SET`.
type Loop struct {
	Name string
	ID   int64 // the Val of each Local that stands for it
	Set  *Expr
}

// Variable returns the expression that stands for the loop's value.
func (l Loop) Variable() *Expr { return &Expr{Kind: Local, Val: l.ID, Type: l.Set.Type.element()} }

// A Search says where routes start, how they go on, and which is best. A puzzle may have a main
// one, and has a named one for each `search` block.
type Search struct {
	States    []State
	Moves     []Move
	From      Ends
	To        *Ends // nil if there is no goal
	Within    *Expr // nil if any cost counts
	Objective Objective

	// These are only for a named search.
	Parameters []Loop // each stands in the lines above as a Local
	Asked      []Kind // the words of its answer that the puzzle uses, such as Costs and Reached
}

// Exprs returns the expressions of a search. An absent one is nil.
func (s *Search) Exprs() []*Expr {
	exprs := append(s.GraphExprs(), s.From.Expr, s.Within)
	if s.To != nil {
		exprs = append(exprs, s.To.Expr)
	}
	for _, parameter := range s.Parameters {
		exprs = append(exprs, parameter.Set)
	}
	return exprs
}

// GraphExprs returns the expressions of the states and the moves. An absent one is nil.
func (s *Search) GraphExprs() (exprs []*Expr) {
	for _, state := range s.States {
		exprs = append(exprs, state.Lo, state.Hi, state.Start)
	}
	for _, m := range s.Moves {
		exprs = append(exprs, m.Exprs()...)
	}
	return exprs
}

// Asks reports whether the puzzle uses any of the given words of a named search.
func (s *Search) Asks(words ...Kind) bool {
	return slices.ContainsFunc(words, func(word Kind) bool { return slices.Contains(s.Asked, word) })
}

// A State is an integer that a route carries.
type State struct {
	Name string
	Range
	Start *Expr
}

// A Move is one move statement.
type Move struct {
	Pos    fault.Place
	Label  string
	Dest   *Expr
	Loops  []Loop
	If     *Expr // nil without if
	Cost   *Expr
	Sets   []Set
	Before *Expr // nil without before

	// Link is how the move was written, if it was as a link. The fields above say all that it means.
	Link *Link
}

// A Link is `move A -> B`, which means `move B if A == x`; or `move A <-> B`, which means
// `move A + B - x if x in [A, B]`.
type Link struct {
	From, To *Expr
	BothWays bool
	If       *Expr // the condition as it was written; nil without if
}

// A Set gives a state its value after a move.
type Set struct {
	State int // an index into Search.States
	Value *Expr
}

// Exprs returns the expressions of a move. An absent one is nil.
func (m Move) Exprs() []*Expr {
	exprs := []*Expr{m.Dest, m.If, m.Cost, m.Before}
	for _, loop := range m.Loops {
		exprs = append(exprs, loop.Set)
	}
	for _, set := range m.Sets {
		exprs = append(exprs, set.Value)
	}
	return exprs
}

// A Quantifier says which cells an Ends stands for.
type Quantifier uint8

// The quantifiers.
const (
	One Quantifier = iota // the cell Expr
	Any                   // any cell where Expr holds
	All                   // every cell where Expr holds
)

// Ends are the cells where routes start, or where they end.
type Ends struct {
	Which Quantifier
	Expr  *Expr
}

// A Line is a print, else or endless statement.
type Line struct {
	Pos   fault.Place
	Items []*Expr
	Joint *string // the separator of items: nil without joined, "\n" for `joined lines`
	If    *Expr   // nil without if
}

// Uses reports whether the line has a node of any of the given kinds.
func (l Line) Uses(kinds ...Kind) bool {
	return l.If.Uses(kinds...) || slices.ContainsFunc(l.Items, func(e *Expr) bool { return e.Uses(kinds...) })
}

// PrintsAny reports whether the puzzle's output depends on any of the given words.
func (p *Puzzle) PrintsAny(words ...Kind) bool {
	return slices.ContainsFunc(p.Prints, func(l Line) bool { return l.Uses(words...) })
}

// A Function is the signature of a solution that is not a whole program.
type Function struct {
	Name string
	Args []Argument
}

// An Argument is one value of the input, or some columns as a list of rows.
type Argument struct {
	Slots  []int
	IsRows bool
	// IsChars says that a row of characters is a list of them, and not one string.
	IsChars bool
}

// A Reference is a program that gives the answers.
type Reference struct {
	Pos  fault.Place
	File string // as it is written, beside the puzzle's file; empty for the model solutions in its folder
}

// Wording returns what a `name` line calls a move or a state, or else the name itself.
func (a About) Wording(name string) i18n.Text {
	text := a.Names[name]
	return i18n.Text{En: cmp.Or(text.En, name), Ko: cmp.Or(text.Ko, text.En, name)}
}
