package kernel

import "github.com/hopline/hopline/internal/base/limit"

// DisjointSets is a union-find forest, with merging by size and halving of paths.
type DisjointSets struct{ parents, sizes []int32 }

// NewDisjointSets returns a set for each of 0..n-1.
func NewDisjointSets(m *limit.Meter, n int64) *DisjointSets {
	d := &DisjointSets{parents: limit.Make[int32](m, n), sizes: limit.Make[int32](m, n)}
	for i := range d.parents {
		d.parents[i], d.sizes[i] = int32(i), 1
	}
	return d
}

func (d *DisjointSets) root(member int32) int32 {
	parents := d.parents
	for parents[member] != member {
		parents[member] = parents[parents[member]]
		member = parents[member]
	}
	return member
}

// Merge joins the sets of each pair of members, which are numbered from first.
func (d *DisjointSets) Merge(some, others []int64, first int64) {
	parents, sizes := d.parents, d.sizes
	for i, other := range others[:len(some)] {
		if parents[some[i]-first] == parents[other-first] { // as is soon true of most pairs
			continue
		}
		large, small := d.root(int32(some[i]-first)), d.root(int32(other-first))
		if large == small {
			continue
		}
		if sizes[large] < sizes[small] {
			large, small = small, large
		}
		parents[small] = large
		sizes[large] += sizes[small]
	}
}

// Claim returns the size of a member's set, or 0 if that set has been claimed. It ends the merging.
func (d *DisjointSets) Claim(member int32) (size int32) {
	root := d.root(member)
	size, d.sizes[root] = d.sizes[root], 0
	return size
}
