//go:build !amd64 || purego

package array

// Without vector instructions, the callers' own loops do all the work.

func extentVector([]int32) (done int, least, greatest int32)       { return 0, 0, 0 }
func convertVector[S Element]([]S, []int32) (done int)             { return 0 }
func translateVector([]uint8, *Array, int, *[256]uint8) (done int) { return 0 }
