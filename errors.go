package hopline

import (
	"errors"
	"fmt"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
)

// ErrOutOfBudget is wrapped by the error of a search that was stopped by its
// context, Options.MaxMemory or Options.MaxWork. The context's own error is
// wrapped too.
var ErrOutOfBudget = errors.New("hopline: out of budget")

// A PuzzleError is a fault at a place in a puzzle's file. Some show only on
// certain inputs, as a negative cost or a broken require line does.
type PuzzleError struct {
	File         string
	Line, Column int    // from 1, in characters; 0 if the whole file is at fault
	Message      string // without the place
	cause        error
}

func (e *PuzzleError) Error() string { return e.cause.Error() }
func (e *PuzzleError) Unwrap() error { return e.cause }

// An InputError is an input that the puzzle cannot read.
type InputError struct {
	Line, Column int    // from 1, in characters; 0 for Values, or if no one place is at fault
	Message      string // without the place
	cause        error
}

func (e *InputError) Error() string { return e.cause.Error() }
func (e *InputError) Unwrap() error { return e.cause }

// publicError gives an error the type that the package promises for its kind.
func publicError(err error) error {
	if limit.Reached(err) {
		return fmt.Errorf("%w: %w", ErrOutOfBudget, err)
	}
	var innermost *fault.Error // those around it only add the case's number
	for cause := err; cause != nil; cause = errors.Unwrap(cause) {
		if ours, ok := cause.(*fault.Error); ok {
			innermost = ours
		}
	}
	switch {
	case innermost == nil:
	case innermost.Kind == fault.Puzzle:
		return &PuzzleError{innermost.File, innermost.Line, innermost.Col, innermost.Msg.String(), err}
	case innermost.Kind == fault.Input:
		return &InputError{innermost.Line, innermost.Col, innermost.Msg.String(), err}
	}
	return err
}

// failed returns what a search that ended in an error gives: one that was cut short has a status.
func failed(err error) (Result, error) {
	if limit.Reached(err) {
		return Result{Status: OutOfBudget}, publicError(err)
	}
	return Result{}, publicError(err)
}
