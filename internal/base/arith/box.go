package arith

import "math"

// A Box is the points that have each coordinate in its range. It numbers them
// from 0, with the last axis fastest.
type Box []Range

// Size returns how many points b holds, or MaxInt64 if that is more.
func (b Box) Size() int64 {
	size := int64(1)
	for _, axis := range b {
		product, fits := Mul(size, axis.Size())
		if !fits {
			product = math.MaxInt64
		}
		size = product
	}
	return size
}

// Stride returns how much a point's number grows with one coordinate.
func (b Box) Stride(axis int) int64 { return b[axis+1:].Size() }

// Has reports whether b holds a point.
func (b Box) Has(point []int64) bool {
	for i, axis := range b {
		if !axis.Has(point[i]) {
			return false
		}
	}
	return true
}

// Covers reports whether b holds all of c, which has as many axes.
func (b Box) Covers(c Box) bool {
	for i, axis := range b {
		if !axis.Covers(c[i]) {
			return false
		}
	}
	return true
}

// Number returns the number of a point that b holds.
func (b Box) Number(point []int64) (number int64) {
	for i, axis := range b {
		number = number*axis.Size() + (point[i] - axis.Lo)
	}
	return number
}

// Point returns the point with a number.
func (b Box) Point(number int64) []int64 {
	point := make([]int64, len(b))
	b.Fill(point, number)
	return point
}

// Fill is Point, into a slice that the caller has.
func (b Box) Fill(point []int64, number int64) {
	for i := len(b) - 1; i > 0; i-- {
		size := b[i].Size()
		point[i] = b[i].Lo + number%size
		number /= size
	}
	if len(b) > 0 {
		point[0] = b[0].Lo + number
	}
}
