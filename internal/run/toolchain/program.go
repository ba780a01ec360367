// Package toolchain turns a learner's source file, or any command, into a runner.Runner.
//
// Build reads the source just enough to tell a function from a whole program (source.go, inspect.go), and
// hands a builder to its Language. That finds its tools (tools.go), compiles in a temporary folder, and sets
// the command to run. A function is called by a harness (function.go), and a language that is slow to start
// may be kept warm (warm.go). To add a language, write a file like ruby.go, and list it in Languages.
package toolchain

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/run/confine"
	"github.com/hopline/hopline/internal/run/process"
	"github.com/hopline/hopline/internal/run/runner"
)

// A Program is ready to run.
type Program struct {
	task     Task
	traits   runner.Traits
	language *Language // nil for a command

	argv, env   []string
	temp        string         // its own folder
	confinement *confine.Rules // of its runs; nil for none
	renames     []string       // in pairs: what its messages would say, and what the user should read
	overhead    int64          // memory that the runtime may use besides the limit

	reopensStdin bool // so the offset of standard input tells nothing
	needsLengths bool // its harness cannot tell how long a returned list is
	warm         *warmPool
	sanitized    func(context.Context) ([]string, error) // its argv, built on first use
}

// Build builds a source in a temporary folder, which Close removes. The language
// comes from the extension of path.
func Build(ctx context.Context, path string, source []byte, task Task) (*Program, error) {
	l := LanguageOf(path)
	if l == nil {
		return nil, unknownLanguage(path)
	}
	if task.Function != nil {
		source = submitted(source)
	}
	p, err := build(ctx, l, path, source, task)
	if isCompileError(err) {
		return nil, cmp.Or(l.verify(ctx, task), err)
	}
	return p, err
}

func build(ctx context.Context, l *Language, path string, saved []byte, task Task) (*Program, error) {
	p, err := newProgram(l, task)
	if err != nil {
		return nil, err
	}
	p.language = l
	b := &builder{ctx: ctx, Program: p, path: path, saved: saved, source: l.read(charset.Decode(saved))}
	b.stack = process.AllowStack(task.Limits.Memory)
	b.inspect()
	buildErr := l.build(b)
	if err := cmp.Or(b.saveErr, buildErr); err != nil {
		p.Close()
		return nil, err
	}
	p.confinement = b.rules()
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
	return &Program{
		task:   task,
		traits: runner.Traits{Language: l.Name, Limits: l.Allow(task.Limits), Confinement: task.Confinement()},
		temp:   temp,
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
	return p.language.verify(ctx, p.task)
}

// Close ends whatever is still running, and removes the temporary folder.
func (p *Program) Close() {
	p.warm.close()
	// Windows holds a program's files for a moment after it ends.
	for tries := 0; os.RemoveAll(p.temp) != nil && tries < 20; tries++ {
		time.Sleep(50 * time.Millisecond)
	}
}

// forUser returns a message of a compiler or a program, in UTF-8 and with the user's own file name.
func (p *Program) forUser(message string) string {
	if message == "" {
		return ""
	}
	message = strings.NewReplacer(p.renames...).Replace(decoded(message))
	return strings.ReplaceAll(message, p.temp+string(filepath.Separator), "")
}
