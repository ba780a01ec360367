package arith

import (
	"math/bits"
	"sync"
)

// witnesses make Miller-Rabin exact for every 64-bit number; the first four
// alone do below smallestFourWitnessLiar.
var witnesses = [...]uint64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}

const smallestFourWitnessLiar = 3_215_031_751

// Numbers below sieved are looked up, and not tested.
const sieved = 1 << 15

// composites is the sieve of Eratosthenes, made on first use so that start-up does not pay for it.
var composites = sync.OnceValue(func() *[sieved]bool {
	var isComposite [sieved]bool
	for factor := 2; factor*factor < sieved; factor++ {
		if isComposite[factor] {
			continue
		}
		for multiple := factor * factor; multiple < sieved; multiple += factor {
			isComposite[multiple] = true
		}
	}
	return &isComposite
})

// Prime reports whether v is prime. It may run once a move, so unlike
// big.Int.ProbablyPrime it does not allocate.
func Prime(v int64) bool {
	if v < sieved {
		return v >= 2 && !composites()[v]
	}
	n := uint64(v)
	for _, p := range witnesses {
		if n%p == 0 {
			return n == p
		}
	}
	needed := witnesses[:]
	if n < smallestFourWitnessLiar {
		needed = witnesses[:4]
	}
	for _, w := range needed {
		if provesComposite(w, n) {
			return false
		}
	}
	return true
}

// provesComposite is one round of Miller-Rabin. Let n-1 be d*2^twos with d odd. If n is
// prime, then witness^d is 1, or it becomes -1 in fewer than twos squarings.
func provesComposite(witness, n uint64) bool {
	twos := bits.TrailingZeros64(n - 1)
	x := uint64(1)
	for e := (n - 1) >> twos; e > 0; e >>= 1 {
		if e&1 == 1 {
			x = mulMod(x, witness, n)
		}
		witness = mulMod(witness, witness, n)
	}
	if x == 1 {
		return false
	}
	for range twos {
		if x == n-1 {
			return false
		}
		x = mulMod(x, x, n)
	}
	return true
}

func mulMod(a, b, n uint64) uint64 {
	hi, lo := bits.Mul64(a, b)
	return bits.Rem64(hi, lo, n)
}
