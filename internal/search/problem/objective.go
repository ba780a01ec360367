package problem

import "github.com/hopline/hopline/internal/puzzle/syntax"

// An Objective says how the prices of a route make its cost, and which cost is best.
type Objective uint8

// The objectives.
const (
	LeastSum       = Objective(syntax.LeastSum)       // the default
	LeastSignedSum = Objective(syntax.LeastSignedSum) // `minimize signed sum`
	GreatestSum    = Objective(syntax.GreatestSum)    // `maximize sum`
	LeastMax       = Objective(syntax.LeastMax)       // `minimize max`; a route with no moves costs 0
	GreatestMin    = Objective(syntax.GreatestMin)    // `maximize min`; a route with no moves costs MaxInt64
)

// IsSigned reports whether the objective is a sum of prices of any sign. Every Cost of such
// a problem holds the bits of an int64, and must be converted before it is added or compared.
func (o Objective) IsSigned() bool { return o == LeastSignedSum || o == GreatestSum }

// IsBottleneck reports whether a route costs what its worst move does.
func (o Objective) IsBottleneck() bool { return o == LeastMax || o == GreatestMin }

// Maximizes reports whether the greatest cost is best.
func (o Objective) Maximizes() bool { return o == GreatestSum || o == GreatestMin }

// Prefers reports whether a price or cost is strictly better than another. Neither is Unreached.
func (o Objective) Prefers(a, b Cost) bool {
	if o.Maximizes() {
		a, b = b, a
	}
	if o.IsSigned() {
		return int64(a) < int64(b)
	}
	return a < b
}
