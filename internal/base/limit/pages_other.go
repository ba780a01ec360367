//go:build !linux

package limit

// Only Linux takes advice on page sizes.
func allocate[T any](n int64) []T { return make([]T, n) }

// OpenArena does nothing here.
func OpenArena(int64) {}
