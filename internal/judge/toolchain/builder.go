package toolchain

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/judge/process"
)

// buildTime is many times what the slowest compiler needs for one file.
const buildTime = 3 * time.Minute

// A builder holds what a language needs to fill in a Program.
type builder struct {
	*Program
	ctx    context.Context
	path   string // as the user gave it
	source []byte
	stack  int64 // the bytes of stack that the system gives a program; 0 if it does not say
}

// find returns the first of the named tools that is installed.
func (b *builder) find(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", b.missing(names...)
}

func (b *builder) missing(names ...string) error {
	return &MissingTool{b.Language, names}
}

// A MissingTool is a toolchain that is not installed.
type MissingTool struct {
	Language string
	Names    []string // any one would do
}

func (e *MissingTool) Error() string {
	return fmt.Sprintf("judging %s needs %s, which is not on the PATH; install it, or give the command to run after --", e.Language, strings.Join(e.Names, " or "))
}

// save writes the source to the temporary folder as UTF-8, and returns its path.
func (b *builder) save(name string) (string, error) {
	path := filepath.Join(b.temp, name)
	return path, os.WriteFile(path, []byte(charset.Decode(b.source)), 0o600)
}

// prepare finds a tool and saves the source.
func (b *builder) prepare(name string, tools ...string) (tool, source string, err error) {
	if tool, err = b.find(tools...); err == nil {
		source, err = b.save(name)
	}
	return tool, source, err
}

func (b *builder) name() string { return filepath.Base(b.path) }

// home returns the folder of the user's file, where its includes and imports are.
func (b *builder) home() string {
	dir, _ := filepath.Abs(filepath.Dir(b.path)) // without a current folder there is nothing to find
	return dir
}

// executable returns where a native program is built, and makes it the one to run.
func (b *builder) executable() string {
	b.argv = []string{filepath.Join(b.temp, "program")}
	if runtime.GOOS == "windows" {
		b.argv[0] += ".exe"
	}
	return b.argv[0]
}

// run runs a build step and returns its standard output. If it fails, the
// source is taken to be at fault.
func (b *builder) run(argv ...string) (string, error) {
	result, err := process.Run(b.ctx, process.Spec{Argv: argv, Dir: b.temp, Env: b.env, Time: buildTime, Output: 1 << 20})
	switch {
	case err != nil:
		return "", err
	case result.Exceeded == process.Time:
		return "", &CompileError{fmt.Sprintf("the build did not end in %v", buildTime)}
	case result.Failure != "" || result.Exceeded != process.None:
		return "", &CompileError{b.withoutTemp(result.Stdout + result.Stderr)}
	}
	return result.Stdout, nil
}

func (b *builder) passes(argv ...string) bool {
	_, err := b.run(argv...)
	return err == nil
}
