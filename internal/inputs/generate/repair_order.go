package generate

import (
	"cmp"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
)

// A promise that looks back is mostly one of order. A sweep alone would meet that by raising each
// value to the one before, and so soon reach the bound. So the items are first put in each usual
// order, and the one in which the fewest fail is kept. No promise needs to be recognised for that.

// An arrangement puts the items of a sweep in some order.
type arrangement func()

// arrange leaves the items in the arrangement that suits the promise best.
func (s *sweep) arrange() {
	const sample = 2000 // failures, past which two arrangements are equally bad
	original := s.snapshot()
	best := original
	fewest := s.countFailures(sample)
	for _, arrange := range s.arrangements() {
		if fewest == 0 {
			break
		}
		s.restore(original)
		arrange()
		if failures := s.countFailures(fewest); failures < fewest {
			best = s.snapshot()
			fewest = failures
		}
	}
	s.restore(best)
}

func (s *sweep) snapshot() (columns [][]int64) {
	for _, values := range s.live {
		columns = append(columns, slices.Clone(values))
	}
	return columns
}

func (s *sweep) restore(columns [][]int64) {
	for i, values := range columns {
		copy(s.live[i], values)
	}
}

func (s *sweep) countFailures(most int) (failures int) {
	for item := 0; item < len(s.live[0]) && failures < most; item++ {
		if !s.isKept(item) {
			failures++
		}
	}
	return failures
}

func (s *sweep) arrangements() (all []arrangement) {
	if len(s.columns) > 1 {
		return s.rowArrangements()
	}
	if s.isOrderless() {
		return nil
	}
	bounds := s.columns[0].extent()
	rising := []func(run []int64){
		slices.Sort[[]int64],
		func(run []int64) { riseStrictly(run, bounds) },
	}
	if s.rng.IntN(4) > 0 {
		rising = slices.Insert(rising, 0, func(run []int64) { accumulate(run, bounds) })
	}
	for _, isFalling := range []bool{false, true} {
		for _, rise := range rising {
			put := func(run []int64) {
				rise(run)
				if isFalling {
					slices.Reverse(run)
				}
			}
			all = append(all, func() { s.along(len(s.shape)-1, put) })
			if len(s.shape) > 1 {
				all = append(all, func() { s.along(0, put) }, func() { s.alongEvery(put) }, func() { put(s.live[0]) })
			}
		}
	}
	return all
}

// isOrderless reports whether the promise has no <, <=, > or >= on values, as one of symmetry has none.
func (s *sweep) isOrderless() bool {
	for e := range s.promise.Walk {
		if !e.Op.IsComparison() || mirrored[e.Op] == e.Op {
			continue
		}
		if slices.Contains(s.puzzle.ReadsIn(e), s.columns[0].slot) {
			return false
		}
	}
	return true
}

// along edits each run of elements that differ only in one index.
func (s *sweep) along(axis int, edit func(run []int64)) {
	stride, size := int(s.shape.Stride(axis)), int(s.shape[axis].Size())
	values := s.live[0]
	run := make([]int64, size)
	for first := range values {
		if first/stride%size != 0 {
			continue
		}
		for i := range run {
			run[i] = values[first+i*stride]
		}
		edit(run)
		for i, v := range run {
			values[first+i*stride] = v
		}
	}
}

func (s *sweep) alongEvery(edit func(run []int64)) {
	for axis := range s.shape {
		s.along(axis, edit)
	}
}

// riseStrictly sorts values, and moves equal ones apart, as many as the bounds have room for.
func riseStrictly(run []int64, bounds arith.Range) {
	slices.Sort(run)
	run = run[:min(int64(len(run)), bounds.Size())]
	for i := range run {
		run[i] = min(run[i], bounds.Hi-int64(len(run)-1-i))
		if i > 0 {
			run[i] = max(run[i], run[i-1]+1)
		}
	}
}

// accumulate takes small values as the gaps between rising ones, which sorting would crowd together.
func accumulate(run []int64, bounds arith.Range) {
	sums := []int64{bounds.Lo}
	for _, v := range run[1:] {
		gap := max(arith.Distance(v, bounds.Lo), 1)
		last := sums[len(sums)-1]
		if gap > arith.Distance(bounds.Hi, last) {
			return
		}
		sums = append(sums, last+int64(gap))
	}
	copy(run, sums)
}

// rowArrangements sort the rows by each column, with ties going by the others in turn.
func (s *sweep) rowArrangements() (all []arrangement) {
	for _, direction := range []int{1, -1} {
		for key := range s.columns {
			all = append(all, func() { s.sortRows(key, direction) })
		}
	}
	for key, column := range s.columns {
		all = append(all, func() { riseStrictly(s.live[key], column.extent()) })
	}
	if s.columns[0].bounds == s.columns[1].bounds && s.columns[0].charset == nil {
		all = append(all, s.dealIntervals)
	}
	return all
}

func (s *sweep) sortRows(key, direction int) {
	old := s.snapshot()
	rows := make([]int, len(old[0]))
	for i := range rows {
		rows[i] = i
	}
	slices.SortFunc(rows, func(a, b int) int {
		order := cmp.Compare(old[key][a], old[key][b])
		for column := 0; order == 0 && column < len(old); column++ {
			order = cmp.Compare(old[column][a], old[column][b])
		}
		return direction * order
	})
	for column, values := range old {
		for i, row := range rows {
			s.live[column][i] = values[row]
		}
	}
}

// dealIntervals makes the first two columns the ends of intervals that follow one another.
func (s *sweep) dealIntervals() {
	ends := slices.Concat(s.live[0], s.live[1])
	riseStrictly(ends, s.columns[0].bounds)
	for i, end := range ends {
		s.live[i%2][i/2] = end
	}
}
