// Package syntax parses the puzzle language into a tree, with every name
// resolved. A tree is never changed once built, so goroutines may share it.
package syntax

import (
	"slices"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
)

// A Puzzle is a parsed .hop file.
type Puzzle struct {
	File   string // the name to show in errors
	Source string // decoded, with \n line ends
	About  About

	Cases  *Range // nil if the input is one case with no count
	Steps  []Step // the reads, lets and requires, in order
	Cells  Range
	Moves  []Move
	From   Place
	To     *Place // nil if there is no goal
	Within *Expr  // nil if any cost counts
	Prints []Item
	Else   Item
}

// About describes a puzzle to people and to the judge.
type About struct {
	Title, Summary i18n.Text
	Matches        string // the public problem
	Aliases        []string
	Time           time.Duration
	Memory         int64
	Examples       []Example
}

// An Example is an input and a right output for it.
type Example struct {
	Pos           Pos
	Input, Output string
}

// A Range is LO..HI.
type Range struct{ Lo, Hi *Expr }

// StepKind tells the statements that take or test the input apart.
type StepKind uint8

// The kinds of Step.
const (
	ReadInt StepKind = iota
	ReadArray
	Let
	Require
)

// A Step is one value read or computed, or one promise about the input. Its
// index in Puzzle.Steps is the slot by which expressions refer to it.
type Step struct {
	Kind     StepKind
	Pos      Pos
	Name     string
	Indexes  Range // ReadArray
	Bounds   Range // ReadInt, ReadArray
	SoftHi   bool  // Bounds.Hi is only the original judge's size limit
	EndsLine bool  // the last value of its read statement
	Expr     *Expr // Let, Require
}

// IsRead reports whether the step takes its value from the input.
func (s Step) IsRead() bool { return s.Kind == ReadInt || s.Kind == ReadArray }

// A Move is one move statement.
type Move struct {
	Pos   Pos
	Label string
	Dest  *Expr
	For   *Range // nil without for
	If    *Expr  // nil without if
	Cost  *Expr
}

// Exprs returns the expressions of a move. An absent one is nil, or left out.
func (m Move) Exprs() []*Expr {
	if m.For == nil {
		return []*Expr{m.Dest, m.If, m.Cost}
	}
	return []*Expr{m.Dest, m.If, m.Cost, m.For.Lo, m.For.Hi}
}

// A Place is a start or a goal: one cell, or any cell where Expr holds.
type Place struct {
	Any  bool
	Expr *Expr
}

// ItemKind tells the things that can be printed apart.
type ItemKind uint8

// The kinds of Item.
const (
	String ItemKind = iota
	Number
	RouteList
	MoveList
	CostList
)

// An Item is one line of output.
type Item struct {
	Kind ItemKind
	Pos  Pos
	Text string // a String, or what joins a list
	Expr *Expr  // Number
}

// Lists reports whether the puzzle prints a list of the given kind.
func (p *Puzzle) Lists(kind ItemKind) bool {
	return slices.ContainsFunc(p.Prints, func(it Item) bool { return it.Kind == kind })
}

// PrintsWord reports whether a printed expression uses Cost, Ways or Reached.
func (p *Puzzle) PrintsWord(word Op) bool {
	return slices.ContainsFunc(p.Prints, func(it Item) bool { return it.Expr.Uses(word) })
}
