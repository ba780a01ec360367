//go:build !amd64 || purego

package input

// scanVector leaves everything to scanPortable where there is no vector scanner.
func scanVector([]byte, int, []int32) scanned[int32] { return scanned[int32]{} }
