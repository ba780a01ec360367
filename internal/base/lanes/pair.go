package lanes

import "github.com/hopline/hopline/internal/base/arith"

// A Pairing is an operation on two lanes. The assembly knows their numbers.
type Pairing int

// The pairings. A comparison gives 0 or 1.
const (
	Least Pairing = iota
	Greatest
	NarrowProduct // it is right only where both fit in 32 bits
	BitAnd
	BitOr
	BitXor
	IsLess
	IsAtLeast
	IsEqual
	Differs
)

// Apply sets each out to the operation on a and b.
func (p Pairing) Apply(out, a, b []int64) {
	a, b = a[:len(out)], b[:len(out)]
	done := pairVector(out, a, b, p)
	out, a, b = out[done:], a[done:], b[done:]
	switch p {
	case Least:
		for i := range out {
			out[i] = min(a[i], b[i])
		}
	case Greatest:
		for i := range out {
			out[i] = max(a[i], b[i])
		}
	case NarrowProduct:
		for i := range out {
			out[i] = int64(int32(a[i])) * int64(int32(b[i]))
		}
	case BitAnd:
		for i := range out {
			out[i] = a[i] & b[i]
		}
	case BitOr:
		for i := range out {
			out[i] = a[i] | b[i]
		}
	case BitXor:
		for i := range out {
			out[i] = a[i] ^ b[i]
		}
	case IsLess, IsAtLeast:
		for i := range out {
			out[i] = arith.Truth(a[i] < b[i]) ^ int64(p-IsLess)
		}
	case IsEqual, Differs:
		for i := range out {
			out[i] = arith.Truth(a[i] == b[i]) ^ int64(p-IsEqual)
		}
	}
}

// Choose sets each out to then where cond is not 0, and to otherwise elsewhere.
func Choose(out, cond, then, otherwise []int64) {
	cond, then, otherwise = cond[:len(out)], then[:len(out)], otherwise[:len(out)]
	for i := chooseVector(out, cond, then, otherwise); i < len(out); i++ {
		out[i] = otherwise[i] + (then[i]-otherwise[i])*arith.Truth(cond[i] != 0)
	}
}
