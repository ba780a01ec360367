package generate

import (
	"cmp"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file meets promises on how many regions a named search finds on a map, and on how many
// cells it reaches. It takes a region to be open cells that share sides. If the search has other
// moves, the next build shows that, and the repair is tried again.

// repairRegions makes a word of a search's answer one of some allowed values.
func (r *repairer) repairRegions(word *syntax.Expr, allowed arith.Range) bool {
	const patience = 12
	search := r.puzzle.Steps[word.Args[0].Val].Search
	walked := r.puzzle.ReadsIn(search.Exprs()...)
	maps := r.where(func(f *fieldValues) bool {
		return r.isMap(f) && slices.Contains(walked, f.slot) && r.terrains[f.slot].solid != nil
	})
	if len(maps) == 0 || allowed.Empty() || r.rounds[r.broken.Cond] > patience {
		return false
	}
	m := regionMap{r, maps[0], r.terrains[maps[0].slot]}
	regions := m.regions()
	switch word.Word() {
	case syntax.Regions:
		m.setCount(regions, allowed)
		return true
	case syntax.Reached:
		reached := slices.Concat(regions...)
		if int64(len(reached)) > allowed.Hi {
			m.close(reached[max(allowed.Hi, 0):])
			return true
		}
	}
	return false
}

// A regionMap is a map that is being repaired.
type regionMap struct {
	*repairer
	grid    *fieldValues
	terrain terrain
}

// regions returns the cells of each region, the largest region first. They are in order of distance
// from one of them, so any first part of a region is still one.
func (m regionMap) regions() (regions [][]int) {
	seen := make([]bool, len(m.grid.values))
	enter := func(region []int, cell int) []int {
		if seen[cell] || slices.Contains(m.terrain.solid, m.grid.values[cell]) {
			return region
		}
		seen[cell] = true
		return append(region, cell)
	}
	first := m.rng.IntN(len(seen))
	for i := range seen {
		region := enter(nil, (first+i)%len(seen))
		for next := 0; next < len(region); next++ {
			for side := range m.sides(region[next]) {
				region = enter(region, side)
			}
		}
		if region != nil {
			regions = append(regions, region)
		}
	}
	slices.SortStableFunc(regions, func(a, b []int) int { return cmp.Compare(len(b), len(a)) })
	return regions
}

func (m regionMap) sides(cell int) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for axis, indexes := range m.grid.shape {
			stride, size := int(m.grid.shape.Stride(axis)), int(indexes.Size())
			offset := cell / stride % size
			if offset > 0 && !yield(cell-stride) || offset < size-1 && !yield(cell+stride) {
				return
			}
		}
	}
}

func (m regionMap) close(cells []int) {
	for _, cell := range cells {
		m.grid.values[cell] = m.terrain.wall
	}
}

// setCount closes the smallest regions, or else opens cells and closes a moat round each.
func (m regionMap) setCount(regions [][]int, allowed arith.Range) {
	wanted := int(min(allowed.Clamp(int64(len(regions))), int64(len(m.grid.values))))
	for _, region := range regions[min(max(wanted, 0), len(regions)):] {
		m.close(region)
	}
	for range wanted - len(regions) {
		cell := m.rng.IntN(len(m.grid.values))
		m.closeAround(cell)
		m.grid.values[cell] = m.terrain.floor
	}
}

// closeAround closes the cells up to a random distance from one, which is less than a side.
func (m regionMap) closeAround(center int) {
	_, columns := m.grid.layer()
	closed := map[int]bool{center: true}
	ring := []int{center}
	for range 1 + m.rng.IntN(columns/2+1) {
		var next []int
		for _, cell := range ring {
			for side := range m.sides(cell) {
				if !closed[side] {
					closed[side] = true
					next = append(next, side)
				}
			}
		}
		m.close(next)
		ring = next
	}
}
