package engine

import "github.com/hopline/hopline/internal/search/problem"

// A move to a*x + b needs neither a batch nor a table: one multiplication finds where it lands.

// affineMaps returns the maps of each class of nodes, or nil if some move has none.
func affineMaps(q *problem.Query) [][]problem.Map {
	if q.Nodes.Size() > denseNodes {
		return nil
	}
	return q.MapsByClass()
}

// expandAffine is expand by the maps.
func (s *levelSearch) expandAffine(nodes []int64) {
	first := s.Nodes.Lo
	seen := s.seen.words // with maps there are no pages
	classes := uint32(len(s.maps))
	s.Meter.Tick(len(nodes))
	for _, node := range nodes {
		member, class := uint32(node-first), uint32(0)
		if classes > 1 { // a division is most of a step
			member, class = member/classes, member%classes
		}
		maps := s.maps[class]
		for i := range maps {
			m := &maps[i]
			if !m.Domain.Has(int64(member)) {
				continue
			}
			to := uint64(m.At(int64(member)))
			if seen[to/64]>>(to%64)&1 == 0 {
				seen[to/64] |= 1 << (to % 64)
				s.queue(first+int64(to), node)
			}
		}
	}
}
