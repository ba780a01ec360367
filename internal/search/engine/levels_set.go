package engine

import (
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// pageBits makes a page one cache line.
const (
	pageBits     = 512
	wordsPerPage = pageBits / 64
)

// A nodeSet is a bitset. A large one has its pages made on first use; page 0 then stays empty, and
// stands for all that are not made yet.
type nodeSet struct {
	meter *limit.Meter
	pages []int32 // the number of the page for each pageBits members; nil if all are there, in order
	words []uint64
}

// newNodeSet returns an empty set that can hold 0..size-1.
func newNodeSet(m *limit.Meter, size int64) nodeSet {
	if size <= denseNodes {
		return nodeSet{words: limit.Make[uint64](m, size/64+1)}
	}
	return nodeSet{meter: m, pages: limit.Make[int32](m, size/pageBits+1), words: limit.Make[uint64](m, wordsPerPage)}
}

// wordOf returns where the bit of i is.
func (s *nodeSet) wordOf(i int64) uint64 {
	if s.pages == nil {
		return uint64(i) / 64
	}
	return uint64(s.pages[uint64(i)/pageBits])*wordsPerPage + uint64(i)%pageBits/64
}

// bit returns 1 for a member, and otherwise 0.
func (s *nodeSet) bit(i int64) uint8 { return uint8(s.words[s.wordOf(i)]>>(uint64(i)%64)) & 1 }

// add reports whether i is new.
func (s *nodeSet) add(i int64) bool {
	if s.pages != nil && s.pages[uint64(i)/pageBits] == 0 {
		s.pages[uint64(i)/pageBits] = int32(len(s.words) / wordsPerPage)
		s.words = append(limit.Grow(s.meter, s.words, wordsPerPage), make([]uint64, wordsPerPage)...)
	}
	word := &s.words[s.wordOf(i)]
	before := *word
	*word |= 1 << (uint64(i) % 64)
	return *word != before
}

// absent returns, in a buffer, the lanes that are flagged and whose node, less first, is no member.
// That is hard to predict, so they are picked out with no branch.
//
//go:noinline
func (s *nodeSet) absent(lanes *[expr.Lanes]uint8, nodes []int64, first int64, flags []uint8) []uint8 {
	nodes = nodes[:len(flags)]
	count := 0
	if s.pages != nil {
		for lane, flag := range flags {
			lanes[uint8(count)] = uint8(lane)
			count += int(flag &^ s.bit((nodes[lane]-first)*int64(flag)))
		}
		return lanes[:count]
	}
	words := s.words
	for lane, flag := range flags {
		i := uint64(nodes[lane]-first) * uint64(flag)
		lanes[uint8(count)] = uint8(lane)
		count += int(uint64(flag) &^ (words[i/64] >> (i % 64)))
	}
	return lanes[:count]
}
