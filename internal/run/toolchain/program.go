// Package toolchain turns a learner's source file, or any command, into a
// runner.Runner. Each language's file says how it is built, how a function in it is
// called, and how it is kept warm.
package toolchain

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/run/process"
	"github.com/hopline/hopline/internal/run/runner"
)

// A Program is ready to run.
type Program struct {
	traits   runner.Traits
	language *Language // nil for a command

	argv, env []string
	temp      string
	names     *strings.Replacer // from the paths that it was built under, to the user's own
	overhead  int64             // memory that the runtime may use besides the limit
	joint     string            // for the list that a function returns

	reopensStdin bool // so the offset of standard input tells nothing
	warm         *warmPool
	sanitized    func(context.Context) ([]string, error) // its argv, built on first use
}

// A CompileError is a source that does not build.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return "the program does not compile" }

// Build builds a source in a temporary folder, which Close removes. The language
// comes from the extension of path.
func Build(ctx context.Context, path string, source []byte, task Task) (*Program, error) {
	l := LanguageOf(path)
	if l == nil {
		return nil, unknownLanguage(path)
	}
	p, err := build(ctx, l, path, source, task)
	if _, failed := errors.AsType[*CompileError](err); failed {
		return nil, cmp.Or(l.verify(ctx), err)
	}
	return p, err
}

func build(ctx context.Context, l *Language, path string, source []byte, task Task) (*Program, error) {
	p, err := newProgram(l, task)
	if err != nil {
		return nil, err
	}
	p.language = l
	b := &builder{ctx: ctx, Program: p, path: path, source: source, text: charset.Decode(source)}
	b.stack = process.AllowStack(task.Limits.Memory)
	b.inspect(task.Function)
	if err := l.build(b); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// Command returns a program that runs argv in the current folder. It gets a
// language's allowance if argv starts with that language's interpreter.
func Command(argv []string, task Task) (*Program, error) {
	path, err := exec.LookPath(argv[0])
	if errors.Is(err, exec.ErrDot) { // the user named it, and Windows's shell would run it
		path, err = filepath.Abs(path)
		argv = append([]string{path}, argv[1:]...)
	}
	if err != nil {
		return nil, fault.New(fault.Toolchain, "cannot run %s: there is no such program, or it is not executable",
			"%s을(를) 실행할 수 없습니다. 그런 프로그램이 없거나 실행 파일이 아닙니다", term.Quote(argv[0]))
	}
	l := &Language{}
	name := strings.TrimRight(strings.TrimSuffix(strings.ToLower(filepath.Base(argv[0])), ".exe"), "0123456789.")
	for _, known := range Languages() {
		if slices.Contains(known.interpreters, name) {
			l = known
		}
	}
	p, err := newProgram(l, task)
	if err != nil {
		return nil, err
	}
	process.AllowStack(task.Limits.Memory)
	p.argv, p.reopensStdin = argv, l.Name == "JavaScript"
	return p, nil
}

func newProgram(l *Language, task Task) (*Program, error) {
	temp, err := os.MkdirTemp("", "hop-")
	if err != nil {
		return nil, fault.Wrap(err, "cannot make a temporary folder: %s", "임시 폴더를 만들 수 없습니다: %s")
	}
	// Programs report the folder's real path, and on macOS /var is a link.
	if real, err := filepath.EvalSymlinks(temp); err == nil {
		temp = real
	}
	temp, err = filepath.Abs(temp)
	limits := l.Allow(task.Limits)
	return &Program{
		traits: runner.Traits{Language: l.Name, Limits: limits, Confinement: runner.Confinement{Asked: task.Confine}},
		temp:   temp,
		names:  strings.NewReplacer(temp+string(filepath.Separator), ""),
		// What a killed compiler or program leaves in its temporary folder is then ours to remove.
		env: []string{"TMPDIR=" + temp, "TMP=" + temp, "TEMP=" + temp},
	}, err
}

// Traits returns what is known about the program.
func (p *Program) Traits() runner.Traits { return p.traits }

// Verify builds and runs a trivial program in the same language.
func (p *Program) Verify(ctx context.Context) error {
	if p.language == nil {
		return nil
	}
	return p.language.verify(ctx)
}

// Close ends whatever is still running, and removes the temporary folder.
func (p *Program) Close() {
	p.warm.close()
	// Windows holds a program's files for a moment after it ends.
	for tries := 0; os.RemoveAll(p.temp) != nil && tries < 20; tries++ {
		time.Sleep(50 * time.Millisecond)
	}
}
