package generic

import (
	"hash/maphash"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// A record is what the search knows about one state.
type record[S comparable] struct {
	state   S
	cost    problem.Cost
	parent  uint32 // the number of the state before it on the best route so far
	settled bool
}

const (
	// pageSize is how many records are allocated at once. They never move.
	pageSize = 1 << 10
	// firstSlots is the size of a new table, which is always a power of two.
	firstSlots = 64
	// maxRecords keeps the size of the table within 32 bits.
	maxRecords = 1 << 30
)

// records numbers states in the order that they are met. It is a hash table with
// linear probing, at most half full.
type records[S comparable] struct {
	meter *limit.Meter
	seed  maphash.Seed
	slots []slot
	pages []*[pageSize]record[S]
	count uint32
}

type slot struct {
	hash   uint32
	number uint32 // plus one; 0 for a free slot
}

func newRecords[S comparable](meter *limit.Meter) records[S] {
	return records[S]{meter: meter, seed: maphash.MakeSeed(), slots: limit.Make[slot](meter, firstSlots)}
}

func (t *records[S]) at(number uint32) *record[S] { return &t.pages[number/pageSize][number%pageSize] }

// find returns the number and the record of a state. A new one has the cost Unreached.
func (t *records[S]) find(state S) (uint32, *record[S]) {
	hash := uint32(maphash.Comparable(t.seed, state))
	mask := uint32(len(t.slots) - 1)
	i := hash & mask
	for ; t.slots[i].number != 0; i = (i + 1) & mask {
		if t.slots[i].hash != hash {
			continue
		}
		number := t.slots[i].number - 1
		if r := t.at(number); r.state == state {
			return number, r
		}
	}

	number := t.count
	if number%pageSize == 0 {
		t.pages = append(t.pages, (*[pageSize]record[S])(limit.Make[record[S]](t.meter, pageSize)))
	}
	t.count++
	t.slots[i] = slot{hash, t.count}
	if int(t.count) > len(t.slots)/2 {
		t.grow()
	}
	r := t.at(number)
	r.state = state
	r.cost = problem.Unreached
	return number, r
}

// grow doubles the table. A slot keeps its hash, so no state is hashed again.
func (t *records[S]) grow() {
	if t.count >= maxRecords {
		limit.Abort(limit.ErrMemory)
	}
	old := t.slots
	t.slots = limit.Make[slot](t.meter, 2*int64(len(old)))
	mask := uint32(len(t.slots) - 1)
	for _, s := range old {
		if s.number == 0 {
			continue
		}
		i := s.hash & mask
		for t.slots[i].number != 0 {
			i = (i + 1) & mask
		}
		t.slots[i] = s
	}
	limit.Free(t.meter, old)
}
