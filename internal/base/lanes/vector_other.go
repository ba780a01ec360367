//go:build !amd64 || purego

package lanes

// Without vector instructions, the callers' own loops do all the work.

func addVector(_, _, _ []int64, _ int64) int  { return 0 }
func plusVector(_, _ []int64, _, _ int64) int { return 0 }
func rampVector(_ []int64, _, _ int64) int    { return 0 }
func absVector(_, _ []int64) int              { return 0 }
func lowerVector(_, _ []int64, _ int64) int   { return 0 }
func widenVector[T any]([]int64, []T) int     { return 0 }
