package limit

import (
	"reflect"
	"sync"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A new process takes a page fault for each 4 KB that it touches, which is half of a run of ten
// milliseconds. The arena hands out its first slices from huge pages, with one fault for each 2 MB.
// It takes nothing back, so once it is used up the collector's heap serves, as it does in a long run.
var arena struct {
	isOpen atomic.Bool

	mu    sync.Mutex
	size  int64
	asked int64  // bytes so far, whoever gave them
	free  []byte // nil until it is mapped
}

const (
	hugePage = 2 << 20
	// A huge page takes as long to clear as some fifty small ones to fault in, so a run that asks for less gets none.
	worthHugePage = 256 << 10
	// A smaller slice shares its page with others anyway.
	leastPiece = 1 << 10
	cacheLine  = 64
)

// OpenArena sets aside up to so many bytes that are never freed. It is for a process that soon ends.
func OpenArena(size int64) {
	arena.mu.Lock()
	defer arena.mu.Unlock()
	arena.size = size &^ (hugePage - 1)
	arena.isOpen.Store(arena.size > 0)
}

// fromArena returns nil if the arena cannot give the slice. The collector does not look in
// the arena, so nothing there may point to what it could free.
func fromArena[T any](n int64) []T {
	size := n * sizeOf[T]()
	if size < leastPiece || !arena.isOpen.Load() || hasPointers(reflect.TypeFor[T]()) {
		return nil
	}
	piece := takePiece((size + cacheLine - 1) &^ (cacheLine - 1))
	if piece == nil {
		return nil
	}
	return unsafe.Slice((*T)(piece), n)
}

func takePiece(size int64) unsafe.Pointer {
	arena.mu.Lock()
	defer arena.mu.Unlock()
	arena.asked += size
	if arena.asked < worthHugePage || size > arena.size/4 { // a larger one has huge pages of its own
		return nil
	}
	if arena.free == nil {
		arena.free = mapHugePages(arena.size)
	}
	if size > int64(len(arena.free)) {
		return nil
	}
	piece := unsafe.Pointer(&arena.free[0])
	arena.free = arena.free[size:]
	return piece
}

// mapHugePages returns an empty slice if the system refuses.
func mapHugePages(size int64) []byte {
	mapped, err := unix.Mmap(-1, 0, int(size+hugePage), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return []byte{}
	}
	toEdge := -uintptr(unsafe.Pointer(&mapped[0])) % hugePage
	pages := mapped[toEdge:][:size]
	_ = unix.Madvise(pages, unix.MADV_HUGEPAGE) // it is only advice
	return pages
}

func hasPointers(t reflect.Type) bool {
	switch kind := t.Kind(); kind {
	case reflect.Array:
		return hasPointers(t.Elem())
	case reflect.Struct:
		for i := range t.NumField() {
			if hasPointers(t.Field(i).Type) {
				return true
			}
		}
		return false
	default:
		return kind > reflect.Complex128 // the last kind of number
	}
}
