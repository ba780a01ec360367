// Package input turns bytes into integers: at memory speed when they are clean,
// and forgivingly when they were pasted from a page or saved on Windows. It
// never guesses; what it cannot read for certain is an Error with a place.
package input

import (
	"fmt"
	"io"
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
)

// Options say where the input comes from.
type Options struct {
	Names      []string // of the puzzle's values, to catch `t=17, s=5`
	NoHeadings bool     // every word is an error, as in command-line arguments
	Portable   bool     // leave the vector scanner unused
	// Complete is set for a terminal, whose input has no end. It is called after
	// the last value, and must make further reads return soon.
	Complete func()
}

// A Reader reads one input, value by value.
type Reader struct {
	stream
	options Options
	meter   *limit.Meter

	started bool  // the headings are behind
	ahead   token // valid if peeked
	peeked  bool
	list    *list // read ahead by ListLength
	values  int64 // how many have been read

	skipped   []skippedLine
	thousands Place // of the first comma that may be the one in 100,500
	tail      tail

	narrow []int32 // the scanners' batches
	wide   []int64
}

// NewReader returns a Reader of src. Reading stops by limit.Abort when the
// meter runs out.
func NewReader(src io.Reader, meter *limit.Meter, options Options) *Reader {
	return &Reader{stream: newStream(src), options: options, meter: meter, started: options.NoHeadings}
}

// A Field is the value or array that is expected next.
type Field struct {
	Name   string
	Bounds arith.Range
	// Beyond, if set, makes Bounds.Hi a size limit that may be passed. It is
	// told of each value that does.
	Beyond func(name string, value, limit int64)
}

// Check returns why v cannot be the value called name, or "".
func (f Field) Check(name string, v int64) string {
	switch {
	case f.Bounds.Has(v):
		return ""
	case v < f.Bounds.Lo:
		return fmt.Sprintf("%s is %d, below its least value %d (outside %v)", name, v, f.Bounds.Lo, f.Bounds)
	case f.Beyond == nil:
		return fmt.Sprintf("%s is %d, above its greatest value %d (outside %v)", name, v, f.Bounds.Hi, f.Bounds)
	}
	f.Beyond(name, v, f.Bounds.Hi)
	return ""
}

// CheckAt is Check for an element of an array.
func (f Field) CheckAt(index, v int64) string {
	if f.Bounds.Has(v) {
		return ""
	}
	return f.Check(fmt.Sprintf("%s[%d]", f.Name, index), v)
}

// Int reads one integer.
func (r *Reader) Int(f Field) (int64, error) {
	t, err := r.take(f.Name)
	switch {
	case err != nil:
		return 0, err
	case t.kind == end:
		return 0, r.ended(t, fmt.Sprintf("%s, an integer in %v", f.Name, f.Bounds))
	case t.kind != integer:
		return 0, r.fault(t.place, "expected %s, one integer, and found a bracket: a bracketed list is a whole array", f.Name)
	}
	if why := f.Check(f.Name, t.value); why != "" {
		return 0, r.fault(t.place, "%s", why)
	}
	return t.value, nil
}

// End checks that no value is left.
func (r *Reader) End() error {
	if r.options.Complete != nil {
		r.options.Complete()
	}
	t, err := r.peek()
	switch {
	case err != nil || t.kind == end:
		return err
	case t.kind == integer:
		return r.fault(t.place, "the value %d is left over: the input was complete after %s", t.value, term.Count(r.values, "value"))
	}
	return r.fault(t.place, "a bracket is left over: the input was complete after %s", term.Count(r.values, "value"))
}

func (r *Reader) peek() (token, error) {
	if !r.peeked {
		var err error
		if r.ahead, err = r.lex(); r.readErr != nil {
			return token{}, &Error{Msg: "cannot read the input: " + term.Safe(r.readErr.Error()), cause: r.readErr}
		} else if err != nil {
			return token{}, err
		}
		r.peeked = true
	}
	return r.ahead, nil
}

// take returns the next token, which is part of the value called name.
func (r *Reader) take(name string) (token, error) {
	t, err := r.peek()
	if err != nil {
		return t, err
	}
	r.peeked = t.kind == end
	if t.kind == integer {
		r.values++
	}
	if t.name == "" || t.name == name {
		return t, nil
	}
	for _, own := range r.options.Names {
		if t.name == own || strings.EqualFold(t.name, own) && !strings.EqualFold(t.name, name) {
			return t, r.fault(t.place, "the value is called %s, but %s comes here: the order is %s",
				t.name, name, strings.Join(r.options.Names, ", "))
		}
	}
	return t, nil
}
