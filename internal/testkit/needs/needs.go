// Package needs lets a test depend on another program.
package needs

import (
	"os"
	"os/exec"
	"testing"
)

// Program returns the path of the first of the named programs that is installed.
// Without one the test is skipped, or fails if CI is set.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, names[0]+" is not installed")
	return ""
}

// Missing skips the test, or fails it if CI is set.
func Missing(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

// Unemulated skips a test under Wine, which reports no memory. CI sets HOP_WINE there.
func Unemulated(t testing.TB) {
	t.Helper()
	if os.Getenv("HOP_WINE") != "" {
		t.Skip("Wine does not report a process's memory")
	}
}
