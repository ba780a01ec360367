package syntax

import (
	"fmt"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
)

// A Pos is a place in a puzzle: a line and a column in characters, both from 1.
type Pos struct{ Line, Col int }

// An Error is a fault in a puzzle, shown with its line and a caret.
type Error struct {
	File   string
	Pos    Pos    // zero if the fault has no one place
	Source string // the line at Pos
	Msg    string
	Hint   string // what to write instead
}

// Fault returns an error at pos in p.
func (p *Puzzle) Fault(pos Pos, hint, format string, args ...any) *Error {
	err := &Error{File: p.File, Pos: pos, Msg: fmt.Sprintf(format, args...), Hint: hint}
	if lines := strings.Split(p.Source, "\n"); 0 < pos.Line && pos.Line <= len(lines) {
		err.Source = lines[pos.Line-1]
	}
	return err
}

// excerpt is how many characters an error shows on each side of its column.
const excerpt = 70

func (e *Error) Error() string {
	s := fmt.Sprintf("%s: %s", term.Safe(e.File), e.Msg)
	if e.Pos.Line > 0 {
		line := []rune(e.Source)
		at := min(e.Pos.Col-1, len(line))
		before := term.Safe(string(line[max(at-excerpt, 0):at]))
		after := term.Safe(string(line[at:min(at+excerpt, len(line))]))
		s = fmt.Sprintf("%s:%d:%d: %s\n    %s\n    %s^", term.Safe(e.File), e.Pos.Line, e.Pos.Col, e.Msg,
			strings.TrimRight(before+after, " "), strings.Repeat(" ", term.Width(before)))
	}
	if e.Hint != "" {
		s += "\n    " + term.Safe(e.Hint)
	}
	return s
}
