package toolchain

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
)

// This file has what the languages share that compile to an executable.

// executable returns the path of a native program, and the name to build it under. The
// name is relative and ASCII, since some linkers on Windows refuse any other.
func (b *builder) executable(name string) (path, relative string) {
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	return filepath.Join(b.temp, name), name
}

// runNatively makes the program an executable, and returns the name to build it under.
func (b *builder) runNatively() (output string) {
	path, output := b.executable("program")
	b.argv = []string{path}
	b.traits.Quick = true
	return output
}

// stackOption returns the linker's option for the stack that the memory limit allows. It is empty on Linux,
// where the stack is set as a program starts. askTarget is a command that names what the compiler builds for.
func (b *builder) stackOption(askTarget ...string) string {
	const mostOnAppleSilicon = 512 << 20
	size := b.traits.Limits.Memory
	switch runtime.GOOS {
	case "darwin":
		return fmt.Sprintf("-stack_size,%#x", min(size, mostOnAppleSilicon))
	case "windows":
		if target, _ := b.ask(askTarget...); strings.Contains(strings.Join(target, " "), "msvc") {
			return fmt.Sprint("/STACK:", size)
		}
		return fmt.Sprint("--stack,", size)
	}
	return ""
}
