package arith

import "math"

// A Line is the function v -> Mul*v + Add, over the unbounded integers.
type Line struct{ Mul, Add int64 }

// At returns the line's value at v. The caller knows that the value fits,
// which makes a wrap in the product harmless.
func (l Line) At(v int64) int64 { return l.Mul*v + l.Add }

// Into returns the part of r that the line maps into target.
func (l Line) Into(target, r Range) Range {
	// A step of one, far from overflow, is the usual case, and is asked about for every cell.
	if l.Mul == 1 && Abs(l.Add)|Abs(target.Lo)|Abs(target.Hi) < 1<<62 {
		return r.Meet(Range{target.Lo - l.Add, target.Hi - l.Add})
	}
	return l.AtMost(target.Hi, l.AtLeast(target.Lo, r))
}

// AtLeast returns the part of r where the line is at least bound.
func (l Line) AtLeast(bound int64, r Range) Range {
	if l.Mul == 0 {
		return keepIf(l.Add >= bound, r)
	}
	return l.cut(bound, r, l.Mul > 0)
}

// AtMost returns the part of r where the line is at most bound.
func (l Line) AtMost(bound int64, r Range) Range {
	if l.Mul == 0 {
		return keepIf(l.Add <= bound, r)
	}
	return l.cut(bound, r, l.Mul < 0)
}

// cut returns the part of r on one side of the point where the line is y.
func (l Line) cut(y int64, r Range, keepAbove bool) Range {
	v, fits := l.Solve(y, keepAbove)
	switch {
	case !fits: // the point is beyond one end of int64, so all of r is on one side of it
		return keepIf(keepAbove == (v < 0), r)
	case keepAbove:
		return Range{max(r.Lo, v), r.Hi}
	}
	return Range{r.Lo, min(r.Hi, v)}
}

// Solve returns (y-Add)/Mul, rounded up or down. If that does not fit, it
// returns the nearest value that does, and false. Mul is not 0.
func (l Line) Solve(y int64, roundUp bool) (int64, bool) {
	// The difference may not fit in an int64, so its size and its sign are kept apart.
	size := Distance(y, l.Add)
	divisor := Abs(l.Mul)
	negative := (y < l.Add) != (l.Mul < 0)
	if divisor > 1 {
		inexact := size%divisor != 0
		size /= divisor
		if inexact && roundUp != negative {
			size++
		}
	}
	if negative {
		return -int64(min(size, 1<<63)), size <= 1<<63
	}
	return int64(min(size, math.MaxInt64)), size <= math.MaxInt64
}

func keepIf(keep bool, r Range) Range {
	if keep {
		return r
	}
	return None
}
