// Package oracle says where right answers come from. The judge and the suites see only
// the Oracle interface, and inputs and outputs only as text. The solver is one Oracle, and a
// reference program another.
package oracle

import (
	"context"
	"iter"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
)

// An Oracle knows the right answers of one puzzle. Goroutines may use it at once.
type Oracle interface {
	// Answer returns the answer to a legal input. An error means that none is to be had.
	Answer(ctx context.Context, input string) (Answer, error)
	// Check returns nil if an output is right for an input, or else why it is not. expected is
	// what Answer gave, and need not be the only right output. An error means that it cannot tell.
	Check(ctx context.Context, input, expected, output string) (wrong *i18n.Text, err error)
}

// A Foreseer is an Oracle that knows the Work of an answer beforehand. The next input can then be made without waiting.
type Foreseer interface {
	WorkOn(input string) int64
}

// An Answer is a right output. Its other fields guide the choice of tests, and may be left zero.
type Answer struct {
	Output string
	Cost   int64 // the greatest cost among the cases
	Work   int64 // about how many moves were tried, which is the same on every machine

	// Two inputs with the same Outcome end alike, and with the same Method too are solved alike.
	Outcome, Method string
}

// SameTokens reports whether two outputs differ in white space at most.
func SameTokens(a, b string) bool {
	if strings.TrimSpace(a) == strings.TrimSpace(b) {
		return true
	}
	next, stop := iter.Pull(strings.FieldsSeq(a))
	defer stop()
	for token := range strings.FieldsSeq(b) {
		if other, _ := next(); other != token {
			return false
		}
	}
	_, hasMore := next()
	return !hasMore
}

// FormOf tells apart the outputs that a program is likely to print by different
// statements: a word, a negative number, zero, and any other number.
func FormOf(output string) string {
	const longestWord = 4 // its start is enough, and an answer that is all text has few forms
	first, _, _ := strings.Cut(strings.TrimSpace(output), "\n")
	first, _, _ = strings.Cut(first, " ")
	word := strings.TrimRight(first, "0123456789")
	if first == "0" {
		return first
	}
	return word[:min(len(word), longestWord)]
}
