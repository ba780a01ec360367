package toolchain

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/run/process"
	"github.com/hopline/hopline/internal/run/runner"
)

// buildTime is many times what the slowest compiler needs for one file.
const buildTime = 3 * time.Minute

// A builder holds what a language needs to fill in a Program.
type builder struct {
	*Program
	ctx    context.Context
	path   string // as the user gave it
	source []byte
	text   string // the source, decoded
	code   string // the same, without its comments
	stack  int64  // the bytes of stack that the system gives a program; 0 if it does not say

	function string // the one to call; empty for a whole program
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

// A MissingError is the cause of the error for a toolchain that is not installed.
type MissingError struct{ What i18n.Text }

func (e *MissingError) Error() string { return e.What.String() }

func (b *builder) missing(names ...string) error {
	what := i18n.T("judging %s needs %s, which is not on the PATH", "%s 채점에 필요한 %s이(가) PATH에 없습니다",
		b.traits.Language, i18n.Text{En: strings.Join(names, " or "), Ko: strings.Join(names, " 또는 ")})
	err := fault.New(fault.Toolchain, "%s; install it, or give the command to run after --",
		"%s. 설치하거나, -- 뒤에 실행할 명령을 적으세요", what)
	err.Cause = &MissingError{what}
	return err
}

// save writes a file in the temporary folder, and returns its path.
func (b *builder) save(name, content string) (string, error) {
	path := filepath.Join(b.temp, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	return path, os.WriteFile(path, []byte(content), 0o600)
}

// saveHarness copies one of our own files to a folder that no name of the user's can collide with.
func (b *builder) saveHarness(name string) (string, error) { return b.save("hop/"+name, harness(name)) }

func harness(name string) string {
	content, _ := harnesses.ReadFile("harness/" + name) // it is embedded
	return string(content)
}

func (b *builder) name() string { return filepath.Base(b.path) }

// home returns the folder of the user's file, where its includes and imports are.
func (b *builder) home() string {
	dir, _ := filepath.Abs(filepath.Dir(b.path)) // without a current folder there is nothing to find
	return dir
}

// executable returns the path of a native program, and the name to build it under. The
// name is relative and ASCII, since some linkers on Windows refuse any other.
func (b *builder) executable(name string) (path, relative string) {
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	return filepath.Join(b.temp, name), name
}

// run runs a build step in the temporary folder, and returns its standard output. If it
// fails, the source is taken to be at fault.
func (b *builder) run(argv ...string) (string, error) {
	env := b.env
	if runtime.GOOS == "windows" {
		env = slices.Concat(env, []string{"TMP=.", "TEMP=.", "TMPDIR=."})
	}
	outcome, err := process.Run(
		b.ctx,
		process.Spec{Argv: argv, Dir: b.temp, Env: env, Time: buildTime, Output: 1 << 20},
	)
	switch {
	case b.ctx.Err() != nil:
		return "", b.ctx.Err()
	case err != nil:
		return "", broken(b.traits.Language, err.Error())
	case outcome.Exceeded == runner.Time:
		return "", &CompileError{fmt.Sprintf("the build did not end in %v / 빌드가 %[1]v 안에 끝나지 않았습니다", buildTime)}
	case outcome.Failure != "" || outcome.Exceeded != runner.None:
		return "", &CompileError{b.names.Replace(decoded(outcome.Stdout + outcome.Stderr))}
	}
	return outcome.Stdout, nil
}

func (b *builder) passes(argv ...string) bool {
	_, err := b.run(argv...)
	return err == nil
}
