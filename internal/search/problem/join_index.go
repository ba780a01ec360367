package problem

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// In this file a row is a value of k, less the join's Ks.Lo.

// A joinIndex has a grouping for each key of a join.
type joinIndex struct {
	groupings []grouping
	merged    []int32 // scratch
}

// A grouping lists the rows by their value of one key. Group g is rows[ends[g]:ends[g+1]], in order.
type grouping struct {
	values arith.Range     // group g has the value Lo + g, unless hashed
	hashed map[int64]int32 // the group of each value
	ends   []int32
	rows   []int32
}

// noGroup is the group of a row whose value is undefined.
const noGroup = -1

// matchingRows returns, in order, the rows with a k in some range that meet a key from the cell x.
// They hold until the next call.
func (q *Query) matchingRows(j *Join, x int64, ks arith.Range) []int32 {
	index := q.indexes[j]
	if index == nil {
		index = q.buildIndex(j)
	}
	index.merged = index.merged[:0]
	for i := range j.Keys {
		value, defined := q.Eval(&j.Keys[i].Cell, x, 0, 0)
		if !defined {
			continue
		}
		rows := index.groupings[i].find(value)
		if ks != j.Ks {
			from, _ := slices.BinarySearch(rows, int32(ks.Lo-j.Ks.Lo))
			to, _ := slices.BinarySearch(rows, int32(ks.Hi-j.Ks.Lo)+1)
			rows = rows[from:to]
		}
		if len(j.Keys) == 1 {
			return rows
		}
		index.merged = append(index.merged, rows...)
	}
	slices.Sort(index.merged)
	return slices.Compact(index.merged)
}

// find returns the rows that have a value.
func (g *grouping) find(value int64) []int32 {
	group, ok := int32(value-g.values.Lo), g.values.Has(value)
	if g.hashed != nil {
		group, ok = g.hashed[value]
	}
	if !ok {
		return nil
	}
	return g.rows[g.ends[group]:g.ends[group+1]]
}

// buildIndex makes the index of a join, and keeps it for the rest of the query.
func (q *Query) buildIndex(j *Join) *joinIndex {
	index := &joinIndex{}
	for i := range j.Keys {
		index.groupings = append(index.groupings, q.groupBy(j, &j.Keys[i].Row))
	}
	if q.indexes == nil {
		q.indexes = map[*Join]*joinIndex{}
	}
	q.indexes[j] = index
	return index
}

// groupBy groups the rows of a join by their value of f.
func (q *Query) groupBy(j *Join, f *expr.Func) grouping {
	const groupsPerRow = 4 // beyond this, most groups of an array would be empty
	g := grouping{values: f.Bounds.Range}
	if g.values.Size() > groupsPerRow*j.Ks.Size()+q.LongestList {
		g.hashed = map[int64]int32{}
	}
	groupOf := limit.Make[int32](q.Meter, j.Ks.Size())
	defer limit.Free(q.Meter, groupOf)
	for row := range groupOf {
		q.Meter.Tick(1)
		value, defined := q.Eval(f, 0, j.Ks.Lo+int64(row), 0)
		switch {
		case !defined:
			groupOf[row] = noGroup
		case g.hashed == nil:
			groupOf[row] = int32(value - g.values.Lo)
		default:
			groupOf[row] = g.hashedGroup(q.Meter, value)
		}
	}
	g.sortRows(q.Meter, groupOf)
	return g
}

// hashedGroup returns the group of a value, which it makes if the value is new.
func (g *grouping) hashedGroup(m *limit.Meter, value int64) int32 {
	const hashedSize = 32 // the bytes of a value in the map, with its spare room
	group, known := g.hashed[value]
	if !known {
		m.Hold(1, hashedSize)
		group = int32(len(g.hashed))
		g.hashed[value] = group
	}
	return group
}

// sortRows fills in ends and rows by a counting sort.
func (g *grouping) sortRows(m *limit.Meter, groupOf []int32) {
	groups := g.values.Size()
	if g.hashed != nil {
		groups = int64(len(g.hashed))
	}
	// Counts go two places ahead: summing moves each to its group's start, and filling to its end.
	ends := limit.Make[int32](m, groups+2)
	for _, group := range groupOf {
		if group != noGroup {
			ends[group+2]++
		}
	}
	for i := 1; i < len(ends); i++ {
		ends[i] += ends[i-1]
	}
	rows := limit.Make[int32](m, int64(len(groupOf)))
	for row, group := range groupOf {
		if group != noGroup {
			rows[ends[group+1]] = int32(row)
			ends[group+1]++
		}
	}
	g.ends = ends
	g.rows = rows
}
