package toolchain

import (
	"context"
	"errors"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/hopline/hopline/internal/base/i18n"
)

// This file drives GCC and Clang, for both C and C++.

// sanitizerOptions stop a program at its first fault, and let leaks pass, as judges do.
var sanitizerOptions = []string{
	"ASAN_OPTIONS=detect_leaks=0:color=never",
	"UBSAN_OPTIONS=print_stacktrace=1:color=never",
}

// compileWithCC builds some files in the first dialect that takes them. A dialect is flags, the standard first.
func (b *builder) compileWithCC(compiler string, dialects [][]string, files ...string) error {
	if runtime.GOOS == "windows" && b.has("long") && !b.has("long", "long") {
		b.traits.OnAnyFailure = i18n.T(
			"on Windows `long` has 32 bits, and on most judges 64; `long long` has 64 everywhere",
			"`long`은 Windows에서 32비트, 대부분의 채점기에서는 64비트입니다. `long long`은 어디서나 64비트입니다")
	}
	linking := "-lm"
	if option := b.stackOption(compiler, "-dumpmachine"); option != "" {
		linking = "-Wl," + option
	}
	// Our own headers come last, for the compilers that lack them.
	folders := []string{"-iquote", ".", "-iquote", b.helperFolder(), "-idirafter", "hop"}
	output := b.runNatively()

	try := func(dialect []string) error {
		command := slices.Concat([]string{compiler, "-DONLINE_JUDGE"}, dialect, folders, files, []string{linking})
		b.sanitized = b.sanitizing(command)
		return b.compile(slices.Concat(command, []string{"-O2", "-o", output})...)
	}
	err := inAnyDialect(dialects, try)
	if compilerIsOlder := compilerSays(err, dialects[0][0]); compilerIsOlder { // which says nothing of the source
		return try(dialects[1])
	}
	return err
}

// sanitizing returns a function that builds the program with sanitizers, once.
func (b *builder) sanitizing(command []string) func(context.Context) ([]string, error) {
	program, output := b.executable("sanitized")
	var once sync.Once
	var works bool
	return func(ctx context.Context) ([]string, error) {
		once.Do(func() {
			later := *b
			later.ctx = ctx
			flags := []string{"-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-o", output}
			works = later.compile(slices.Concat(command, flags)...) == nil
		})
		if !works {
			return nil, errors.ErrUnsupported
		}
		return []string{program}, nil
	}
}

// includedFiles returns the files of C or C++ that a source in a folder includes by a quoted name.
func includedFiles(s source, folder string) (names []string) {
	for rest := range s.after("#", "include") {
		if len(rest) == 0 {
			break
		}
		name := strings.Trim(rest[0], `"`)
		if slices.Contains([]string{".h", ".hh", ".hpp", ".inc", ".c", ".cc", ".cpp"}, path.Ext(name)) {
			names = append(names, path.Join(folder, name), path.Clean(name))
		}
	}
	return names
}
