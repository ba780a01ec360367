package lanes

import "math/bits"

// MaxDividend is the greatest number that a Divisor divides, and the greatest Divisor.
const MaxDividend = 1<<31 - 1

// A Divisor divides by a multiplication and a shift. Its results are right for values in 0..MaxDividend.
type Divisor struct{ value, inverse, shift int64 }

// NewDivisor takes a number in 1..MaxDividend.
func NewDivisor(value int64) Divisor {
	// The inverse is 2^shift/value rounded up. That fits in 32 bits, and its error times a dividend is below 2^shift.
	shift := int64(31 + bits.Len64(uint64(value-1)))
	return Divisor{value: value, inverse: (1<<shift + value - 1) / value, shift: shift}
}

func (d Divisor) quotient(v int64) int64 { return int64(uint32(v)) * d.inverse >> (d.shift & 63) }

// Quotients sets each out to a divided by d, rounded down.
func (d Divisor) Quotients(out, a []int64) {
	a = a[:len(out)]
	for i := quotientVector(out, a, d); i < len(out); i++ {
		out[i] = d.quotient(a[i])
	}
}

// Remainders sets each out to a modulo d.
func (d Divisor) Remainders(out, a []int64) {
	a = a[:len(out)]
	for i := remainderVector(out, a, d); i < len(out); i++ {
		out[i] = a[i] - d.value*d.quotient(a[i])
	}
}
