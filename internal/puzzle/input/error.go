package input

import (
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// Error returns an error in the input.
func Error(at fault.Place, why i18n.Text) *fault.Error {
	return &fault.Error{Kind: fault.Input, Place: at, Msg: why}
}

func (r *Reader) refuse(at fault.Place, en, ko string, args ...any) error {
	return r.because(at, i18n.T(en, ko, args...))
}

// because returns an error that also names the liberties taken so far, since one
// of them may be the real cause.
func (r *Reader) because(at fault.Place, why i18n.Text) error {
	lines := []i18n.Text{why}
	if comma := r.thousands; comma.Line > 0 {
		lines = append(lines, i18n.T(
			"the comma at line %d, column %d looks like a thousands separator, and was read as a gap "+
				"between two values",
			"%d번째 줄 %d번째 글자의 쉼표는 천 단위 구분처럼 보이지만, 두 값 사이의 구분으로 읽었습니다",
			comma.Line,
			comma.Col,
		))
	}
	const quoted = 3
	var others []string
	for i, line := range r.skipped {
		if i < quoted {
			lines = append(lines, i18n.T("line %d was skipped as a heading: %s", "%d번째 줄은 제목으로 보고 건너뛰었습니다: %s",
				line.number, term.Quote(line.text)))
		} else {
			others = append(others, strconv.Itoa(line.number))
		}
	}
	if others != nil {
		lines = append(
			lines,
			i18n.T("also skipped: lines %s", "그 밖에 건너뛴 줄: %s", term.Cut(strings.Join(others, ", "), 200)),
		)
	}
	return Error(at, i18n.Join(lines, "\n    "))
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
