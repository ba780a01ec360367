// Package self starts this executable again in a small role, so that hop needs no other program
// beside it. Roles are taken while packages are initialised, so a test binary can play them too.
package self

import (
	"os"
	"runtime"
)

// A Role is the first argument that selects it. No command or flag looks like one.
type Role string

// Path returns the path of this executable, or "" if the system does not say.
func Path() string {
	if runtime.GOOS == "linux" {
		return "/proc/self/exe" // it still works after an upgrade has replaced the file
	}
	path, _ := os.Executable()
	return path
}

// Argv returns the command that plays a role.
func (r Role) Argv(args ...string) []string { return append([]string{Path(), string(r)}, args...) }

// Play calls main and exits, if this process was started for the role. It belongs in an init function.
func (r Role) Play(main func(args []string) error) {
	if len(os.Args) < 2 || os.Args[1] != string(r) {
		return
	}
	if err := main(os.Args[2:]); err != nil {
		os.Stderr.WriteString(string(r) + ": " + err.Error() + "\n")
		os.Exit(125)
	}
	os.Exit(0)
}
