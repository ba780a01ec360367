package generate

import (
	"math/rand/v2"
	"slices"
)

// Halvings returns inputs of the same shape as in, each about half as large as the next, the
// smallest first. Running out of time or memory is cheap to rule out on a small input and dear
// to confirm on any, so it is better to grow such a failure than to shrink it.
func (g *Generator) Halvings(in *Input) (inputs []*Input) {
	for half := g.halved(in); half != nil; half = g.halved(half) {
		inputs = append(inputs, half)
	}
	slices.Reverse(inputs)
	return inputs
}

// halved halves the number of cases, or else the sizes of each case, or else its integers.
func (g *Generator) halved(in *Input) *Input {
	if fewer := g.assemble(in.cases[:len(in.cases)/2]); fewer != nil && len(in.cases) > 1 {
		return fewer
	}
	var cases []*oneCase
	for _, c := range in.cases {
		d := c.draft()
		if !g.halveSizes(d) {
			for _, r := range d.where(func(r *fieldValues) bool { return r.shape == nil }) {
				r.lower(byHalf, 0, 1)
			}
		}
		half := g.newRepairer(d, rand.New(rand.NewPCG(g.seed, nearStream))).run(halvingRepairs)
		if half == nil {
			return nil
		}
		cases = append(cases, half)
	}
	if half := g.assemble(cases); half != nil && half.Size.Compare(in.Size) < 0 {
		return half
	}
	return nil
}

const halvingRepairs = 8

func byHalf(v, simplest int64) int64 { return simplest + (v-simplest)/2 }

// halveSizes cuts the middle out of all that the input counts, which leaves the ends of a route
// where they are. It reports whether the input counts anything.
func (g *Generator) halveSizes(d draft) (hasSizes bool) {
	const period = 4 // of the patterns, and of strides of 2
	for _, size := range d.where(func(r *fieldValues) bool { return g.sizes[r.slot] && r.shape == nil }) {
		hasSizes = true
		isEdgeCount := g.edges != nil && g.lengthsOf(d, d.at(g.edges.From)[0]).has(size) && !g.extents[size.slot]
		length := size.values[0]
		cut := min(length/2, length-size.bounds.Lo, maxValues)
		if cut > period {
			cut -= cut % period
		}
		if cut > 0 && !isEdgeCount { // edges go with their nodes
			from := int(min(length-cut, maxValues) / 2)
			g.cut(d, size, from, from+int(cut))
		}
	}
	return hasSizes
}
