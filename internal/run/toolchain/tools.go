package toolchain

import (
	"errors"
	"os/exec"
	"strings"

	"github.com/hopline/hopline/internal/run/confine"
)

// find returns the first of the named tools that is installed.
func (b *builder) find(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return b.use(path), nil
		}
	}
	return "", b.language.missing(names...)
}

// use keeps a tool's installation readable, and returns the tool.
func (b *builder) use(path string) string {
	b.tools = append(b.tools, confine.Installation(path)...)
	return path
}

// ask returns the lines that a tool prints about itself. It is not confined, since a version manager reads
// its settings in the user's home, and so it must never be given the source.
func (b *builder) ask(argv ...string) ([]string, error) {
	outcome, err := b.runTool(nil, argv)
	if failure, ok := errors.AsType[*CompileError](err); ok {
		return nil, b.language.broken(failure.Output)
	}
	said := strings.ReplaceAll(decoded(outcome.Stdout), "\r", "")
	return strings.Split(strings.TrimSpace(said), "\n"), err
}

// findInterpreter finds a tool, and asks it for its real path, which it must print last. A version
// manager's shim takes longer to start than most programs run, and would not work confined.
func (b *builder) findInterpreter(names []string, question ...string) (string, error) {
	for _, name := range names {
		shim, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		lines, err := b.ask(append([]string{shim}, question...)...)
		if err != nil {
			return "", err
		}
		return b.find(lines[len(lines)-1], shim)
	}
	return "", b.language.missing(names...)
}
