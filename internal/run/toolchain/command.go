package toolchain

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/run/confine"
	"github.com/hopline/hopline/internal/run/process"
)

// Command returns a program that runs argv in the current folder. It gets a language's allowance if argv
// starts with that language's interpreter. Confined, it can read of that folder only the files that argv names.
func Command(argv []string, task Task) (*Program, error) {
	path, err := exec.LookPath(argv[0])
	if err == nil || errors.Is(err, exec.ErrDot) { // the user named it, and Windows's shell would run it
		path, err = filepath.Abs(path)
	}
	if err != nil {
		return nil, fault.New(fault.Toolchain, "cannot run %s: there is no such program, or it is not executable",
			"실행할 수 없습니다: %s. 그런 프로그램이 없거나 실행 파일이 아닙니다", term.Quote(argv[0]))
	}
	l := languageRunBy(path)
	p, err := newProgram(l, task)
	if err != nil {
		return nil, err
	}
	process.AllowStack(task.Limits.Memory)
	p.argv = append([]string{path}, argv[1:]...)
	p.reopensStdin = l.ID == javaScript().ID
	if task.Confine {
		needed := append(confine.Installation(path), filesAmong(argv[1:])...)
		p.confinement = &confine.Rules{Folder: p.temp, Readable: confine.Readable(needed, append(slices.Clip(task.Private), "."))}
	}
	return p, nil
}

// languageRunBy returns the language of an interpreter, or one with no name and no allowance.
func languageRunBy(path string) *Language {
	name := strings.TrimSuffix(strings.ToLower(filepath.Base(path)), ".exe")
	name = strings.TrimRight(name, "0123456789.")
	for _, l := range Languages() {
		if slices.Contains(l.interpreters, name) {
			return l
		}
	}
	return &Language{}
}

func filesAmong(args []string) []string {
	return slices.DeleteFunc(slices.Clone(args), func(arg string) bool {
		info, err := os.Stat(arg)
		return err != nil || !info.Mode().IsRegular()
	})
}
