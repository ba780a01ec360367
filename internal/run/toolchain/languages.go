package toolchain

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/runner"
)

type language struct {
	name         string
	extensions   []string
	interpreters []string
	lineComment  string
	trivial      string // a program that does nothing
	allow        func(runner.Limits) runner.Limits
	build        func(*builder) error
	// isWhole reports whether a source has a main program. It is nil if functions cannot be called.
	isWhole func(*builder) bool
}

// languages has the allowances that Baekjoon is reported to have given.
func languages() []*language {
	return []*language{{
		name: "Python", extensions: []string{".py"}, interpreters: []string{"python", "pypy", "py"}, lineComment: "#",
		trivial: "pass", allow: allowance(3, 2*time.Second, 2, 32<<20), build: buildPython, isWhole: isWholePython,
	}, {
		name: "C++", extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, lineComment: "//",
		trivial: "#include <vector>\nint main() {}", allow: asGiven, build: buildCPP, isWhole: hasMain,
	}, {
		name: "Java", extensions: []string{".java"}, interpreters: []string{"java"}, lineComment: "//",
		trivial: "class Main { public static void main(String[] args) {} }",
		allow:   allowance(2, time.Second, 2, 16<<20), build: buildJava, isWhole: hasMain,
	}, {
		name: "JavaScript", extensions: []string{".js", ".cjs", ".mjs"}, interpreters: []string{"node", "nodejs"},
		lineComment: "//", allow: allowance(3, 2*time.Second, 2, 0), build: buildJavaScript, isWhole: isWholeJavaScript,
	}, {
		name: "C", extensions: []string{".c"}, lineComment: "//",
		trivial: "#include <stdio.h>\nint main(void) { return 0; }", allow: asGiven, build: buildC,
	}, {
		name: "Go", extensions: []string{".go"}, interpreters: []string{"go"}, lineComment: "//",
		trivial: "package main\nfunc main() {}", allow: allowance(1, 2*time.Second, 1, 512<<20), build: buildGo,
	}, {
		name: "Rust", extensions: []string{".rs"}, lineComment: "//",
		trivial: "fn main() {}", allow: asGiven, build: buildRust,
	}, {
		name: "Kotlin", extensions: []string{".kt"}, interpreters: []string{"kotlin"}, lineComment: "//",
		trivial: "fun main() {}", allow: allowance(2, time.Second, 2, 16<<20), build: buildKotlin,
	}}
}

// Languages yields the name and the usual extension of each language.
func Languages(yield func(name, extension string) bool) {
	for _, l := range languages() {
		if !yield(l.name, l.extensions[0]) {
			return
		}
	}
}

func languageOf(path string) *language {
	for _, l := range languages() {
		if slices.Contains(l.extensions, strings.ToLower(filepath.Ext(path))) {
			return l
		}
	}
	return nil
}

func unknownLanguage(path string) error {
	interpreters := map[string]string{
		".rb": "ruby ", ".pl": "perl ", ".php": "php ", ".sh": "sh ", ".lua": "lua ", ".swift": "swift ", ".ts": "tsx ",
		".r": "Rscript ", ".jl": "julia ", ".hs": "runghc ", ".jar": "java -jar ", ".exe": "", ".out": "./", "": "./",
	}
	interpreter, known := interpreters[strings.ToLower(filepath.Ext(path))]
	if !known {
		interpreter = "COMMAND "
	}
	if interpreter == "./" && filepath.Base(path) != path {
		interpreter = ""
	}
	return fault.New(
		fault.Usage,
		"%s is not a source file in Python, C, C++, Java, JavaScript, Go, Rust or Kotlin; give the command "+
			"that runs it, as in `-- %s%[1]s`",
		"%s은(는) Python, C, C++, Java, JavaScript, Go, Rust, Kotlin 소스 파일이 아닙니다. `-- %s%[1]s`처럼 실행 명령을 적으세요",
		term.Safe(path),
		interpreter,
	)
}

func asGiven(l runner.Limits) runner.Limits { return l }

func allowance(times, extraTime time.Duration, memories, extraMemory int64) func(runner.Limits) runner.Limits {
	return func(l runner.Limits) runner.Limits {
		return runner.Limits{Time: times*l.Time + extraTime, Memory: memories*l.Memory + extraMemory}
	}
}

func hasMain(b *builder) bool { return b.has("main", "(") }

// verify returns an error if a trivial program does not build and run.
func (l *language) verify(ctx context.Context) error {
	roomy := &syntax.Puzzle{About: syntax.About{Time: time.Minute, Memory: 256 << 20}}
	p, err := build(ctx, l, "Main"+l.extensions[0], []byte(l.trivial), roomy)
	if failure, ok := errors.AsType[*CompileError](err); ok {
		return broken(l.name, failure.Output)
	}
	if err != nil {
		return err
	}
	defer p.Close()
	outcome, err := p.Run(ctx, runner.Job{Time: time.Minute, Output: 1 << 16})
	if err == nil && outcome.Failure != "" {
		return broken(l.name, outcome.Stdout+outcome.Stderr)
	}
	return err
}

func broken(language, says string) error {
	lines := strings.SplitN(strings.TrimSpace(says), "\n", 6)
	return fault.New(
		fault.Toolchain,
		"the %s toolchain fails even on an empty program, so yours is not at fault; repair or reinstall it. "+
			"It says:\n%s",
		"%s 개발 도구가 빈 프로그램도 처리하지 못하므로 제출한 코드의 잘못이 아닙니다. 도구를 고치거나 다시 설치하세요. 메시지:\n%s",
		language,
		strings.Join(lines[:min(len(lines), 5)], "\n"),
	)
}

// smallStack explains a stack overflow on a system that cannot give a judge's stack.
func smallStack(language string) i18n.Text {
	return i18n.T(
		"on this system %s gets a smaller stack than on a judge, so deep recursion that fails here may pass there",
		"이 운영체제에서는 %s의 스택이 채점기보다 작아서, 여기서 실패한 깊은 재귀가 채점기에서는 통과할 수도 있습니다",
		language,
	)
}
