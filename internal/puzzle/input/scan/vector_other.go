//go:build !amd64 || purego

package scan

// scanVector does not run where there is no assembly.
func scanVector([]byte, int, []int32) Result[int32] { return Result[int32]{} }
