package mistake

import (
	"slices"

	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file has the mistakes that take the wrong side of a tie, anywhere but in a promise.

// otherSide gives each comparison the one that differs from it only where the two sides are equal.
var otherSide = map[expr.Op]expr.Op{expr.Lt: expr.Le, expr.Le: expr.Lt, expr.Gt: expr.Ge, expr.Ge: expr.Gt}

func (d *deriver) ties() {
	const mostComparisons = 4
	var texts []string
	hasFirstOfBest := false
	edited(d.Puzzle, rewriting(func(e *syntax.Expr) *syntax.Expr {
		if text := d.comparisonText(e); text != "" && !slices.Contains(texts, text) && len(texts) < mostComparisons {
			texts = append(texts, text)
			d.flipComparison(e.Op, text)
		}
		hasFirstOfBest = hasFirstOfBest || d.lastOfBest(e) != nil
		return nil
	}))
	if hasFirstOfBest {
		d.add(of(LastOfTies), rewriting(d.lastOfBest))
	}
}

// comparisonText returns how a comparison of order is written, or "" for anything else.
func (d *deriver) comparisonText(e *syntax.Expr) string {
	if _, isOfOrder := otherSide[e.Op]; !isOfOrder || e.Kind != syntax.Operation {
		return ""
	}
	return d.TextOf(e)
}

// flipComparison changes each comparison that has some text, since a program would write it once.
func (d *deriver) flipComparison(op expr.Op, text string) {
	kind := TieExcluded
	if op == expr.Lt || op == expr.Gt {
		kind = TieIncluded
	}
	d.add(of(kind, text), rewriting(func(e *syntax.Expr) *syntax.Expr {
		if d.comparisonText(e) != text {
			return nil
		}
		flipped := *e
		flipped.Op = otherSide[e.Op]
		return &flipped
	}))
}

// lastOfBest turns `find(L, max(L))` into the last such index of L. For anything else it returns nil.
func (d *deriver) lastOfBest(e *syntax.Expr) *syntax.Expr {
	if e.Kind != syntax.Find || e.Args[1].Kind != syntax.Extreme || e.Type.Axes > 0 {
		return nil
	}
	list, best := e.Args[0], e.Args[1]
	indexes := span(syntax.Literal(1), &syntax.Expr{Kind: syntax.Len, Args: []*syntax.Expr{list}})
	switch {
	case list.Kind == syntax.Input && d.Steps[list.Val].IsRead():
		indexes = span(d.Steps[list.Val].Indexes[0].Lo, d.Steps[list.Val].Indexes[0].Hi)
	case list.Type.Indexes > 0 && len(d.Cells) == 1:
		indexes = span(d.Cells[0].Lo, d.Cells[0].Hi)
	}
	index := &syntax.Expr{Kind: syntax.Local, Val: ownLoop}
	element := &syntax.Expr{Kind: syntax.Element, Pos: e.Pos, Args: []*syntax.Expr{list, index}}
	ties := overOwnLoop(indexes, index)
	ties.Args = append(ties.Args, syntax.Apply(expr.Eq, element, best))
	return &syntax.Expr{Kind: syntax.Extreme, Op: expr.Max, Pos: e.Pos, Args: []*syntax.Expr{ties}}
}

// rewriting returns the edit that rewrites the conditions of all searches, the `let` lines and what is printed.
func rewriting(swap func(*syntax.Expr) *syntax.Expr) edit {
	inSearch := func(search *syntax.Search) {
		for i, m := range search.Moves {
			search.Moves[i].If = m.If.Rewrite(swap)
		}
		search.From.Expr = search.From.Expr.Rewrite(swap)
	}
	return func(p *syntax.Puzzle) {
		inSearch(&p.Search)
		for slot, step := range p.Steps {
			switch step.Kind {
			case syntax.Let:
				p.Steps[slot].Expr = step.Expr.Rewrite(swap)
			case syntax.SecondSearch:
				search := copyOf(step.Search)
				inSearch(&search)
				p.Steps[slot].Search = &search
			}
		}
		rewritePrints(p, swap)
	}
}

func rewritePrints(p *syntax.Puzzle, swap func(*syntax.Expr) *syntax.Expr) {
	for i, line := range p.Prints {
		p.Prints[i].Items = nil
		for _, item := range line.Items {
			p.Prints[i].Items = append(p.Prints[i].Items, item.Rewrite(swap))
		}
	}
}
