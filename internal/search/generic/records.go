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
	return records[S]{meter: meter, seed: maphash.MakeSeed()}
}

// reset forgets every state, and keeps the memory. It takes time for the states that there were, however large the table.
func (t *records[S]) reset() {
	const slotsPerHash = 32 // are cleared in the time that a state is hashed
	switch {
	case t.slots == nil:
		t.slots = limit.Make[slot](t.meter, firstSlots)
	case int(t.count) > len(t.slots)/slotsPerHash:
		clear(t.slots)
	default:
		// A state is in the run of used slots that its hash leads to.
		mask := uint32(len(t.slots) - 1)
		for number := range t.count {
			for i := t.hash(t.at(number).state) & mask; t.slots[i].number != 0; i = (i + 1) & mask {
				t.slots[i] = slot{}
			}
		}
	}
	t.count = 0
}

func (t *records[S]) at(number uint32) *record[S] { return &t.pages[number/pageSize][number%pageSize] }

func (t *records[S]) hash(state S) uint32 { return uint32(maphash.Comparable(t.seed, state)) }

// find returns the number and the record of a state. If the state is new, it returns a nil record unless adds is set.
// A new record has the cost Unreached.
func (t *records[S]) find(state S, adds bool) (uint32, *record[S]) {
	hash := uint32(maphash.Comparable(t.seed, state)) // as t.hash, which is too large to be inlined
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
	if !adds {
		return 0, nil
	}

	number := t.count
	if int(number) == len(t.pages)*pageSize {
		t.pages = append(t.pages, (*[pageSize]record[S])(limit.Make[record[S]](t.meter, pageSize)))
	}
	r := t.at(number)
	*r = record[S]{state: state, cost: problem.Unreached}
	t.count++
	t.slots[i] = slot{hash, t.count}
	if int(t.count) > len(t.slots)/2 {
		t.grow()
	}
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
