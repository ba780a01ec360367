package engine

import "github.com/hopline/hopline/internal/search/problem"

// A move to a*x + b needs neither a batch nor a table: one multiplication finds where it lands.

// affineMaps returns the map of each move that can be made, or nil if some move has none.
func affineMaps(q *problem.Query) (maps []problem.Map) {
	if q.States != nil || q.Nodes.Size() > denseNodes {
		return nil
	}
	for _, m := range q.Moves {
		if m.Affine == nil {
			return nil
		}
		if !m.Affine.Domain.Empty() {
			maps = append(maps, *m.Affine)
		}
	}
	return maps
}

// expandAffine is expand by the maps.
func (s *levelSearch) expandAffine(nodes []int64) {
	first := s.Nodes.Lo
	seen := s.seen.words // with maps there are no pages
	for _, node := range nodes {
		s.Meter.Tick(1)
		for i := range s.maps {
			m := &s.maps[i]
			if !m.Domain.Has(node) {
				continue
			}
			to := m.At(node)
			if offset := uint64(to - first); seen[offset/64]>>(offset%64)&1 == 0 {
				seen[offset/64] |= 1 << (offset % 64)
				s.queue(to, node)
			}
		}
	}
}
