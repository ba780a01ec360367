//go:build !amd64 || purego

package input

import "github.com/hopline/hopline/internal/arith"

// scanVector leaves everything to scanPortable where there is no vector scanner.
func scanVector([]byte, int, []int32) (n, length int, extent arith.Range) {
	return 0, 0, arith.None
}
