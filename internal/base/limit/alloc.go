package limit

import "unsafe"

func sizeOf[T any]() int64 {
	var v T
	return int64(unsafe.Sizeof(v))
}

// Make is make([]T, n), counted by m.
func Make[T any](m *Meter, n int64) []T {
	m.Hold(n, sizeOf[T]())
	return allocate[T](n)
}

// Free gives back a slice that came from Make, Grow or Append.
func Free[T any](m *Meter, s []T) { m.Release(int64(cap(s)) * sizeOf[T]()) }

// Grow returns s with room for n more elements, counted by m.
func Grow[T any](m *Meter, s []T, n int) []T {
	if cap(s)-len(s) >= n {
		return s
	}
	const minCapacity = 8
	needed := int64(len(s)) + int64(n)
	grown := Make[T](m, max(2*int64(cap(s)), needed, minCapacity))
	Free(m, s)
	return grown[:copy(grown, s)]
}

// Append is append(s, v), counted by m.
func Append[T any](m *Meter, s []T, v T) []T {
	if len(s) == cap(s) {
		s = Grow(m, s, 1)
	}
	return append(s, v)
}

// Scratch is make([]T, n), for a buffer of a fixed size that no meter counts.
func Scratch[T any](n int) []T { return allocate[T](int64(n)) }
