// Package function derives the signature of a solution from a puzzle's `function` line: the types
// of its parameters from what is read, and the type of its result from what is printed.
package function

import (
	"slices"

	"github.com/hopline/hopline/internal/base/signature"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Of returns the signature of a puzzle's function, or nil if a solution can only be a whole program.
func Of(p *syntax.Puzzle) *signature.Signature {
	if p.Function == nil {
		return nil
	}
	s := &signature.Signature{Name: p.Function.Name, Result: result(p), Joint: " "}
	for _, arg := range p.Function.Args {
		s.Parameters = append(s.Parameters, parameter(p, arg))
	}
	if len(p.Prints) > 0 && p.Prints[0].Joint != nil {
		s.Joint = *p.Prints[0].Joint
	}
	return s
}

func parameter(p *syntax.Puzzle, arg syntax.Argument) signature.Parameter {
	var largest float64
	for _, slot := range arg.Slots {
		largest = max(largest, bounds{p}.ofStep(p.Steps[slot]))
	}
	step := p.Steps[arg.Slots[0]]
	t := signature.Type{Scalar: integerFor(largest), Depth: step.Type.Indexes}
	switch {
	case arg.IsRows:
		t.Depth = 2
	case step.Type.Base == syntax.PointType:
		t.Depth++
	case arg.IsChars:
		t.Scalar = signature.Char
	case step.Type.Base == syntax.Character:
		t = characters(t.Depth)
	}
	return signature.Parameter{Name: nameOf(p, arg), Type: t}
}

// nameOf returns the name of what is read. Columns that come as rows have none in common.
func nameOf(p *syntax.Puzzle, arg syntax.Argument) string {
	first := p.Steps[arg.Slots[0]].Name
	if !arg.IsRows {
		return first
	}
	isFirstRows := slices.IndexFunc(p.Function.Args, func(a syntax.Argument) bool { return a.IsRows }) ==
		slices.IndexFunc(p.Function.Args, func(a syntax.Argument) bool { return slices.Equal(a.Slots, arg.Slots) })
	if isFirstRows && !slices.Contains(p.ReadNames(), "rows") {
		return "rows"
	}
	return first + "Rows"
}

// characters returns the type of characters with some indexes. A row of them is a string.
func characters(indexes int) signature.Type {
	if indexes == 0 {
		return signature.Type{Scalar: signature.Char}
	}
	return signature.Type{Scalar: signature.String, Depth: indexes - 1}
}

// result returns a type that holds whatever the puzzle prints.
func result(p *syntax.Puzzle) (t signature.Type) {
	var items []*syntax.Expr
	for _, line := range slices.Concat(p.Prints, []syntax.Line{p.Else}) {
		items = append(items, line.Items...)
		if len(line.Items) > 1 {
			t.Depth = 1
		}
	}
	if printsSeveralLines(p) {
		t.Depth = 1
	}
	for _, item := range items {
		t.Depth = max(t.Depth, depthOf(p, item))
	}
	t.Scalar = scalarOf(p, items)
	return t
}

func printsSeveralLines(p *syntax.Puzzle) bool {
	always := slices.DeleteFunc(slices.Clone(p.Prints), func(line syntax.Line) bool { return line.If != nil })
	return len(always) > 0 && len(p.Prints) > 1
}

func depthOf(p *syntax.Puzzle, item *syntax.Expr) int {
	depth := p.GridDepth(item)
	if item.Type.Base == syntax.PointType {
		depth++
	}
	return depth
}

func scalarOf(p *syntax.Puzzle, items []*syntax.Expr) signature.Scalar {
	var hasTruth, hasText bool
	var largest float64
	for _, item := range items {
		switch {
		case isTruth(item):
			hasTruth = true
		case item.Type.Base == syntax.TextType, item.Type.Base == syntax.Character:
			hasText = true
		default:
			largest = max(largest, bounds{p}.of(item))
		}
	}
	switch {
	case hasText:
		return signature.String
	case hasTruth:
		return signature.Bool
	}
	return integerFor(largest)
}

// isTruth reports whether an item can print only "true" or "false".
func isTruth(item *syntax.Expr) bool {
	if item.Kind == syntax.If {
		return isTruth(item.Args[1]) && isTruth(item.Args[2])
	}
	return item.Kind == syntax.String && (item.Text == "true" || item.Text == "false")
}
