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

// elementGap is what a function's harness writes between the elements of a list.
const elementGap = "\x1f"

// Run runs the program once.
func (p *Program) Run(ctx context.Context, job runner.Job) (outcome runner.Outcome, err error) {
	done := false
	if job.Mode == runner.Warm {
		outcome, done = p.warm.run(ctx, job)
	}
	if !done {
		outcome, err = p.runFresh(ctx, job)
	}
	if p.traits.IsFunction {
		outcome.Stdout = strings.ReplaceAll(outcome.Stdout, elementGap, p.joint)
	}
	outcome.Stdout, outcome.Stderr = decoded(outcome.Stdout), p.names.Replace(decoded(outcome.Stderr))
	says := func(s string) bool { return strings.Contains(outcome.Stderr, s) }
	if outcome.Failure != "" && slices.ContainsFunc(outOfMemory, says) {
		outcome.Exceeded = runner.Memory
	}
	return outcome, cmp.Or(ctx.Err(), err)
}

// outOfMemory is how runtimes say that an allocation failed.
var outOfMemory = []string{
	"OutOfMemoryError", "MemoryError", "std::bad_alloc", "heap out of memory", "runtime: out of memory",
	"memory allocation of",
}

// decoded returns text in UTF-8. On Windows, programs write in the system's code page.
func decoded(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	return charset.Decode([]byte(text))
}

// runFresh starts a process, with the input as a file on standard input.
func (p *Program) runFresh(ctx context.Context, job runner.Job) (outcome runner.Outcome, err error) {
	spec := process.Spec{
		Argv: p.argv, Env: p.env, Time: job.Time, Memory: p.traits.Limits.Memory + p.overhead, Output: job.Output,
	}
	if job.Mode == runner.Sanitized {
		if p.sanitized == nil {
			return outcome, errors.ErrUnsupported
		}
		spec.Argv, err = p.sanitized(ctx)
		spec.Env, spec.Memory = slices.Concat(p.env, sanitizerOptions), 4*spec.Memory+1<<30
		if err != nil {
			return outcome, err
		}
	}
	dir, err := os.MkdirTemp(p.temp, "run-")
	if err != nil {
		return outcome, err
	}
	defer os.RemoveAll(dir)
	if p.language != nil {
		spec.Dir = dir
	}
	name := inputFile
	if job.Mode == runner.StdinOnly {
		name = "stdin"
	}
	if err := os.WriteFile(filepath.Join(dir, name), []byte(job.Input), 0o600); err != nil {
		return outcome, err
	}
	spec.Stdin, err = os.Open(filepath.Join(dir, name))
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
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.Name() != name && entry.Name() != "core" {
			outcome.Wrote = append(outcome.Wrote, entry.Name())
		}
	}
	return outcome, err
}
