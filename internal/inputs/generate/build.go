package generate

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
)

// A chooser gives the values of a field, by position. What it gives is then moved
// into bounds, which it is told, since those of a column can differ by row.
type chooser func(f field) func(i int, bounds arith.Range) int64

var (
	errTooLong          = fault.New(fault.Limit, "the input would have too many values", "입력의 값이 너무 많아집니다")
	errNoValue    error = fault.New(fault.Puzzle, "a value's bounds are empty", "범위가 비어 있는 값이 있습니다")
	errTerminator       = fault.New(fault.Puzzle, "a case looks like the end of the input", "케이스가 입력의 끝 표시와 같습니다")
)

// The work of a build, in moves tried.
const (
	workForABuild = 3000
	workForAValue = 3
)

// build runs the puzzle's read lines against a chooser. Only if strict does it hold
// the case to the promises. Even if it fails, the case has the fields so far.
func (g *Generator) build(choose chooser, strict bool) (_ *oneCase, err error) {
	solver := g.solver(strict)
	src := &source{puzzle: g.puzzle, choose: choose, meter: solver.Meter()}
	stopped := limit.Try(func() { err = g.load(solver, src, strict) })
	solved := int(arith.Truth(strict && (g.puzzle.PromisesGoal != nil || g.promisesOnASearch())))
	g.work += workForABuild + workForAValue*src.values + g.rate.Of(solver.Meter().Work(), solved)
	return &src.oneCase, cmp.Or(stopped, err)
}

func (g *Generator) load(solver *solve.Solver, src *source, strict bool) error {
	loader := solver.Loader()
	loader.OnCase = func(scope *lower.Scope) { src.scope = scope }
	scope, err := loader.One(src, 1)
	switch {
	case err != nil || !strict:
	case g.looksLikeTheEnd(scope):
		err = errTerminator
	case g.puzzle.PromisesGoal != nil && g.puzzle.HasRules():
		_, err = solver.Solve(scope)
	case g.promisesOnASearch():
		_, err = loader.Finish(scope)
	}
	return err
}

func (g *Generator) promisesOnASearch() bool {
	first := slices.IndexFunc(g.puzzle.Steps, func(s syntax.Step) bool { return s.Kind == syntax.SecondSearch })
	return first >= 0 &&
		slices.ContainsFunc(g.puzzle.Steps[first:], func(s syntax.Step) bool { return s.Kind == syntax.Require })
}

func (g *Generator) looksLikeTheEnd(scope *lower.Scope) bool {
	if g.puzzle.Cases == nil || g.puzzle.Cases.Until == nil {
		return false
	}
	words := strings.FieldsSeq(string(appendCase(nil, scope)))
	rest := g.puzzle.Cases.Until
	for word := range words {
		if len(rest) == 0 || word != strconv.FormatInt(rest[0], 10) {
			break
		}
		rest = rest[1:]
	}
	return len(rest) == 0
}

// A source is a bind.Source that chooses, and records what it chose.
type source struct {
	oneCase
	puzzle *syntax.Puzzle
	choose chooser
	meter  *limit.Meter
}

func newField(f input.Field, shape arith.Box) field {
	result := field{slot: f.Slot, axis: f.Axis, bounds: f.Bounds, shape: shape}
	if f.Charset != "" {
		result.charset = []rune(f.Charset)
		result.bounds = arith.Range{Hi: int64(len(result.charset) - 1)}
	}
	return result
}

// A supply gives the values of one field, as a scope holds them. Its bounds must not be empty.
type supply func(i int, bounds arith.Range) int64

func (src *source) open(f field) (supply, error) {
	if f.shape.Size() > maxValues-src.values {
		return nil, errTooLong
	}
	src.values += f.shape.Size()
	src.fields = append(src.fields, f)
	chosen := src.choose(f)
	return func(i int, bounds arith.Range) int64 {
		v := bounds.Clamp(chosen(i, bounds))
		src.size = src.size.plus(Size{lo: arith.Distance(v, bounds.Clamp(0))})
		return f.encode(v)
	}, nil
}

func (src *source) Value(in input.Field) (int64, error) {
	f := newField(in, nil)
	next, err := src.open(f)
	if err != nil {
		return 0, err
	}
	if f.bounds.Empty() {
		return 0, errNoValue
	}
	return next(0, f.bounds), nil
}

func (src *source) Array(in input.Field, shape arith.Box) (*array.Array, error) {
	f := newField(in, shape)
	next, err := src.open(f)
	if err != nil {
		return nil, err
	}
	values := make([]int64, f.length())
	if err := next.fill(values, f.bounds); err != nil {
		return nil, err
	}
	return array.Of(src.meter, 0, values), nil
}

func (next supply) fill(values []int64, bounds arith.Range) error {
	if len(values) > 0 && bounds.Empty() {
		return errNoValue
	}
	for i := range values {
		values[i] = next(i, bounds)
	}
	return nil
}

func (src *source) Rows(rows *input.Rows) error {
	first := len(src.fields)
	var supplies []supply
	for _, in := range rows.Fields {
		next, err := src.open(newField(in, arith.Box{rows.Indexes}))
		if err != nil {
			return err
		}
		supplies = append(supplies, next)
	}
	if rows.Bounds == nil && rows.Indexes.Size() > maxTinyValues {
		return src.byColumn(rows, src.fields[first:], supplies)
	}
	return src.byRow(rows, src.fields[first:], supplies)
}

// byColumn is far quicker than byRow, and needs every row to have the same bounds.
func (src *source) byColumn(rows *input.Rows, fields []field, supplies []supply) error {
	values := make([]int64, rows.Indexes.Size())
	for column, f := range fields {
		if err := supplies[column].fill(values, f.bounds); err != nil {
			return err
		}
		array.Append(src.meter, rows.Columns[column], values, array.Extent(values), len(values))
	}
	return nil
}

func (src *source) byRow(rows *input.Rows, fields []field, supplies []supply) error {
	for row := range rows.Indexes.Size() {
		for column := range fields {
			f := &fields[column]
			bounds := f.bounds
			if f.charset == nil {
				bounds = rows.FieldAt(rows.Indexes.Lo+row, column).Bounds
			}
			if row == 0 {
				f.bounds = bounds
			}
			f.bounds = f.bounds.Including(bounds.Lo).Including(bounds.Hi)
			if bounds.Empty() {
				return errNoValue
			}
			rows.Columns[column].Add(src.meter, supplies[column](int(row), bounds))
		}
	}
	return nil
}

func (src *source) ListShape(string, input.Field, int, bool) ([]int64, error) { return nil, nil }
func (src *source) Until([]int64) (ended, missing bool, err error)            { return false, false, nil }
