package generate

import "slices"

// This file has the passes of a Shrinker that make values simpler.

// A lowering moves a value toward the simplest one.
type lowering func(v, simplest int64) int64

// byPart takes 1/2^shift of the way.
func byPart(shift int) lowering {
	return func(v, simplest int64) int64 { return v - (v-simplest)/(1<<shift) }
}

func byOne(v, simplest int64) int64 { return v - min(max(v-simplest, -1), 1) }

func (r *fieldValues) lower(how lowering, from, to int) {
	for i := from; i < to; i++ {
		r.values[i] = how(r.values[i], r.simplest())
	}
}

// lowerTogether keeps the ratios or the differences between values, on which a
// failure often depends.
func (s *Shrinker) lowerTogether() bool {
	for _, how := range []lowering{byPart(1), byPart(3), byOne} {
		for _, arrays := range []bool{false, true} {
			lower := func(d draft) {
				for _, r := range d.where(func(r *fieldValues) bool {
					return (r.shape != nil) == arrays && !s.sizes[r.slot]
				}) {
					r.lower(how, 0, len(r.values))
				}
			}
			if !s.try(lower) {
				return false
			}
		}
	}
	return true
}

func (s *Shrinker) lowerPart(at, from, to int, hows ...lowering) bool {
	r := s.base[at]
	canLower := slices.ContainsFunc(r.values[from:to], func(v int64) bool { return v != r.simplest() })
	if !canLower {
		return true
	}
	for _, how := range hows {
		if !s.try(func(d draft) { d[at].lower(how, from, to) }) {
			return false
		}
	}
	return true
}

func (s *Shrinker) lowerIntegers() bool {
	hows := []lowering{byPart(0), byPart(1), byPart(2), byPart(3), byPart(5), byPart(8), byPart(12), byOne}
	for at, r := range s.base {
		if r.shape == nil && !s.lowerPart(at, 0, 1, hows...) {
			return false
		}
	}
	return true
}

func (s *Shrinker) lowerElements() bool {
	for at, r := range s.base {
		if r.shape == nil {
			continue
		}
		for from, to := range chunks(len(r.values)) {
			if !s.lowerPart(at, from, to, byPart(0), byPart(1), byOne) {
				return false
			}
		}
	}
	return true
}

// shorten deletes one element of a short array, and lowers some before it by one, so
// that what jumped over it lands where it did.
func (s *Shrinker) shorten() bool {
	const short = 16
	for at, r := range s.base {
		for i := 0; len(r.shape) == 1 && len(r.values) <= short && i < len(r.values); i++ {
			for from := range i {
				edit := func(d draft) {
					d[at].lower(byOne, from, i)
					s.dropRows(d, d[at], func(row int) bool { return row == i })
				}
				if !s.try(edit) {
					return false
				}
			}
		}
	}
	return true
}
