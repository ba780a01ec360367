package arith

var powersOfTen = [...]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9,
	1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19}

// Digits returns how many decimal digits |v| has; 1 for 0.
func Digits(v int64) int64 {
	magnitude := Abs(v)
	n := 1
	for magnitude >= powersOfTen[n] {
		n++
	}
	return int64(n)
}

// Digit returns decimal digit i of |v|, the units being 0. i is not negative.
func Digit(v, i int64) int64 {
	if i >= int64(len(powersOfTen)) {
		return 0
	}
	return int64(Abs(v) / powersOfTen[i] % 10)
}
