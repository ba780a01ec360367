package limit

import (
	"slices"
	"testing"
)

func TestTheArenaGivesClearedSlicesApartAndHoldsNoPointer(t *testing.T) {
	OpenArena(4 * hugePage)
	defer OpenArena(0)
	type plain struct {
		A [2]int32
		B bool
	}
	type pointing struct {
		A [2]struct{ S string }
	}
	if fromArena[byte](worthHugePage/2) != nil {
		t.Error("a short run got a huge page")
	}
	if fromArena[plain](1<<16) == nil || fromArena[pointing](1<<10) != nil || fromArena[[]int](1<<10) != nil {
		t.Error("the arena is for the types without pointers")
	}
	var pieces [][]uint8
	for piece := fromArena[uint8](700_001); piece != nil; piece = fromArena[uint8](700_001) {
		if slices.Max(piece) != 0 || cap(piece) != len(piece) {
			t.Fatalf("piece %d is not cleared, or can grow into the next", len(pieces))
		}
		pieces = append(pieces, piece)
		for i := range piece {
			piece[i] = uint8(len(pieces))
		}
	}
	if len(pieces) != 10 || len(allocate[uint8](700_001)) != 700_001 {
		t.Errorf("%d pieces, want 10 and then the heap's", len(pieces))
	}
}
