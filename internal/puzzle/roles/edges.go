package roles

import (
	"slices"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Edges are rows with two columns that name cells.
type Edges struct {
	Rows     *syntax.Rows
	From, To int // the slots of those columns, in the order of the input
	Weight   int // the slot of the first other column, or -1

	BothWays  bool             // a link says that an edge's direction does not matter
	Objective syntax.Objective // of the first search that follows them
}

// EdgesOf returns the first list of edges between the cells of a line, or nil.
func EdgesOf(p *syntax.Puzzle) *Edges {
	if lists := EdgeLists(p); len(lists) > 0 && !p.IsGrid() {
		return lists[0]
	}
	return nil
}

// EdgeLists returns every list of edges. Rows that name two cells only to ask about them are none.
func EdgeLists(p *syntax.Puzzle) (lists []*Edges) {
	for _, rows := range rowsOf(p) {
		edges := linked(p, rows)
		if edges == nil && len(p.Cells) > 0 {
			edges = firstTwo(rows, func(slot int) bool { return NamesCells(p, slot) })
		}
		if edges == nil {
			continue
		}
		isFollowed := edges.noteMoves(p)
		isGuess := !p.HasRules() && lists == nil
		if isFollowed || isGuess {
			lists = append(lists, edges)
		}
	}
	if guess := guessEdges(p); lists == nil && guess != nil {
		return []*Edges{guess}
	}
	return lists
}

func rowsOf(p *syntax.Puzzle) (all []*syntax.Rows) {
	for slot, step := range p.Steps {
		if step.Rows != nil && slot == step.Rows.First {
			all = append(all, step.Rows)
		}
	}
	return all
}

// firstTwo returns the edges whose ends are the first two columns that can be ends, or nil.
func firstTwo(rows *syntax.Rows, isEnd func(slot int) bool) *Edges {
	var ends, others []int
	for slot := rows.First; slot < rows.First+rows.Columns; slot++ {
		if len(ends) < 2 && isEnd(slot) {
			ends = append(ends, slot)
		} else {
			others = append(others, slot)
		}
	}
	if len(ends) < 2 {
		return nil
	}
	edges := &Edges{Rows: rows, From: ends[0], To: ends[1], Weight: -1}
	if len(others) > 0 {
		edges.Weight = others[0]
	}
	return edges
}

// linked returns the edges whose ends a link, `connected` or `acyclic` names, or nil.
func linked(p *syntax.Puzzle, rows *syntax.Rows) *Edges {
	var pairs [][]*syntax.Expr
	for _, m := range movesOf(p) {
		if m.Link != nil && m.Link.From.Kind == syntax.Element && m.Link.To.Kind == syntax.Element {
			pairs = append(pairs, []*syntax.Expr{m.Link.From.Args[0], m.Link.To.Args[0]})
		}
	}
	for _, step := range p.Steps {
		for e := range step.Expr.Walk {
			if e.Kind == syntax.Connected || e.Kind == syntax.Acyclic {
				pairs = append(pairs, e.Args)
			}
		}
	}
	for _, pair := range pairs {
		isInPair := func(slot int) bool {
			return slices.ContainsFunc(pair, func(e *syntax.Expr) bool { return isInput(e, slot) })
		}
		if edges := firstTwo(rows, isInPair); edges != nil {
			return edges
		}
	}
	return nil
}

func isInput(e *syntax.Expr, slot int) bool { return e.Kind == syntax.Input && int(e.Val) == slot }

// noteMoves records how the searches follow the edges, and reports whether any does.
func (e *Edges) noteMoves(p *syntax.Puzzle) (isFollowed bool) {
	for _, search := range slices.Backward(p.Searches()) {
		for _, m := range search.Moves {
			if !e.IsFollowedBy(p, m) {
				continue
			}
			isFollowed = true
			e.BothWays = m.Link != nil && m.Link.BothWays
			e.Objective = search.Objective
		}
	}
	return isFollowed
}

// IsFollowedBy reports whether a move uses an end of the edges.
func (e *Edges) IsFollowedBy(p *syntax.Puzzle, m syntax.Move) bool {
	reads := p.ReadsIn(m.Exprs()...)
	return slices.Contains(reads, e.From) || slices.Contains(reads, e.To)
}

// guessEdges finds edges in a puzzle with neither rules nor cells: the first rows that start
// with two integers of the same bounds, which the input sets.
func guessEdges(p *syntax.Puzzle) *Edges {
	if p.HasRules() || len(p.Cells) > 0 {
		return nil
	}
	for _, rows := range rowsOf(p) {
		bounds := p.Steps[rows.First].Bounds
		if len(bounds) != 1 || p.ReadsIn(bounds[0].Hi) == nil {
			continue
		}
		isAlike := func(slot int) bool { return slices.EqualFunc(p.Steps[slot].Bounds, bounds, sameRange) }
		if edges := firstTwo(rows, isAlike); edges != nil {
			return edges
		}
	}
	return nil
}
