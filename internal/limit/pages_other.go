//go:build !linux

package limit

// Only Linux takes advice on page sizes.
func useHugePages[T any]([]T) {}
