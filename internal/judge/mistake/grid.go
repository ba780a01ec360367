package mistake

import (
	"errors"
	"slices"

	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// isStepList reports whether a list is constant steps on the grid, as `sides` is.
func isStepList(set *syntax.Expr) bool {
	return set != nil && set.Kind == syntax.List && set.Type.Axes > 0 &&
		!set.Uses(syntax.Input, syntax.Here, syntax.Local)
}

// withSteps changes every list of steps in the puzzle's own moves.
func withSteps(change func(set *syntax.Expr) []*syntax.Expr) edit {
	return func(p *syntax.Puzzle) {
		for i, m := range p.Moves {
			if set := lastSet(m); isStepList(set) {
				p.Moves[i] = withSet(m, change(set))
			}
		}
	}
}

func (d *deriver) directions() {
	const mostSteps = 16
	var steps []*syntax.Expr
	uses := map[string]bool{} // by the name of a list
	for _, m := range d.Moves {
		set := lastSet(m)
		if !isStepList(set) {
			continue
		}
		uses[set.Text] = true
		for _, step := range set.Args {
			if !slices.ContainsFunc(steps, step.Equal) {
				steps = append(steps, step)
			}
		}
	}
	if uses["sides"] {
		d.add(of(DiagonalsAdded), d.replaceSteps("sides", "around"))
	}
	if uses["around"] {
		d.add(of(DiagonalsDropped), d.replaceSteps("around", "sides"))
	}
	dropped := StepDropped
	if d.firstMap() >= 0 {
		dropped = MapStepDropped
	}
	for _, step := range steps[:min(len(steps), mostSteps)] {
		d.add(Mistake{Kind: dropped, Step: offsets(step)}, withoutSteps(step.Equal))
	}
	if len(steps) > 0 {
		goesBack := func(step *syntax.Expr) bool { return slices.Min(offsets(step)) < 0 }
		d.add(of(OnlyDownAndRight), withoutSteps(goesBack))
	}
}

func (d *deriver) replaceSteps(name, by string) edit {
	return withSteps(func(set *syntax.Expr) []*syntax.Expr {
		if set.Text == name {
			return syntax.Steps(by, len(d.Cells)).Args
		}
		return set.Args
	})
}

func withoutSteps(drop func(step *syntax.Expr) bool) edit {
	return withSteps(func(set *syntax.Expr) []*syntax.Expr { return slices.DeleteFunc(slices.Clone(set.Args), drop) })
}

func offsets(step *syntax.Expr) []int64 {
	point := make([]int64, step.Type.Width())
	for i := 0; step.Kind == syntax.Point && i < len(point); i++ {
		point[i], _ = step.Args[i].Constant()
	}
	return point
}

// firstMap returns the slot of the first array with several indexes, or -1.
func (d *deriver) firstMap() int {
	return slices.IndexFunc(d.Steps, func(s syntax.Step) bool { return len(s.Indexes) > 1 })
}

// borders adds the ways to miss a test for the edge of the grid.
func (d *deriver) borders() {
	if len(d.Cells) != 2 {
		return
	}
	rows, columns := d.Cells[0], d.Cells[1]
	size := func(axis syntax.Axis) *syntax.Expr { return plus(syntax.Apply(expr.Sub, axis.Hi, axis.Lo), 1) }
	inAxis := func(v *syntax.Expr, op expr.Op, axis syntax.Axis) *syntax.Expr {
		return syntax.Apply(op, syntax.Apply(expr.Sub, v, axis.Lo), size(axis))
	}
	wrap := func(v *syntax.Expr, axis syntax.Axis) *syntax.Expr {
		return syntax.Apply(expr.Add, inAxis(v, expr.Mod, axis), axis.Lo)
	}
	wrapBelow := func(v *syntax.Expr, axis syntax.Axis) *syntax.Expr {
		return choose(syntax.Apply(expr.Lt, v, axis.Lo), wrap(v, axis), v)
	}
	landing := func(at func(r, c *syntax.Expr) []*syntax.Expr) edit {
		return func(p *syntax.Puzzle) {
			for i, m := range p.Moves {
				r := &syntax.Expr{Kind: syntax.Coordinate, Val: 0, Args: []*syntax.Expr{m.Dest}}
				c := &syntax.Expr{Kind: syntax.Coordinate, Val: 1, Args: []*syntax.Expr{m.Dest}}
				p.Moves[i].Dest = &syntax.Expr{Kind: syntax.Point, Type: m.Dest.Type, Args: at(r, c)}
			}
		}
	}
	below := func(r, c *syntax.Expr) []*syntax.Expr {
		return []*syntax.Expr{wrapBelow(r, rows), wrapBelow(c, columns)}
	}
	// After a negative index, a step forward can also cross the far edge.
	bothWays := func(r, c *syntax.Expr) []*syntax.Expr { return []*syntax.Expr{wrap(r, rows), wrap(c, columns)} }
	d.add(of(NegativeIndex), landing(below), landing(bothWays))
	d.add(of(RowsRunOn), landing(func(r, c *syntax.Expr) []*syntax.Expr {
		return []*syntax.Expr{syntax.Apply(expr.Add, r, inAxis(c, expr.Div, columns)), wrap(c, columns)}
	}))
}

// swappedSides reads the same values with the two last sizes of the map exchanged.
func (d *deriver) swappedSides() {
	slot := d.firstMap()
	if slot < 0 {
		return
	}
	indexes := d.Steps[slot].Indexes
	last := len(indexes) - 1
	heights, widths := d.ReadsIn(indexes[last-1].Hi), d.ReadsIn(indexes[last].Hi)
	if len(heights) != 1 || len(widths) != 1 || heights[0] == widths[0] {
		return
	}
	same := solving(d.Puzzle)
	swapped := func(truth answer.Solution, solver *solve.Solver) (answer.Solution, error) {
		scope := *truth.Scope
		scope.Values = slices.Clone(scope.Values)
		scope.Values[heights[0]], scope.Values[widths[0]] = scope.Values[widths[0]], scope.Values[heights[0]]
		grid := *scope.Values[slot].List
		grid.Shape = lower.New(&scope, solver.Meter()).Box(indexes)
		if grid.Shape.Size() != int64(grid.Len()) {
			return answer.Solution{}, errors.ErrUnsupported
		}
		scope.Values[slot].List = &grid
		truth.Scope = &scope
		return same(truth, solver)
	}
	d.addModels(of(SidesSwapped), swapped)
}
