//go:build !windows

package cli

import "os"

// Outside Windows every terminal acts on colour codes.
func enableEscapes(*os.File) bool { return true }
