package input

import (
	"io"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
)

// Options say where the input comes from, and what it holds.
type Options struct {
	NoHeadings bool // every word is an error, as in command-line arguments
	Portable   bool // leave the vector scanner unused
	// Complete is set for a terminal, whose input has no end. It is called after
	// the last value, and must make further reads return soon.
	Complete func()

	Names        []string // of the puzzle's values, to catch `t=17, s=5`
	HasText      bool     // the puzzle reads characters, so a quoted word is data
	FirstCharset string   // of the first value, if that is characters

	// These tell a line of integers and characters, such as `2 3 A.B .C.`, from a heading.
	Characters    string // all that the puzzle reads
	IntegersFirst int    // how many single integers it reads before any of those
}

// A Reader reads one input, value by value.
type Reader struct {
	stream
	options Options
	meter   *limit.Meter

	started bool     // the headings are behind
	label   string   // from them, for the first value
	ahead   []token  // lexed, and not yet taken
	list    *Literal // read ahead by ListShape
	values  int64    // how many have been read

	wantsText bool // a quote opens a string, and is no gap
	depth     int  // of open brackets
	inObject  bool // the input is a JSON object

	skipped   []skippedLine
	columns   columnNames
	thousands fault.Place // of the first comma that may be the one in 100,500
	groupMark groupMark   // the latest

	narrow []int32 // the scanners' batches
	wide   []int64
}

// NewReader returns a Reader of src. Its methods return every error in the input.
// Only the meter, when it runs out, stops them by limit.Abort.
func NewReader(src io.Reader, meter *limit.Meter, options Options) *Reader {
	return &Reader{stream: newStream(src), options: options, meter: meter, started: options.NoHeadings}
}

func (r *Reader) isTerminal() bool { return r.options.Complete != nil }

// mayBlock reports whether looking for an empty list, such as [], could wait for the user.
func (r *Reader) mayBlock() bool { return r.list == nil && r.isTerminal() }

// Value reads one integer or character.
func (r *Reader) Value(f Field) (int64, error) { return r.value(f) }

// value is Value for the element at an index, which errors then name.
func (r *Reader) value(f Field, index ...int64) (int64, error) {
	if f.Charset != "" {
		return r.character(f, index)
	}
	t, err := r.take(f.Name)
	if err == nil && t.kind == openList && f.Axes > 0 && f.Axis == 0 { // a point written (2, 3)
		t, err = r.take(f.Name)
	}
	switch {
	case err != nil:
		return 0, err
	case t.kind == end:
		return 0, r.ended(t.place, i18n.T("%s, an integer in %v", "%s (%v 범위의 정수)", f.Title(index...), f.Bounds))
	case t.kind != integer:
		return 0, r.refuse(t.place, "expected %s, one integer, and found a bracket: a bracketed list is a whole array",
			"%s 자리에는 정수 하나가 와야 하는데 괄호가 있습니다. 괄호로 묶은 목록은 배열 전체로 읽습니다", f.Title(index...))
	}
	if why := f.Check(t.value, index...); why != nil {
		return 0, r.because(t.place, *why)
	}
	if endsPoint := f.Axis == f.Axes-1; endsPoint && r.depth > 0 {
		err = r.closeBracket(t.place)
	}
	return t.value, err
}

func (r *Reader) closeBracket(near fault.Place) error {
	t, err := r.take("")
	if err == nil && t.kind != closeList {
		return r.neverClosed(near)
	}
	return err
}

// Until reports whether the input is at its end: at the given values, which it
// then takes, or else at its very end, which it reports as missing them.
func (r *Reader) Until(values []int64) (ended, missing bool, err error) {
	for i, v := range values {
		t, err := r.peekAt(i)
		if err != nil || t.kind != integer || t.value != v {
			missing = err == nil && t.kind == end && i == 0 && r.values > 0
			return missing, missing, err
		}
	}
	r.ahead = r.ahead[len(values):]
	r.values += int64(len(values))
	return true, false, nil
}

// End checks that no value is left.
func (r *Reader) End() error {
	if r.isTerminal() {
		r.options.Complete()
	}
	if r.columns.hasResult && len(r.ahead) == 0 {
		r.skipResult()
	}
	t, err := r.peek()
	switch {
	case err != nil || t.kind == end:
		return err
	case t.kind == integer:
		return r.refuse(t.place, "the value %d is left over: the input was complete after %s",
			"값 %d이(가) 남습니다. 입력은 %s에서 이미 끝났습니다", t.value, valueCount(r.values))
	}
	return r.refuse(t.place, "a bracket or a string is left over: the input was complete after %s",
		"괄호나 문자열이 남습니다. 입력은 %s에서 이미 끝났습니다", valueCount(r.values))
}

func (r *Reader) peek() (token, error) { return r.peekAt(0) }

// peekAt returns the token that has i others before it, none of which is the end.
func (r *Reader) peekAt(i int) (token, error) {
	for len(r.ahead) <= i {
		t, err := r.lex()
		err = r.orReadError(err)
		if err != nil {
			return token{}, err
		}
		r.ahead = append(r.ahead, t)
	}
	return r.ahead[i], nil
}

// orReadError returns a failure to read, which explains any other error.
func (r *Reader) orReadError(err error) error {
	if r.readErr == nil {
		return err
	}
	failure := fault.Wrap(r.readErr, "cannot read the input: %s", "입력을 읽을 수 없습니다: %s")
	failure.Kind = fault.Input
	return failure
}

// take returns the next token, which is part of the value called name.
func (r *Reader) take(name string) (token, error) {
	t, err := r.peek()
	if err != nil || t.kind == end {
		return t, err
	}
	r.ahead = slices.Delete(r.ahead, 0, 1)
	if t.kind == integer {
		r.values++
	}
	if r.columns.names != nil {
		if err := r.checkColumnOrder(r.options.Names); err != nil {
			return t, err
		}
	}
	return t, r.checkLabel(t.place, t.name, name)
}

// checkLabel refuses a value that is labelled as another of the puzzle's.
func (r *Reader) checkLabel(at fault.Place, label, name string) error {
	if label == "" || label == name {
		return nil
	}
	for _, own := range r.options.Names {
		differsInCase := strings.EqualFold(label, own) && !strings.EqualFold(label, name)
		if label == own || differsInCase {
			return r.refuse(at, "the value is called %s, but %s comes here: the order is %s",
				"이 값의 이름은 %s인데 여기는 %s의 자리입니다. 순서는 %s입니다", label, name, strings.Join(r.options.Names, ", "))
		}
	}
	return nil
}
