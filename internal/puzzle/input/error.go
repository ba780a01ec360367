package input

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// Error returns an error in the input.
func Error(at fault.Place, why i18n.Text) *fault.Error {
	return &fault.Error{Kind: fault.Input, Place: at, Msg: why}
}

// refuse is because, for a message that is not yet made.
func (r *Reader) refuse(at fault.Place, en, ko string, args ...any) error {
	return r.because(at, i18n.T(en, ko, args...))
}

// because returns an error that also names the liberties taken so far, since one
// of them may be the real cause.
func (r *Reader) because(at fault.Place, why i18n.Text) error {
	lines := []i18n.Text{why}
	if comma := r.thousands; comma.Line > 0 {
		lines = append(lines, i18n.T(
			"the comma at line %d, column %d looks like a thousands separator, "+
				"and was read as a gap between two values",
			"%d번째 줄 %d번째 글자의 쉼표는 천 단위 구분처럼 보이지만, 두 값 사이의 구분으로 읽었습니다",
			comma.Line, comma.Col))
	}
	lines = append(lines, describeSkipped(r.skipped)...)
	return Error(at, i18n.Join(lines, "\n    "))
}

// describeSkipped quotes the first few lines that were skipped, and numbers the others.
func describeSkipped(skipped []skippedLine) (lines []i18n.Text) {
	const mostQuoted = 3
	var others []string
	for i, line := range skipped {
		if i >= mostQuoted {
			others = append(others, strconv.Itoa(line.number))
			continue
		}
		lines = append(lines, i18n.T("line %d was skipped as a heading: %s", "%d번째 줄은 제목으로 보고 건너뛰었습니다: %s",
			line.number, term.Quote(line.text)))
	}
	if others != nil {
		numbers := term.Cut(strings.Join(others, ", "), 200)
		lines = append(lines, i18n.T("also skipped: lines %s", "그 밖에 건너뛴 줄: %s", numbers))
	}
	return lines
}

// ended returns the error for an input that stops before what is expected.
func (r *Reader) ended(at fault.Place, expected i18n.Text) error {
	if r.values == 0 {
		return r.refuse(fault.Place{}, "the input is empty: expected %s", "입력이 비어 있습니다. 필요한 값: %s", expected)
	}
	return r.refuse(at, "the input ends too soon: expected %s", "입력이 너무 일찍 끝납니다. 필요한 값: %s", expected)
}

func outOfOrder(given, order []string) i18n.Text {
	return i18n.T("the names %s are out of order: the order is %s", "이름(%s)의 순서가 다릅니다. 순서는 %s입니다",
		term.Short(strings.Join(given, ", "), 100), strings.Join(order, ", "))
}

func (r *Reader) neverClosed(at fault.Place) error {
	return r.refuse(at, "this bracket is never closed", "이 괄호가 닫히지 않습니다")
}

func valueCount[N int | int64](n N) i18n.Text { return i18n.Count(n, "value", "값") }

func wrongLength(f Field, needed int64, found int) i18n.Text {
	return i18n.T("%s needs %s and has %s", "%s에는 %s가 필요한데 %s개가 있습니다", f.Name, valueCount(needed), term.Grouped(found))
}

// notAnInteger returns the error for the word that starts with written and goes
// on at the reader's place.
func (r *Reader) notAnInteger(at fault.Place, written string) error {
	rest := r.foldedLine()
	if gap := strings.IndexFunc(rest, unicode.IsSpace); gap >= 0 {
		rest = rest[:gap]
	}
	if err := r.checkText(rest); err != nil {
		return err
	}
	if written != "" && rest != "" && isDigit(rune(rest[0])) {
		return r.refuse(at, "an apostrophe or invisible character splits the number %s",
			"작은따옴표나 보이지 않는 문자가 수 %s을(를) 끊고 있습니다", term.Quote(written+rest))
	}
	return r.refuse(at, "%s is not an integer", "%s은(는) 정수가 아닙니다", term.Quote(written+rest))
}

// checkText refuses binary data in text that starts at the reader's place.
func (r *Reader) checkText(s string) error {
	for i, c := range []rune(s) {
		if charset.Binary(c) && c != dosEnd {
			return r.refuse(fault.Place{Line: r.place.Line, Col: r.place.Col + i},
				"the input is binary, not text: it holds the control character %U",
				"입력이 텍스트가 아닌 이진 데이터입니다. 제어 문자 %U이(가) 있습니다", c)
		}
	}
	return nil
}

// explained adds the liberties taken to a literal's error.
func (r *Reader) explained(err *fault.Error) error {
	if err == nil {
		return nil
	}
	return r.because(err.Place, err.Msg)
}
