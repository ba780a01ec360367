package picture

import (
	"context"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// Input is Example for a case that has only been read, such as one of a `reference` puzzle.
// A search tells it the walls and the edges, if there is one. Otherwise it goes by the shape
// of the input: a table is a grid, and rows with two columns of node numbers are edges.
func Input(scope *lower.Scope, l i18n.Lang) (svg string) {
	meter := limit.NewMeter(context.Background(), Budget)
	// What cannot be evaluated within the budget has no picture.
	_ = limit.Try(func() {
		if c, ok := caseOfFirstSearch(scope, meter); ok {
			svg = bareExample(c, l)
		} else if c, ok := caseOfTable(scope, meter); ok {
			svg = bareExample(c, l)
		} else if d, ok := drawLinks(lower.New(scope, meter), l); ok {
			svg = d.example(l.Say("The example's input", "예제 입력"))
		}
	})
	return svg
}

func bareExample(c answer.Case, l i18n.Lang) string {
	c.Wants = problem.Wants{}
	unsolved := answer.Solution{Case: c, Result: engine.Result{Cost: problem.Unreached}}
	ex := newExample(newSurvey(unsolved, engine.Trace{}, l))
	ex.isBare = true
	return ex.element()
}

// caseOfFirstSearch returns the moves of the first search, if they are the same in all its runs.
// Being the first, it needs no other to have been run.
func caseOfFirstSearch(scope *lower.Scope, meter *limit.Meter) (answer.Case, bool) {
	puzzle := *scope.Puzzle
	searches := scope.Puzzle.Searches()
	if len(searches) == 0 || searches[0].Moves == nil || !searches[0].HasOneGraph() {
		return answer.Case{}, false
	}
	search := searches[0]
	puzzle.Search = syntax.Search{States: search.States, Moves: search.Moves, Objective: search.Objective}
	return caseWithNoEnds(&puzzle, scope, meter)
}

// caseOfTable returns a case whose cells are those of the first table of the input.
func caseOfTable(scope *lower.Scope, meter *limit.Meter) (answer.Case, bool) {
	puzzle := *scope.Puzzle
	slot := slices.IndexFunc(puzzle.Steps, func(step syntax.Step) bool { return step.IsRead() && len(step.Indexes) > 1 })
	if slot < 0 {
		return answer.Case{}, false
	}
	puzzle.Search = syntax.Search{}
	puzzle.Cells = nil
	for axis, indexes := range puzzle.Steps[slot].Indexes {
		puzzle.Cells = append(puzzle.Cells, syntax.Axis{Name: "#" + itoa(int64(axis+1)), Range: indexes})
	}
	return caseWithNoEnds(&puzzle, scope, meter)
}

func caseWithNoEnds(puzzle *syntax.Puzzle, scope *lower.Scope, meter *limit.Meter) (answer.Case, bool) {
	puzzle.Prints = nil
	puzzle.From = syntax.Ends{Which: syntax.Any, Expr: syntax.Literal(0)}
	c := answer.Case{Scope: &lower.Scope{Puzzle: puzzle, Case: scope.Case, Values: scope.Values}}
	var err error
	c.Problem, err = problem.New(c.Scope, meter)
	return c, err == nil
}

// drawLinks draws the edges of an input that no move describes.
func drawLinks(ev *lower.Evaluator, l i18n.Lang) (Drawing, bool) {
	nodes, edges, isPlain := linksOf(ev)
	if edges.edges == nil || nodes.Size() > exampleNodes || len(edges.arrows(nil)) > exampleEdges {
		return Drawing{}, false
	}
	part := &subgraph{cells: slices.Collect(nodes.Each), edges: edges}
	lay := newLayout(part, max(len(itoa(nodes.Lo)), len(itoa(nodes.Hi))), Wide, placements{})
	var c canvas
	lay.drawArrows(&c, edges.arrows(nil))
	for _, cell := range part.cells {
		lay.drawNode(&c, cell, plainLook, nodeTexts{pen: valuePen})
	}
	d := Drawing{width: lay.width, height: lay.height}
	if !isPlain {
		note := l.Say("Arrows show only the order in the input.", "화살표는 입력에 적힌 순서만 나타냅니다.")
		c.text(notePen, margin, d.height+6, note)
		d.width = max(d.width, 2*margin+noteGlyph*float64(term.Width(note)))
		d.height += margin
	}
	d.markup = c.String()
	return d, true
}

// linksOf returns the first links of an input: rows of two nodes, or an array that leads from each
// index to another. isPlain reports whether the rules tell which way they may be followed.
func linksOf(ev *lower.Evaluator) (nodes arith.Range, edges edgeList, isPlain bool) {
	steps := ev.Puzzle.Steps
	for slot, step := range steps {
		if !step.IsRead() || len(step.Indexes) != 1 || len(step.Bounds) != 1 {
			continue
		}
		bounds := step.Bounds[0]
		hasPartner := step.Rows != nil && slot+1 < step.Rows.First+step.Rows.Columns && len(steps[slot+1].Bounds) == 1
		switch {
		case ev.Values[slot].List.Len() > exampleEdges:
		case hasPartner && sharesCount(ev.Puzzle, bounds, steps[slot+1].Bounds[0]):
			listed := &roles.Edges{From: slot, To: slot + 1, Weight: -1}
			if slot+2 < step.Rows.First+step.Rows.Columns {
				listed.Weight = slot + 2
			}
			isTwoWay, isOneWay := promisedDirection(ev.Puzzle, slot)
			nodes = ev.Range(syntax.Range{Lo: bounds.Lo, Hi: steps[slot+1].Bounds[0].Hi})
			edges = inputEdges(ev.Scope, listed, isTwoWay)
			isOutside := func(e edge) bool { return !nodes.Has(e.from) || !nodes.Has(e.to) }
			if !slices.ContainsFunc(edges.edges, isOutside) {
				return nodes, edges, isTwoWay || isOneWay
			}
			edges = edgeList{}
		case bounds.Lo.Equal(step.Indexes[0].Lo) && bounds.Hi.Equal(step.Indexes[0].Hi):
			nodes = ev.Range(bounds)
			edges.keepsPairs = true
			for i := range min(nodes.Size(), exampleNodes) {
				edges.add(edge{nodes.Lo + i, ev.Values[slot].List.Columns[0].Nth(int(i))})
			}
			return nodes, edges, true
		}
	}
	return nodes, edgeList{}, false
}

// sharesCount reports whether two upper bounds come from the same one value of the input.
func sharesCount(puzzle *syntax.Puzzle, a, b syntax.Range) bool {
	counts := puzzle.ReadsIn(a.Hi)
	return len(counts) == 1 && slices.Equal(counts, puzzle.ReadsIn(b.Hi))
}

// promisedDirection tells from the promises which way the edges go that start in a slot. Those that
// are connected, or distinct whichever end comes first, go both ways.
func promisedDirection(puzzle *syntax.Puzzle, slot int) (isTwoWay, isOneWay bool) {
	for _, step := range puzzle.Steps {
		for promise := range step.Expr.Walk {
			if step.Kind != syntax.Require || !promise.Mentions(syntax.Input, int64(slot)) {
				continue
			}
			isLeast := promise.Op == expr.Min && (promise.Kind == syntax.Extreme || promise.Kind == syntax.Operation)
			isTwoWay = isTwoWay || promise.Kind == syntax.Connected || isLeast
			isOneWay = isOneWay || promise.Kind == syntax.Acyclic
		}
	}
	return isTwoWay && !isOneWay, isOneWay
}
