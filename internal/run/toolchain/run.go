package toolchain

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/run/process"
	"github.com/hopline/hopline/internal/run/runner"
)

// inputFile is what a built program finds its input as, besides standard input, since
// many read that on their author's machine.
const inputFile = "input.txt"

// Run runs the program once.
func (p *Program) Run(ctx context.Context, job runner.Job) (outcome runner.Outcome, err error) {
	done := false
	if job.Mode == runner.Warm && p.warm != nil {
		outcome, done = p.runWarm(ctx, job)
	}
	if !done {
		outcome, err = p.runFresh(ctx, job)
	}
	outcome.Stdout = decoded(outcome.Stdout)
	outcome.Stderr = p.forUser(outcome.Stderr)
	says := func(s string) bool { return strings.Contains(outcome.Stderr, s) }
	if outcome.Failure != "" && slices.ContainsFunc(outOfMemory, says) {
		outcome.Exceeded = runner.Memory
	}
	return outcome, cmp.Or(ctx.Err(), err)
}

// outOfMemory is how runtimes say that an allocation failed.
var outOfMemory = []string{
	"MemoryError", "std::bad_alloc", "heap out of memory", "runtime: out of memory", "memory allocation of",
	"OutOfMemoryException", "Fatal error: Out of memory",
}

// decoded returns text in UTF-8. On Windows, programs write in the system's code page.
func decoded(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	return charset.Decode([]byte(text))
}

// spec returns how to run a command as this program.
func (p *Program) spec(argv []string) process.Spec {
	return process.Spec{Argv: argv, Env: p.env, Memory: p.traits.Limits.Memory + p.overhead, Confinement: p.confinement}
}

// freshSpec returns how to do a job in a new process.
func (p *Program) freshSpec(ctx context.Context, job runner.Job) (spec process.Spec, err error) {
	spec = p.spec(p.argv)
	spec.Time = job.Time
	spec.Output = job.Output
	spec.MergeOutput = p.traits.IsFunction
	if job.Mode == runner.Sanitized {
		if p.sanitized == nil {
			return spec, errors.ErrUnsupported
		}
		spec.Argv, err = p.sanitized(ctx)
		spec.Env = slices.Concat(p.env, sanitizerOptions)
		spec.Memory = 4*spec.Memory + 1<<30
	}
	if p.needsLengths {
		spec.Argv = slices.Concat(spec.Argv, p.expectedLengths(job.Expected))
	}
	return spec, err
}

// runFresh starts a process in a new folder, with the input as a file on standard input.
func (p *Program) runFresh(ctx context.Context, job runner.Job) (outcome runner.Outcome, err error) {
	spec, err := p.freshSpec(ctx, job)
	if err != nil {
		return outcome, err
	}
	folder, err := os.MkdirTemp(p.temp, "run-")
	if err != nil {
		return outcome, err
	}
	defer os.RemoveAll(folder)
	if p.language != nil {
		spec.Dir = folder
	}
	inputName := inputFile
	if job.Mode == runner.StdinOnly {
		inputName = "stdin"
	}
	spec.Stdin, err = fileOf(filepath.Join(folder, inputName), job.Input)
	if err != nil {
		return outcome, err
	}
	defer spec.Stdin.Close()

	outcome, err = process.Run(ctx, spec)
	if err != nil && ctx.Err() == nil {
		failure := fault.Wrap(err, "cannot start the program: %s", "프로그램을 시작할 수 없습니다: %s")
		failure.Kind = fault.Toolchain
		return outcome, failure
	}
	offset, seekErr := spec.Stdin.Seek(0, io.SeekCurrent) // the program shares it
	outcome.ReadNothing = seekErr == nil && offset == 0 && job.Input != "" && !p.reopensStdin
	if p.traits.IsFunction {
		p.takeResults(folder, job, &outcome)
	}
	outcome.Wrote = filesBesides(folder, inputName, "core")
	return outcome, err
}

// fileOf writes a file, and opens it for reading.
func fileOf(path, content string) (*os.File, error) {
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		return nil, err
	}
	return os.Open(path)
}

func filesBesides(folder string, known ...string) (names []string) {
	entries, _ := os.ReadDir(folder) // the program may have removed it
	for _, entry := range entries {
		if !slices.Contains(known, entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}
