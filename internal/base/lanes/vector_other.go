//go:build !amd64 || purego

package lanes

// Without vector instructions, the callers' own loops do all the work.

func addVector(_, _, _ []int64, _ int64) int  { return 0 }
func plusVector(_, _ []int64, _, _ int64) int { return 0 }
func rampVector(_ []int64, _, _ int64) int    { return 0 }
func absVector(_, _ []int64) int              { return 0 }
func lowerVector(_, _ []int64, _ int64) int   { return 0 }
func widenVector[T any]([]int64, []T) int     { return 0 }

func lowerByDistanceVector(out, a []int64, c, from int64) int { return 0 }
func timesVector(out, a []int64, c int64) int                 { return 0 }
func equalVector(out, a []int64, c, flip int64) int           { return 0 }
func quotientVector(out, a []int64, d Divisor) int            { return 0 }
func remainderVector(out, a []int64, d Divisor) int           { return 0 }
func orVector(out, a []uint64) int                            { return 0 }

func keepVector([]uint8, []int64, int64, uint64) (n int, keptAll bool) { return 0, true }
