package mistake

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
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
				p.Moves[i] = withSet(m, change(set)...)
			}
		}
	}
}

func (d *deriver) directions() {
	const mostSteps = 16
	var steps []*syntax.Expr
	hasList := map[string]bool{}
	for _, m := range d.Moves {
		if set := lastSet(m); isStepList(set) {
			hasList[set.Text] = true
			for _, step := range set.Args {
				if !slices.ContainsFunc(steps, step.Equal) {
					steps = append(steps, step)
				}
			}
		}
	}
	replace := func(name, by string) edit {
		return withSteps(func(set *syntax.Expr) []*syntax.Expr {
			if set.Text == name {
				return syntax.Steps(by, len(d.Cells)).Args
			}
			return set.Args
		})
	}
	if hasList["sides"] {
		d.add(i18n.T("with diagonal steps allowed too", "대각선으로도 움직일 수 있을"), replace("sides", "around"))
	}
	if hasList["around"] {
		d.add(i18n.T("without the diagonal steps", "대각선 이동을 뺐을"), replace("around", "sides"))
	}
	for _, step := range steps[:min(len(steps), mostSteps)] {
		d.add(
			i18n.T("without the step %s", "%s 이동을 뺐을", d.describeStep(step)),
			withSteps(func(set *syntax.Expr) []*syntax.Expr {
				return slices.DeleteFunc(slices.Clone(set.Args), step.Equal)
			}),
		)
	}
	if len(steps) > 0 {
		d.add(
			i18n.T("with steps only down and to the right", "아래쪽과 오른쪽으로만 움직일"),
			withSteps(func(set *syntax.Expr) []*syntax.Expr {
				return slices.DeleteFunc(
					slices.Clone(set.Args),
					func(step *syntax.Expr) bool { return slices.Min(offsets(step)) < 0 },
				)
			}),
		)
	}
}

func offsets(step *syntax.Expr) []int64 {
	point := make([]int64, step.Type.Width())
	for i := 0; step.Kind == syntax.Point && i < len(point); i++ {
		point[i], _ = step.Args[i].Constant()
	}
	return point
}

// describeStep speaks of rows and columns if the input has a map, which shows which is which.
func (d *deriver) describeStep(step *syntax.Expr) i18n.Text {
	point := offsets(step)
	names := map[string]i18n.Text{
		"[-1 0]": i18n.T("up a row", "위쪽 행으로 가는"), "[1 0]": i18n.T("down a row", "아래쪽 행으로 가는"),
		"[0 -1]": i18n.T("left a column", "왼쪽 열로 가는"), "[0 1]": i18n.T("right a column", "오른쪽 열로 가는"),
	}
	if name, ok := names[fmt.Sprint(point)]; ok && d.firstMap() >= 0 {
		return name
	}
	return i18n.Plain(problem.FormatPoint(point))
}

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
	// After a negative index, a step forward can also cross the far edge.
	d.add(i18n.T("with a step off the first row or column coming in at the last, as a negative index does",
		"음수 인덱스처럼 첫 행이나 첫 열을 벗어나면 반대쪽 끝으로 이어질"),
		landing(func(r, c *syntax.Expr) []*syntax.Expr {
			return []*syntax.Expr{wrapBelow(r, rows), wrapBelow(c, columns)}
		}),
		landing(func(r, c *syntax.Expr) []*syntax.Expr { return []*syntax.Expr{wrap(r, rows), wrap(c, columns)} }))
	d.add(i18n.T("with the end of each row running into the next", "한 행의 끝이 다음 행의 처음으로 이어질"),
		landing(func(r, c *syntax.Expr) []*syntax.Expr {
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
	d.addModels(i18n.T("with the number of rows and the number of columns swapped", "행의 수와 열의 수를 바꿔 읽었을"), swapped)
}
