package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/hopline/hopline/internal/base/i18n"
)

// This file builds the languages that compile to a program of their own.

func buildC(b *builder) error {
	b.traits.VoidMain = b.has("void", "main", "(")
	return buildWithCC(b, "c", []string{"gnu11"}, "gcc", "cc", "clang")
}

func buildCPP(b *builder) error {
	return buildWithCC(b, "c++", []string{"gnu++20", "gnu++17"}, "g++", "c++", "clang++")
}

// sanitizerOptions stop a program at its first fault, and let leaks pass, as judges do.
var sanitizerOptions = []string{
	"ASAN_OPTIONS=detect_leaks=0:color=never",
	"UBSAN_OPTIONS=print_stacktrace=1:color=never",
}

// buildWithCC uses the first standard that the compiler knows.
func buildWithCC(b *builder, language string, standards []string, compilers ...string) error {
	compiler, err := b.find(compilers...)
	if err != nil {
		return err
	}
	source := "main." + strings.ReplaceAll(language, "++", "pp")
	b.names = strings.NewReplacer(b.temp+string(filepath.Separator)+source, b.name(), source+":", b.name()+":")
	if err := b.saveForCC(source); err != nil {
		return err
	}
	if runtime.GOOS == "windows" && b.usesPlainLong() {
		b.traits.OnAnyFailure = i18n.T(
			"on Windows `long` has 32 bits, and on most judges 64; `long long` has 64 everywhere",
			"`long`은 Windows에서 32비트, 대부분의 채점기에서는 64비트입니다. `long long`은 어디서나 64비트입니다",
		)
	}

	program, output := b.executable("program")
	b.argv, b.traits.Quick = []string{program}, true
	var command []string
	for _, standard := range standards {
		// Our own bits/stdc++.h comes last, for the compilers that lack one.
		command = []string{
			compiler,
			"-std=" + standard,
			"-DONLINE_JUDGE",
			"-iquote",
			b.home(),
			"-idirafter",
			"hop",
			source,
		}
		if b.function != "" {
			command = slices.Concat(
				command[:len(command)-1],
				[]string{"-iquote", ".", "hop/function.cpp"},
				b.callFlags(),
			)
		}
		_, err = b.run(slices.Concat(command, []string{"-O2", "-o", output}, b.linkerFlags(compiler))...)
		if failure, ok := errors.AsType[*CompileError](err); !ok ||
			!strings.Contains(failure.Output, "-std="+standard) {
			break
		}
	}
	b.sanitized = b.sanitizing(slices.Concat(command, b.linkerFlags(compiler)))
	return err
}

func (b *builder) saveForCC(source string) error {
	_, sourceErr := b.save(source, b.text+"\n")
	_, headerErr := b.save("hop/bits/stdc++.h", harness("stdc++.h"))
	_, callerErr := b.saveHarness("function.cpp")
	return cmp.Or(sourceErr, headerErr, callerErr)
}

func (b *builder) callFlags() []string {
	if b.has("class", "Solution") || b.has("struct", "Solution") {
		return []string{"-DHOP_FUNCTION=&Solution::" + b.function}
	}
	return []string{"-DHOP_FUNCTION=" + b.function}
}

func (b *builder) usesPlainLong() bool { return b.has("long") && !b.has("long", "long") }

// linkerFlags give the stack that the memory limit allows, where that is set in linking.
func (b *builder) linkerFlags(compiler string) []string {
	switch runtime.GOOS {
	case "windows":
		target, _ := b.run(compiler, "-dumpmachine")
		return []string{"-Wl," + b.windowsStack(target)}
	case "darwin":
		return []string{"-Wl," + b.darwinStack()}
	}
	return []string{"-lm"}
}

func (b *builder) windowsStack(target string) string {
	if strings.Contains(target, "msvc") {
		return fmt.Sprint("/STACK:", b.traits.Limits.Memory)
	}
	return fmt.Sprint("--stack,", b.traits.Limits.Memory)
}

func (b *builder) darwinStack() string {
	const most = 512 << 20 // on Apple silicon
	return fmt.Sprintf("-stack_size,%#x", min(b.traits.Limits.Memory, most))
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
			works = later.passes(slices.Concat(command, flags)...)
		})
		if !works {
			return nil, errors.ErrUnsupported
		}
		return []string{program}, nil
	}
}

func buildGo(b *builder) error {
	tool, err := b.find("go")
	if err != nil {
		return err
	}
	if _, err := b.save("main.go", b.text); err != nil { // other names can mean a test or a platform
		return err
	}
	program, output := b.executable("program")
	b.argv, b.traits.Quick = []string{program}, true
	b.env = append(
		b.env,
		"GOFLAGS=",
		"GOWORK=off",
		"GOTOOLCHAIN=local",
		"GO111MODULE=on",
		"CGO_ENABLED=0",
		"GOOS=",
		"GOARCH=",
	)
	b.env = append(b.env, "GOTMPDIR="+b.temp)
	_, err = b.run(tool, "build", "-buildmode=exe", "-o", output, "main.go")
	return err
}

func buildRust(b *builder) error {
	rustc, err := b.find("rustc")
	if err != nil {
		return err
	}
	if _, err := b.save("main.rs", b.text); err != nil {
		return err
	}
	program, output := b.executable("program")
	b.argv, b.traits.Quick = []string{program}, true
	b.names = strings.NewReplacer("main.rs:", b.name()+":")
	command := []string{rustc, "-O", "--edition=2021", "--crate-name=program", "-o", output, "main.rs"}
	switch runtime.GOOS {
	case "windows":
		target, _ := b.run(rustc, "-vV")
		flag := b.windowsStack(target)
		if strings.HasPrefix(flag, "--") {
			flag = "-Wl," + flag
		}
		command = append(command, "-Clink-arg="+flag)
	case "darwin":
		command = append(command, "-Clink-arg=-Wl,"+b.darwinStack())
	}
	_, err = b.run(command...)
	return err
}
