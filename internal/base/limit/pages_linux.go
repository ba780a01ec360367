package limit

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// allocate puts a large slice on whole 2 MB pages. With small ones, page faults
// are a quarter of the time to read an array, and as much of a search.
func allocate[T any](n int64) []T {
	const hugePage = 2 << 20
	size := sizeOf[T]()
	if n*size < 2*hugePage {
		return make([]T, n)
	}
	length := (n*size + size + hugePage - 1) &^ (hugePage - 1)
	s := make([]T, (length+hugePage)/size+1)
	base := unsafe.Pointer(&s[0])
	skipped := int64(-uintptr(base) % hugePage)
	_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Add(base, skipped)), length), unix.MADV_HUGEPAGE) // it is only advice
	return s[(skipped+size-1)/size:][:n:n]
}
