// Package scratch keeps tests out of the user's own folders.
package scratch

import (
	"os"
	"path/filepath"
)

// WithCache runs a package's tests with an empty cache and record of their own, and returns their exit status.
func WithCache(run func() int) int {
	dir, err := os.MkdirTemp("", "hop-cache-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	os.Setenv("HOP_CACHE", dir)
	os.Setenv("HOP_SOLVED", filepath.Join(dir, "solved"))
	return run()
}
