package limit

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// useHugePages asks for 2 MB pages under a large slice. With small ones, page
// faults are a quarter of the time to read an array, and as much of a search.
func useHugePages[T any](s []T) {
	const hugePage = 2 << 20
	var element T
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), uintptr(len(s))*unsafe.Sizeof(element))
	if len(bytes) >= 2*hugePage {
		bytes = bytes[-uintptr(unsafe.Pointer(&bytes[0]))%hugePage:]
		_ = unix.Madvise(bytes[:len(bytes)&^(hugePage-1)], unix.MADV_HUGEPAGE) // it is only advice
	}
}
