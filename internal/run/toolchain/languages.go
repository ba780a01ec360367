package toolchain

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/run/runner"
)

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

func hasMain(b *builder) bool { return b.has("main", "(") }

// verify returns an error if a trivial program does not build and run.
func (l *Language) verify(ctx context.Context) error {
	roomy := Task{Limits: runner.Limits{Time: time.Minute, Memory: 256 << 20}}
	p, err := build(ctx, l, "Main"+l.extensions[0], []byte(l.Starter), roomy)
	if failure, ok := errors.AsType[*CompileError](err); ok {
		return broken(l.Name, failure.Output)
	}
	if err != nil {
		return err
	}
	defer p.Close()
	outcome, err := p.Run(ctx, runner.Job{Time: time.Minute, Output: 1 << 16})
	if err == nil && outcome.Failure != "" {
		return broken(l.Name, outcome.Stdout+outcome.Stderr)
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
