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

// This file tells whose fault a failure is: the source's, or the toolchain's.

// A CompileError is a source that does not build.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return "the program does not compile" }

func isCompileError(err error) bool {
	_, ok := errors.AsType[*CompileError](err)
	return ok
}

// compilerSays reports whether an error is a CompileError whose messages hold a text.
func compilerSays(err error, text string) bool {
	failure, ok := errors.AsType[*CompileError](err)
	return ok && strings.Contains(failure.Output, text)
}

// A MissingError is the cause of the error for a toolchain that is not installed.
type MissingError struct{ What i18n.Text }

func (e *MissingError) Error() string { return e.What.String() }

func (l *Language) missing(tools ...string) error {
	what := i18n.T("judging %s needs %s, which is not on the PATH", "%s 채점에 필요한 %s 명령이 PATH에 없습니다",
		l.Name, i18n.Text{En: strings.Join(tools, " or "), Ko: strings.Join(tools, " 또는 ")})
	err := fault.New(fault.Toolchain, "%s; install it, or give the command to run after --",
		"%s. 설치하거나, -- 뒤에 실행할 명령을 적으세요", what)
	err.Cause = &MissingError{what}
	return err
}

func unknownLanguage(path string) error {
	interpreters := map[string]string{
		".pl": "perl ", ".sh": "sh ", ".lua": "lua ", ".r": "Rscript ", ".jl": "julia ", ".hs": "runghc ",
		".jar": "java -jar ", ".exe": "", ".out": "./", "": "./",
	}
	interpreter, known := interpreters[strings.ToLower(filepath.Ext(path))]
	if !known {
		interpreter = "COMMAND "
	}
	if interpreter == "./" && filepath.Base(path) != path {
		interpreter = ""
	}
	return fault.New(fault.Usage,
		"%s is not a source file in a known language (%s); give the command that runs it, as in `-- %s%[1]s`",
		"%s 파일은 지원하는 언어(%s)의 소스가 아닙니다. `-- %s%[1]s`처럼 실행 명령을 적으세요",
		term.Safe(path), Names(), interpreter)
}

// verify returns an error if a trivial program does not build and run, confined as the task says.
func (l *Language) verify(ctx context.Context, task Task) error {
	task.Limits = runner.Limits{Time: time.Minute, Memory: 256 << 20}
	task.Function = nil
	err := l.runTrivial(ctx, task)
	if err == nil || !task.Confine {
		return err
	}
	task.Confine = false // the trivial program is our own
	if l.runTrivial(ctx, task) != nil {
		return err
	}
	return fault.New(fault.Toolchain,
		"the %s toolchain works, but not when it is confined, so the program is not at fault; "+
			"--no-confine judges without confinement",
		"%s 개발 도구가 격리된 상태에서만 동작하지 않으므로 제출한 코드의 잘못이 아닙니다. "+
			"--no-confine을 주면 격리하지 않고 채점합니다", l.Name)
}

func (l *Language) runTrivial(ctx context.Context, task Task) error {
	p, err := build(ctx, l, "Main"+l.Extension(), []byte(l.trivial), task)
	if failure, ok := errors.AsType[*CompileError](err); ok {
		return l.broken(failure.Output)
	}
	if err != nil {
		return err
	}
	defer p.Close()
	outcome, err := p.Run(ctx, runner.Job{Time: time.Minute, Output: 1 << 16})
	if err == nil && outcome.Failure != "" {
		return l.broken(outcome.Stdout + outcome.Stderr)
	}
	return err
}

func (l *Language) broken(says string) error {
	const mostLines = 5
	lines := strings.SplitN(strings.TrimSpace(says), "\n", mostLines+1)
	return fault.New(fault.Toolchain,
		"the %s toolchain fails even on an empty program, so yours is not at fault; repair or reinstall it. "+
			"It says:\n%s",
		"%s 개발 도구가 빈 프로그램도 처리하지 못하므로 제출한 코드의 잘못이 아닙니다. 도구를 고치거나 다시 설치하세요. "+
			"메시지:\n%s",
		l.Name, strings.Join(lines[:min(len(lines), mostLines)], "\n"))
}
