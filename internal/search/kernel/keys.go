package kernel

import "math"

// Keys make both kinds of bottleneck one: the best route is that whose greatest key is least, and a route with no
// moves has the key 0. For a least maximum, Top is 0 and a key is the price. For a greatest minimum, a key
// is Top less the price. Top is then above every price, or else is MaxInt64, so that the key 0 means MaxInt64.
type Keys struct{ Top uint64 }

// Key returns the key of a price.
func (k Keys) Key(price uint64) uint64 {
	if k.Top == 0 {
		return price
	}
	return k.Top - price
}

// Cost returns the cost of a route with the given key. MaxUint64, for no route, stays as it is.
func (k Keys) Cost(key uint64) uint64 {
	switch {
	case k.Top == 0 || key == math.MaxUint64:
		return key
	case key == 0:
		return math.MaxInt64
	}
	return k.Top - key
}
