package engine

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/parallel"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/batch"
)

// A level whose moves outnumber the nodes need not ask of each whether it leads anywhere new. Its halves, on two cores,
// only mark where they land, and one pass over the marks then finds the next level, in order.

// isWide reports whether a level is such. A route needs to know more than marks tell.
func (s *levelSearch) isWide(nodes []int64) bool {
	const (
		fewestUses  = 1 << 15 // repay another core
		nodesPerUse = 4       // the pass over so many takes less than a use saves
	)
	uses := int64(len(nodes)) * int64(len(s.Moves))
	return uses >= max(fewestUses, s.Nodes.Size()/nodesPerUse) && s.seen.pages == nil && !s.Wants.Route &&
		s.Meter.Fits(s.Nodes.Size(), spareBytesPerNode)
}

func (s *levelSearch) expandWide(nodes []int64) {
	halves := [][]int64{nodes[:len(nodes)/2], nodes[len(nodes)/2:]}
	if s.marks[0] == nil { // a mark stays, since its node has been seen from then on
		for i := range s.marks {
			s.marks[i] = limit.Make[uint8](s.Meter, int64(len(s.seen.words))*64)
		}
	}
	parallel.Metered(s.Meter, len(halves), func(i int, m *limit.Meter) {
		expander := batch.NewExpander(s.Ask(s.Wants, m))
		var chunk, to []int64
		mark := func(b *batch.Batch) {
			s.dropLate(b)
			markAll(s.marks[i], b.Mask.Kept(b.To, &to), s.Nodes.Lo)
		}
		for chunk = range slices.Chunk(halves[i], expr.Lanes) {
			expander.Expand(expr.Column{Values: &chunk}, len(chunk), mark)
		}
	})
	s.Meter.Tick(len(s.seen.words))
	for i, seen := range s.seen.words {
		fresh := wordOfMarks(s.marks[0][64*i:][:64], s.marks[1][64*i:][:64]) &^ seen
		s.seen.words[i] |= fresh
		s.unseen -= int64(bits.OnesCount64(fresh))
		s.next = limit.Grow(s.Meter, s.next, bits.OnesCount64(fresh))
		for ; fresh != 0; fresh &= fresh - 1 {
			s.next = append(s.next, s.Nodes.Lo+int64(64*i+bits.TrailingZeros64(fresh)))
		}
	}
}

// wordOfMarks has a bit for each of 64 places that either of two lists marks with 1.
func wordOfMarks(a, b []uint8) (word uint64) {
	const gather = 0x0102040810204080 // brings the low bit of byte i to bit 56 + i
	for i := 0; i < 64; i += 8 {
		eight := binary.LittleEndian.Uint64(a[i:]) | binary.LittleEndian.Uint64(b[i:])
		word |= eight * gather >> 56 << i
	}
	return word
}

func markAll(marks []uint8, nodes []int64, first int64) {
	for _, node := range nodes {
		marks[node-first] = 1
	}
}
