//go:build !linux

package limit

// Only Linux takes advice on page sizes.
func allocate[T any](n int64) []T { return make([]T, n) }
