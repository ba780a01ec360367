// Package fault is the one type of error that Hopline makes. An error has a
// kind, a place and both wordings; the command words it in the user's language,
// and Error words it in English.
package fault

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// A Kind says what is at fault.
type Kind uint8

// The kinds.
const (
	Usage     Kind = iota + 1 // a command line, or a call of the library
	Puzzle                    // a puzzle file
	Input                     // the input of a puzzle
	Limit                     // nobody: time or memory ran out first
	Overflow                  // nobody: the answer exists, and is too large
	Engine                    // the choice of an engine that does not apply
	Toolchain                 // a compiler or an interpreter
	System                    // a file, a folder or a port
)

// A Place is a line and a column in characters, both from 1. The zero Place is
// nowhere in particular.
type Place struct{ Line, Col int }

// An Error is a fault that a user can act on.
type Error struct {
	Kind Kind
	Place
	Msg   i18n.Text
	Hint  i18n.Text // what to do instead
	Cause error

	// For the kind Puzzle.
	File   string
	Source string // the line at Place
}

// New returns an error with no place.
func New(kind Kind, en, ko string, args ...any) *Error {
	return &Error{Kind: kind, Msg: i18n.T(en, ko, args...)}
}

// Wrap returns an error that says more about its cause, and has the same kind.
// The cause's own words are the message's last argument.
func Wrap(cause error, en, ko string, args ...any) *Error {
	err := New(KindOf(cause), en, ko, append(args, Describe(cause))...)
	err.Cause = cause
	return err
}

// KindOf returns the kind of an error. One that Hopline did not make is System.
func KindOf(err error) Kind {
	if ours, ok := errors.AsType[*Error](err); ok {
		return ours.Kind
	}
	return System
}

// Error words the error in English.
func (e *Error) Error() string { return e.In(i18n.English) }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Cause }

// indent sets off the lines under a message.
const indent = "    "

// In words the error with its place.
func (e *Error) In(l i18n.Lang) string {
	s := e.Msg.In(l)
	switch {
	case e.File != "" && e.Line > 0:
		s = fmt.Sprintf("%s:%d:%d: %s\n%s", term.Safe(e.File), e.Line, e.Col, s, e.caret())
	case e.File != "":
		s = term.Safe(e.File) + ": " + s
	case e.Line > 0:
		s = l.Say("input line %d, column %d: %s", "입력 %d번째 줄 %d번째 글자: %s", e.Line, e.Col, s)
	}
	if !e.Hint.IsZero() {
		s += "\n" + indent + term.Safe(e.Hint.In(l))
	}
	return s
}

// caret shows the source line, and points at the column.
func (e *Error) caret() string {
	const excerpt = 70 // characters on each side
	line := []rune(e.Source)
	at := min(e.Col-1, len(line))
	before := term.Safe(string(line[max(at-excerpt, 0):at]))
	after := term.Safe(string(line[at:min(at+excerpt, len(line))]))
	shown := strings.TrimRight(before+after, " ")
	pointer := strings.Repeat(" ", term.Width(before)) + "^"
	return indent + shown + "\n" + indent + pointer
}

// Describe words any error in both languages. Of the system's errors, the common
// ones are translated and the rest are quoted.
func Describe(err error) i18n.Text {
	if message, ok := err.(i18n.Message); ok {
		return i18n.Text{En: message.In(i18n.English), Ko: message.In(i18n.Korean)}
	}
	path := ""
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		path = term.Safe(pathErr.Path) + ": "
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return i18n.T("%sno such file", "%s파일이 없습니다", path)
	case errors.Is(err, fs.ErrExist):
		return i18n.T("%sthe file already exists", "%s파일이 이미 있습니다", path)
	case errors.Is(err, fs.ErrPermission):
		return i18n.T("%spermission denied", "%s권한이 없습니다", path)
	}
	return i18n.T("%s", "시스템 오류: %s", err.Error())
}

// Brief is the first line of Describe.
func Brief(err error) i18n.Text {
	whole := Describe(err)
	en, _, _ := strings.Cut(whole.In(i18n.English), "\n")
	ko, _, _ := strings.Cut(whole.In(i18n.Korean), "\n")
	return i18n.Text{En: en, Ko: ko}
}
