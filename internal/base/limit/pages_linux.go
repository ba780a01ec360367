package limit

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// allocate puts a large slice on whole 2 MB pages. With small ones, page faults
// are a quarter of the time to read an array, and as much of a search.
func allocate[T any](n int64) []T {
	if s := fromArena[T](n); s != nil {
		return s
	}
	size := sizeOf[T]()
	if n*size < 2*hugePage {
		return make([]T, n)
	}
	// The first element may start up to one element past a page's edge, and Go's allocation
	// up to one page before that edge. There is room to spare for both.
	length := (n*size + size + hugePage - 1) &^ (hugePage - 1)
	s := make([]T, (length+hugePage)/size+1)
	base := unsafe.Pointer(&s[0])
	toEdge := int64(-uintptr(base) % hugePage)
	pages := unsafe.Slice((*byte)(unsafe.Add(base, toEdge)), length)
	_ = unix.Madvise(pages, unix.MADV_HUGEPAGE) // it is only advice
	first := (toEdge + size - 1) / size
	return s[first:][:n:n]
}
