package toolchain

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/hopline/hopline/internal/run/confine"
	"github.com/hopline/hopline/internal/run/process"
	"github.com/hopline/hopline/internal/run/runner"
)

// buildTime is many times what the slowest compiler needs for one file.
const buildTime = 3 * time.Minute

// A builder holds what a language needs to fill in a Program.
type builder struct {
	*Program
	source
	ctx   context.Context
	path  string // as the user gave it
	saved []byte // the source before it was decoded
	stack int64  // the bytes of stack that the system gives a program; 0 if it does not say

	function string   // the name of the one to call; empty for a whole program
	helpers  []helper // the files beside it that it imports
	tools    []string // what must stay readable for its toolchain to work
	saveErr  error    // the first, which fails the build
}

// name returns the name of the user's file.
func (b *builder) name() string { return filepath.Base(b.path) }

// sourceFolder returns the folder of the user's file.
func (b *builder) sourceFolder() string {
	folder, _ := filepath.Abs(filepath.Dir(b.path)) // without a current folder there is nothing to find
	return folder
}

// save writes a file in the temporary folder, and returns its path.
func (b *builder) save(name, content string) string {
	path := filepath.Join(b.temp, filepath.FromSlash(name))
	b.saveErr = cmp.Or(b.saveErr, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600))
	return path
}

// saveSource saves the source under a name that suits the tools. Messages show the user's own.
func (b *builder) saveSource(name, content string) string {
	path := b.save(name, content)
	b.rename(path, b.name())
	b.rename(name, b.name())
	return path
}

// rename changes a text wherever the messages of the compiler or the program have it.
func (b *builder) rename(text, shown string) { b.renames = append(b.renames, text, shown) }

//go:embed harness
var harnesses embed.FS

func harness(name string) string {
	content, _ := harnesses.ReadFile("harness/" + name) // it is embedded
	return string(content)
}

// saveHarness copies one of our own files to a folder that no name of the user's can collide with.
func (b *builder) saveHarness(name string) string { return b.save("hop/"+name, harness(name)) }

// rules returns how the program is confined, or nil.
func (b *builder) rules() *confine.Rules {
	if !b.task.Confine {
		return nil
	}
	private := append([]string{b.sourceFolder()}, b.task.Private...)
	return &confine.Rules{Folder: b.temp, Readable: confine.Readable(b.tools, private)}
}

// compile runs a tool on the source, confined as the program is. If it fails, the source is taken to be at fault.
func (b *builder) compile(argv ...string) error {
	rules := b.rules()
	if rules != nil {
		rules.IsBuild = true
	}
	_, err := b.runTool(rules, argv)
	return err
}

// runTool runs a command in the temporary folder. Its failure is a CompileError.
func (b *builder) runTool(rules *confine.Rules, argv []string) (runner.Outcome, error) {
	spec := process.Spec{Argv: argv, Dir: b.temp, Env: b.env, Time: buildTime, Output: 1 << 20, Confinement: rules}
	if runtime.GOOS == "windows" { // some linkers there refuse a path that is not ASCII
		spec.Env = slices.Concat(b.env, []string{"TMP=.", "TEMP=.", "TMPDIR=."})
	}
	outcome, err := process.Run(b.ctx, spec)
	switch {
	case b.ctx.Err() != nil:
		err = b.ctx.Err()
	case err != nil:
		err = b.language.broken(err.Error())
	case outcome.Exceeded == runner.Time:
		err = &CompileError{fmt.Sprintf("the build did not end in %v / 빌드가 %[1]v 안에 끝나지 않았습니다", buildTime)}
	case outcome.Failure != "" || outcome.Exceeded != runner.None:
		err = &CompileError{b.forUser(outcome.Stdout + outcome.Stderr)}
	}
	return outcome, err
}

// inAnyDialect tries a build in each dialect of a language until one takes the source, since the sites
// offer them all. If none does, the error is that of the first.
func inAnyDialect[D any](dialects []D, try func(D) error) (first error) {
	for _, dialect := range dialects {
		err := try(dialect)
		if !isCompileError(err) {
			return err
		}
		first = cmp.Or(first, err)
	}
	return first
}
