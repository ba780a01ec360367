package picture

import (
	"slices"

	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file recognises the shapes of rules that pictures and their words go by.

// ArrayAt returns the slot of g if e is g[x] or g[y], as end is syntax.Here or syntax.There.
func ArrayAt(e *syntax.Expr, end syntax.Kind) (slot int, ok bool) {
	isElement := e != nil && e.Kind == syntax.Element && len(e.Args) == 2
	if !isElement || e.Args[0].Kind != syntax.Input || e.Args[1].Kind != end {
		return 0, false
	}
	return int(e.Args[0].Val), true
}

// UsesLoopOf reports whether e depends on a variable of a move's loops.
func UsesLoopOf(e *syntax.Expr, m syntax.Move) bool {
	return slices.ContainsFunc(m.Loops, func(loop syntax.Loop) bool { return e.Mentions(syntax.Local, loop.ID) })
}

// IsLink reports whether a move looks its destination up, in rows of the input or among all the
// cells, and does not work it out from where it is. Its condition then picks the links that exist.
func IsLink(m syntax.Move) bool {
	isNearX := func(loop syntax.Loop) bool { return loop.Set.Uses(syntax.Here) }
	if m.Loops == nil || slices.ContainsFunc(m.Loops, isNearX) {
		return false
	}
	if m.Dest.Kind == syntax.Local {
		return true
	}
	isPicked := func(part *syntax.Expr) bool { return part.Uses(syntax.Here) && UsesLoopOf(part, m) }
	return m.Dest.Uses(syntax.Element) && slices.ContainsFunc(m.If.Conjuncts(), isPicked)
}

// isGraph reports whether every move is a link, so that a cell's number says nothing of where it is.
func isGraph(p *syntax.Puzzle, rules *syntax.Search) bool {
	isComputed := func(m syntax.Move) bool { return !IsLink(m) }
	hasLinks := rules.Moves != nil || roles.EdgesOf(p) != nil
	return !p.IsGrid() && hasLinks && !slices.ContainsFunc(rules.Moves, isComputed)
}
