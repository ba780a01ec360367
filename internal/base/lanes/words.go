package lanes

import "github.com/hopline/hopline/internal/base/arith"

// This file compares up to 64 lanes into the bits of one word, with the first lane in the lowest.

// WordWithin has a bit for each lane where a - lo, without a sign, is at most width.
func WordWithin(a []int64, lo int64, width uint64) uint64 {
	done, word := withinVector(a, lo, width)
	for i := done; i < len(a); i++ {
		word |= uint64(arith.Truth(uint64(a[i]-lo) <= width)) << (i % 64)
	}
	return word
}

// WordEqual has a bit for each lane where a is b.
func WordEqual(a, b []int64) uint64 {
	b = b[:len(a)]
	done, word := wordEqualVector(a, b)
	for i := done; i < len(a); i++ {
		word |= uint64(arith.Truth(a[i] == b[i])) << (i % 64)
	}
	return word
}

// WordLess has a bit for each lane where a is less than b.
func WordLess(a, b []int64) uint64 {
	b = b[:len(a)]
	done, word := wordLessVector(a, b)
	for i := done; i < len(a); i++ {
		word |= uint64(arith.Truth(a[i] < b[i])) << (i % 64)
	}
	return word
}

// ChooseByWord sets each out to then where a word has its bit, and to otherwise elsewhere.
func ChooseByWord(out []int64, word uint64, then, otherwise []int64) {
	then, otherwise = then[:len(out)], otherwise[:len(out)]
	for i := chooseByWordVector(out, word, then, otherwise); i < len(out); i++ {
		out[i] = otherwise[i] + (then[i]-otherwise[i])*int64(word>>(i%64)&1)
	}
}
