package kernel

import (
	"math/bits"
	"slices"
)

// Dominance has for each state the set of those that it dominates, itself among them. One state dominates another
// if, whatever move the other makes, it can make the same one into a state that dominates the other's: having
// broken fewer walls, for one. A cell that has been entered in a state need not be entered later in one that it dominates.
type Dominance []uint64

// NewDominance finds the largest such relation, by striking out the pairs that fail until none does.
func NewDominance(states int, transitions []Transition) Dominance {
	d := make(Dominance, states)
	for s := range d {
		d[s] = ^uint64(0) >> (64 - states)
	}
	var moves [][]uint64 // for each different effect, the states that each state leads to
	for _, group := range groupTransitions(transitions) {
		for i, effect := range group.byClass {
			if !slices.ContainsFunc(group.byClass[:i], effect.equal) {
				moves = append(moves, effect.table(states))
			}
		}
	}
	for hasChanged := true; hasChanged; {
		hasChanged = false
		for _, after := range moves {
			for s := range d {
				failed := d.outrun(s, after)
				d[s] &^= failed
				hasChanged = hasChanged || failed != 0
			}
		}
	}
	return d
}

// outrun returns those that s is still thought to dominate, and whose move it cannot match.
func (d Dominance) outrun(s int, after []uint64) (failed uint64) {
	var matched uint64
	for rest := after[s]; rest != 0; rest &= rest - 1 {
		matched |= d[bits.TrailingZeros64(rest)]
	}
	for rest := d[s]; rest != 0; rest &= rest - 1 {
		if t := bits.TrailingZeros64(rest); after[t]&^matched != 0 {
			failed |= 1 << t
		}
	}
	return failed
}

// Chains splits the states into chains, in which each dominates the next, and returns how many it took.
// That bounds the states in which a cell is worth entering at one time.
func (d Dominance) Chains() (chains int) {
	for left := ^uint64(0) >> (64 - len(d)); left != 0; chains++ {
		for allowed := left; allowed != 0; {
			best := bits.TrailingZeros64(allowed)
			for rest := allowed; rest != 0; rest &= rest - 1 {
				if s := bits.TrailingZeros64(rest); bits.OnesCount64(d[s]) > bits.OnesCount64(d[best]) {
					best = s
				}
			}
			left &^= 1 << best
			allowed = left & d[best]
		}
	}
	return chains
}

// betters returns the states that dominate s, and that it does not dominate.
func (d Dominance) betters(s int) (states uint64) {
	for t, dominated := range d {
		states |= dominated >> s & 1 << t
	}
	return states &^ d[s]
}
