// Package toolchain turns a learner's source file, or any command, into something
// that can be run on an input.
package toolchain

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge/process"
)

// Limits are what one run may use.
type Limits struct {
	Time   time.Duration
	Memory int64
}

// A Program is ready to run. Goroutines may run it at once.
type Program struct {
	Language string // empty for a command of no known language
	Limits   Limits // the puzzle's, with the language's allowance

	argv, env []string
	temp      string
	inPlace   bool  // run in the user's folder
	overhead  int64 // memory that the runtime may use besides Limits.Memory
}

// A CompileError is a source that does not build.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return "the program does not compile" }

// Build builds a source in a temporary folder, which Close removes. The
// language comes from the extension of path.
func Build(ctx context.Context, path string, source []byte, limits Limits) (*Program, error) {
	extension := strings.ToLower(filepath.Ext(path))
	i := slices.IndexFunc(languages, func(l language) bool { return slices.Contains(l.extensions, extension) })
	if i < 0 {
		return nil, fmt.Errorf("%s is not a source file in Python, C, C++, Java, JavaScript, Go, Rust or Kotlin; to run it as it is, put it after --", term.Safe(path))
	}
	p, err := newProgram(languages[i], limits)
	if err != nil {
		return nil, err
	}
	b := &builder{ctx: ctx, Program: p, path: path, source: source, stack: process.AllowStack(limits.Memory)}
	if err := languages[i].build(b); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// Command returns a program that runs argv in the current folder. It gets a
// language's allowance if argv starts with that language's interpreter.
func Command(argv []string, limits Limits) (*Program, error) {
	if _, err := exec.LookPath(argv[0]); err != nil {
		return nil, fmt.Errorf("cannot run %s: there is no such program, or it is not executable", term.Quote(argv[0]))
	}
	l := language{allow: asGiven}
	name := strings.TrimRight(strings.TrimSuffix(strings.ToLower(filepath.Base(argv[0])), ".exe"), "0123456789.")
	if i := slices.IndexFunc(languages, func(l language) bool { return slices.Contains(l.interpreters, name) }); i >= 0 {
		l = languages[i]
	}
	p, err := newProgram(l, limits)
	if err == nil {
		process.AllowStack(limits.Memory)
		p.argv, p.inPlace = argv, true
	}
	return p, err
}

func newProgram(l language, limits Limits) (*Program, error) {
	temp, err := os.MkdirTemp("", "hop-")
	if err == nil {
		temp, err = filepath.Abs(temp)
	}
	// What a killed compiler or program leaves in its temporary folder is then ours to remove.
	env := []string{"TMPDIR=" + temp, "TMP=" + temp, "TEMP=" + temp}
	return &Program{Language: l.name, Limits: l.allow(limits), temp: temp, env: env}, err
}

// Close ends whatever is still running, and removes the temporary folder.
func (p *Program) Close() {
	process.EndStrays()
	os.RemoveAll(p.temp)
}

// A Run is one input for a program.
type Run struct {
	Input  string
	Time   time.Duration
	Output int // the most bytes
	// StdinOnly hides input.txt, which a built program otherwise finds in its
	// folder, since many read that on their author's machine.
	StdinOnly bool
}

// Run runs the program once, with the input as a file on standard input.
func (p *Program) Run(ctx context.Context, run Run) (process.Result, error) {
	dir, err := os.MkdirTemp(p.temp, "run-")
	if err != nil {
		return process.Result{}, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "input.txt")
	if run.StdinOnly {
		path = filepath.Join(dir, "stdin")
	}
	if err := os.WriteFile(path, []byte(run.Input), 0o600); err != nil {
		return process.Result{}, err
	}
	stdin, err := os.Open(path)
	if err != nil {
		return process.Result{}, err
	}
	defer stdin.Close()
	spec := process.Spec{Argv: p.argv, Dir: dir, Env: p.env, Stdin: stdin, Time: run.Time, Memory: p.Limits.Memory + p.overhead, Output: run.Output}
	if p.inPlace {
		spec.Dir = ""
	}
	result, err := process.Run(ctx, spec)
	result.Stderr = p.withoutTemp(result.Stderr)
	if result.Failure != "" && slices.ContainsFunc(outOfMemory, func(s string) bool { return strings.Contains(result.Stderr, s) }) {
		result.Exceeded = process.Memory
	}
	return result, err
}

// outOfMemory is how runtimes say that an allocation failed.
var outOfMemory = []string{"OutOfMemoryError", "MemoryError", "std::bad_alloc", "heap out of memory", "runtime: out of memory", "memory allocation of"}

// MayReadFile reports whether the program is offered input.txt.
func (p *Program) MayReadFile() bool { return !p.inPlace }

func (p *Program) withoutTemp(s string) string {
	return strings.ReplaceAll(s, p.temp+string(filepath.Separator), "")
}
