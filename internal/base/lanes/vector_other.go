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

func pairVector(out, a, b []int64, p Pairing) int                   { return 0 }
func chooseVector(out, cond, then, otherwise []int64) int           { return 0 }
func chooseByWordVector(out []int64, word uint64, a, b []int64) int { return 0 }
func withinVector(a []int64, lo int64, width uint64) (int, uint64)  { return 0, 0 }
func wordEqualVector(a, b []int64) (int, uint64)                    { return 0, 0 }
func wordLessVector(a, b []int64) (int, uint64)                     { return 0, 0 }
