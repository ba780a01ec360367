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
	Cells []Axis // a line has one axis, with no name
	Search
	To           *Ends        // nil if there is no goal
	PromisesGoal *fault.Place // of `require route`; nil without it
	Prints       []Line
	Else         Line      // printed if no route reaches the goal
	Function     *Function // nil if a solution can only be a whole program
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
	SecondSearch                 // the least cost of each cell, from a `search` block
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

	Rows   *Rows   // of a ReadColumn
	Expr   *Expr   // of a Let or a Require
	Search *Search // of a SecondSearch
}

// IsRead reports whether the step takes its value from the input.
func (s Step) IsRead() bool { return s.Kind <= ReadColumn }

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

// A Search says where routes start and how they go on. A puzzle has one of its own,
// and a second search for each `search` block.
type Search struct {
	States []State
	Moves  []Move
	From   Ends
	Within *Expr // nil if any cost counts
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

// A Line is a print or else statement.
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
}

// ReadNames returns the names that p reads, in order.
func (p *Puzzle) ReadNames() []string {
	var names []string
	for _, step := range p.Steps {
		if step.IsRead() {
			names = append(names, step.Name)
		}
	}
	return names
}

// IsGrid reports whether the cells have several axes.
func (p *Puzzle) IsGrid() bool { return len(p.Cells) > 1 }

// ReadsIn returns the slots of the input values that some expressions depend on,
// directly or through a let.
func (p *Puzzle) ReadsIn(exprs ...*Expr) (reads []int) {
	seen := map[int64]bool{}
	for queue := slices.Clip(exprs); len(queue) > 0; queue = queue[1:] {
		for e := range queue[0].Walk {
			if e.Kind != Input || seen[e.Val] {
				continue
			}
			seen[e.Val] = true
			if step := p.Steps[e.Val]; step.IsRead() {
				reads = append(reads, int(e.Val))
			} else {
				queue = append(queue, step.Expr)
			}
		}
	}
	return reads
}

// Searches returns the second searches, and then the puzzle's own.
func (p *Puzzle) Searches() (all []*Search) {
	for _, step := range p.Steps {
		if step.Search != nil {
			all = append(all, step.Search)
		}
	}
	return append(all, &p.Search)
}

// Wording returns what a `name` line calls a move or a state, or else the name itself.
func (a About) Wording(name string) i18n.Text {
	text := a.Names[name]
	return i18n.Text{En: cmp.Or(text.En, name), Ko: cmp.Or(text.Ko, text.En, name)}
}
