package input

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
)

// A Place is a line and a column in characters, both from 1.
type Place struct{ Line, Col int }

// An Error is input that cannot be read for certain.
type Error struct {
	Place // zero if the fault has no place
	Msg   string
	cause error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Msg
	}
	return fmt.Sprintf("input line %d, column %d: %s", e.Line, e.Col, e.Msg)
}

func (e *Error) Unwrap() error { return e.cause }

// fault returns an error that also names the liberties taken so far, since one
// of them may be the real cause.
func (r *Reader) fault(at Place, format string, args ...any) error {
	msg := fmt.Sprintf(format, args...)
	if comma := r.thousands; comma != (Place{}) {
		msg += fmt.Sprintf("\n    the comma at line %d, column %d looks like a thousands separator, and was read as a gap between two values", comma.Line, comma.Col)
	}
	const quoted = 3
	var others []string
	for i, line := range r.skipped {
		if i < quoted {
			msg += fmt.Sprintf("\n    line %d was skipped as a heading: %s", line.number, term.Quote(line.text))
		} else {
			others = append(others, strconv.Itoa(line.number))
		}
	}
	if others != nil {
		msg += "\n    also skipped: lines " + term.Cut(strings.Join(others, ", "), 200)
	}
	return &Error{Place: at, Msg: msg}
}

// ended returns the error for an input that stops before what is expected.
func (r *Reader) ended(t token, expected string) error {
	if r.values == 0 {
		return r.fault(Place{}, "the input is empty: expected %s", expected)
	}
	return r.fault(t.place, "the input ends too soon: expected %s", expected)
}
