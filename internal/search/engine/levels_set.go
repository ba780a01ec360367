package engine

import "github.com/hopline/hopline/internal/base/limit"

// pageBits makes a page one cache line.
const pageBits = 512

type page [pageBits / 64]uint64

// A pagedSet is a bitset whose pages are made on first use. Page 0 stays empty, and
// stands for all that are not made yet.
type pagedSet struct {
	meter   *limit.Meter
	numbers []int32 // of the page for each pageBits members
	pages   []page
}

// newPagedSet returns an empty set that can hold 0..size-1.
func newPagedSet(m *limit.Meter, size int64) pagedSet {
	return pagedSet{meter: m, numbers: limit.Make[int32](m, size/pageBits+1), pages: make([]page, 1)}
}

// bit returns 1 for a member, and otherwise 0.
func (s *pagedSet) bit(i int64) uint8 {
	word := s.pages[s.numbers[uint64(i)/pageBits]][uint64(i)%pageBits/64]
	return uint8(word>>(uint64(i)%64)) & 1
}

// add reports whether i is new.
func (s *pagedSet) add(i int64) bool {
	if s.bit(i) == 1 {
		return false
	}
	number := &s.numbers[uint64(i)/pageBits]
	if *number == 0 {
		*number = int32(len(s.pages))
		s.pages = limit.Append(s.meter, s.pages, page{})
	}
	s.pages[*number][uint64(i)%pageBits/64] |= 1 << (uint64(i) % 64)
	return true
}
