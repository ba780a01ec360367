// Package confine keeps a command from other people's files and from the network.
//
// Linux has Landlock for files and seccomp for sockets. Both bind the process that asks, so the command is
// started through a launcher, which binds itself and then becomes the command. macOS has sandbox-exec.
// Windows has nothing. What holds on this machine is found by trying it: see Held.
package confine

import (
	"os"
	"slices"
	"strings"
)

// Rules say what a command may touch.
type Rules struct {
	Folder   string   // its own, and the only one that it may write in
	Readable []string // the files and folders that it may also read and run, from Readable
	// IsBuild lets it change the permissions of files, as a linker must.
	IsBuild bool
}

// Command returns the command that runs argv under the rules. argv[0] must be a path. Where no
// protection holds, that is argv itself.
func (r *Rules) Command(argv []string) []string {
	if held := Held(); !held.Reading && !held.Writing && !held.Network {
		return argv
	}
	return r.wrap(argv)
}

// Environment returns those of our variables that toolchains need. Any other may hold a secret.
func (r *Rules) Environment() []string {
	if !isSupported {
		return os.Environ()
	}
	needed := []string{
		"PATH", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH",
		"CPLUS_INCLUDE_PATH", "SDKROOT", "DEVELOPER_DIR", "JAVA_HOME", "DOTNET_ROOT", "CONDA_PREFIX",
	}
	kept := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return !slices.Contains(needed, name)
	})
	return append(kept, "HOME="+r.Folder)
}
