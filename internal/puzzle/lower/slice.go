package lower

import (
	"math"
	"math/bits"
	"sync"
	"sync/atomic"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// This file finds the least, the greatest or the sum of a slice of an array, as in max([a[j] for j in x..y]),
// in O(log n) time, or for the least or greatest of a modest array O(1).
// A move that asks that of every pair of cells would otherwise take cubic time.

// longSlice is the length from which the tree is quicker than a loop.
const longSlice = 16

// A slicer joins the values in any range of an array by one operation. Goroutines may share it.
type slicer struct {
	values *array.Array
	op     expr.Op

	// spans[j][i] joins the 2^j values from the ith on. It is made for the first long slice, in place of the tree.
	spans atomic.Pointer[[][]int64]

	mu   sync.Mutex
	tree []int64 // a segment tree, made for the first long slice: node i joins 2i and 2i+1, and value i is node n+i
}

type slicerKey struct {
	values *array.Array
	op     expr.Op
}

// sliceBy lets a walker reduce by a slicer, if its elements are consecutive values of an array.
func (ev *Evaluator) sliceBy(w *walker, op expr.Op) {
	if w.lo.Expr.Op == expr.Num && w.hi.Expr.Op == expr.Num { // there is only one slice
		return
	}
	element := w.parts[0].Expr
	if w.keep != nil || element.Op != expr.Index || element.A.Slots() != 1<<w.slot {
		return
	}
	line, isLine := expr.Linear(element.A).Line(expr.Var)
	values := element.Array()
	largest := max(arith.Abs(values.Values.Lo), arith.Abs(values.Values.Hi))
	sumsFit := largest <= math.MaxInt64/uint64(values.Len()+1)
	if !isLine || line.Mul != 1 || op == expr.Add && !sumsFit {
		return
	}
	key := slicerKey{values, op}
	if ev.slicers[key] == nil {
		if ev.slicers == nil {
			ev.slicers = map[slicerKey]*slicer{}
		}
		ev.slicers[key] = &slicer{values: values, op: op}
	}
	w.slicer = ev.slicers[key]
	w.shift = line.Add
}

// reduceSlice is reduce for a long slice that lies inside its array. It returns false for any other.
func (w *walker) reduceSlice(env *expr.Env, positions arith.Range) (int64, bool) {
	lo, loFits := arith.Add(positions.Lo, w.shift)
	hi, hiFits := arith.Add(positions.Hi, w.shift)
	indexes := arith.Range{Lo: lo, Hi: hi}
	if !loFits || !hiFits || indexes.Size() < longSlice || !w.slicer.values.Indexes().Covers(indexes) {
		return 0, false
	}
	return w.slicer.join(env.Meter, indexes), true
}

func (s *slicer) join(m *limit.Meter, indexes arith.Range) int64 {
	const mostSpanned = 1 << 14 // values, whose spans take 2 MB
	if s.op != expr.Add && s.values.Len() <= mostSpanned {
		return s.joinSpans(m, indexes)
	}
	tree := s.built(m)
	leaves := int64(s.values.Len())
	lo := indexes.Lo - s.values.First + leaves
	end := lo + indexes.Size()
	m.Tick(bits.Len64(uint64(indexes.Size())))
	result := tree[lo]
	for lo++; lo < end; lo, end = (lo+1)/2, end/2 {
		if lo%2 == 1 {
			result = s.apply(result, tree[lo])
		}
		if end%2 == 1 {
			result = s.apply(result, tree[end-1])
		}
	}
	return result
}

// joinSpans covers a range with two spans. That they overlap changes no least or greatest.
func (s *slicer) joinSpans(m *limit.Meter, indexes arith.Range) int64 {
	m.Tick(1)
	spans := s.spans.Load()
	if spans == nil {
		spans = s.builtSpans(m)
	}
	level := bits.Len64(uint64(indexes.Size())) - 1
	row := (*spans)[level]
	return s.apply(row[indexes.Lo-s.values.First], row[indexes.Hi-s.values.First+1-1<<level])
}

func (s *slicer) builtSpans(m *limit.Meter) *[][]int64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	if spans := s.spans.Load(); spans != nil {
		return spans
	}
	n := s.values.Len()
	spans := [][]int64{limit.Make[int64](m, int64(n))}
	s.values.CopyTo(spans[0], 0)
	for half := 1; 2*half <= n; half *= 2 {
		m.Tick(n / scannedPerTick)
		halves, row := spans[len(spans)-1], limit.Make[int64](m, int64(n-2*half+1))
		for i := range row {
			row[i] = s.apply(halves[i], halves[i+half])
		}
		spans = append(spans, row)
	}
	s.spans.Store(&spans)
	return &spans
}

func (s *slicer) apply(a, b int64) int64 {
	switch s.op {
	case expr.Min:
		return min(a, b)
	case expr.Max:
		return max(a, b)
	}
	return a + b
}

func (s *slicer) built(m *limit.Meter) []int64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.tree == nil {
		n := s.values.Len()
		m.Tick(n)
		tree := limit.Make[int64](m, 2*int64(n))
		s.values.CopyTo(tree[n:], 0)
		for i := n - 1; i > 0; i-- {
			tree[i] = s.apply(tree[2*i], tree[2*i+1])
		}
		s.tree = tree
	}
	return s.tree
}
