//go:build !purego

package lanes

import "math"

func pairVector(out, a, b []int64, p Pairing) int {
	n := WholeGroups(len(out), group)
	if n > 0 {
		pairAVX2(&out[0], &a[0], n, &b[0], p)
	}
	return n
}

func chooseVector(out, cond, then, otherwise []int64) int {
	n := WholeGroups(len(out), group)
	if n > 0 {
		chooseAVX2(&out[0], &cond[0], n, &then[0], &otherwise[0])
	}
	return n
}

func withinVector(a []int64, lo int64, width uint64) (n int, word uint64) {
	n = WholeGroups(len(a), group)
	if n > 0 { // as in keepVector, both sides have their top bits flipped
		word = outsideAVX2(&a[0], n, lo^math.MinInt64, int64(width)^math.MinInt64) ^ (1<<n - 1)
	}
	return n, word
}

func wordEqualVector(a, b []int64) (n int, word uint64) {
	n = WholeGroups(len(a), group)
	if n > 0 {
		word = wordEqualAVX2(&a[0], n, &b[0])
	}
	return n, word
}

func wordLessVector(a, b []int64) (n int, word uint64) {
	n = WholeGroups(len(a), group)
	if n > 0 {
		word = wordGreaterAVX2(&b[0], n, &a[0])
	}
	return n, word
}

func chooseByWordVector(out []int64, word uint64, then, otherwise []int64) int {
	n := WholeGroups(len(out), group)
	if n > 0 {
		chooseByWordAVX2(&out[0], &then[0], n, &otherwise[0], word, &toSign)
	}
	return n
}

// toSign are the shifts that bring the bits of a group to the signs of its lanes.
var toSign = [group]int64{63, 62, 61, 60}

//go:noescape
func pairAVX2(out, in *int64, n int, other *int64, pairing Pairing)

//go:noescape
func chooseAVX2(out, in *int64, n int, then, otherwise *int64)

//go:noescape
func chooseByWordAVX2(out, in *int64, n int, otherwise *int64, word uint64, shifts *[group]int64)

//go:noescape
func outsideAVX2(in *int64, n int, lo, width int64) (word uint64)

//go:noescape
func wordEqualAVX2(in *int64, n int, other *int64) (word uint64)

//go:noescape
func wordGreaterAVX2(in *int64, n int, other *int64) (word uint64)
