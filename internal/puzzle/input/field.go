package input

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// A Field is the value, array or column that is expected next.
type Field struct {
	Name    string
	Slot    int // the index of its step in the puzzle
	Bounds  arith.Range
	Charset string // set for characters
	// Of a point, each coordinate is a field: number Axis of Axes. Otherwise both are 0.
	Axis, Axes int
	// Beyond, if set, makes Bounds.Hi a size limit that may be passed. It is
	// told of each value that does.
	Beyond func(name i18n.Text, value, limit int64)
}

// CountSlot is the Slot of the number of cases, which has no name.
const CountSlot = -1

// Title names the field, or one element of it.
func (f Field) Title(index ...int64) i18n.Text {
	if f.Slot == CountSlot {
		return i18n.T("the number of cases", "케이스의 수")
	}
	name := f.Name
	if index != nil {
		var parts []string
		for _, i := range index {
			parts = append(parts, strconv.FormatInt(i, 10))
		}
		name = fmt.Sprintf("%s[%s]", name, strings.Join(parts, ", "))
	}
	if f.Axes > 0 {
		return i18n.T("coordinate %d of %s", "%[2]s의 %[1]d번째 좌표", f.Axis+1, name)
	}
	return i18n.Plain(name)
}

// width returns how many fields make up one value: more than one only for a point.
func (f Field) width() int { return max(f.Axes, 1) }

// Allows reports whether v is within the field's bounds, or among its characters.
func (f Field) Allows(v int64) bool {
	return f.Bounds.Has(v) && (f.Charset == "" || strings.ContainsRune(f.Charset, rune(v)))
}

// Check returns why v cannot be the field's value at an index, or nil. A value that
// only passes a size limit is accepted, and Beyond is told.
func (f Field) Check(v int64, index ...int64) *i18n.Text {
	switch {
	case f.Allows(v):
		return nil
	case f.Charset != "":
		return new(i18n.T("%s is %s, and the characters allowed are %s", "%s이(가) %s인데, 쓸 수 있는 문자는 %s입니다",
			f.Title(index...), term.Quote(string(rune(v))), term.Quote(f.Charset)))
	case v < f.Bounds.Lo:
		return new(i18n.T("%s is %d, below its least value %d (outside %v)", "%s의 값 %d은(는) 최솟값 %d보다 작습니다 (범위 %v)",
			f.Title(index...), v, f.Bounds.Lo, f.Bounds))
	case f.Beyond == nil:
		return new(i18n.T("%s is %d, above its greatest value %d (outside %v)", "%s의 값 %d은(는) 최댓값 %d보다 큽니다 (범위 %v)",
			f.Title(index...), v, f.Bounds.Hi, f.Bounds))
	}
	f.Beyond(f.Title(index...), v, f.Bounds.Hi)
	return nil
}

// checkNth is Check for the element of an array that has n others before it.
func (f Field) checkNth(v int64, shape arith.Box, n int) *i18n.Text {
	if f.Allows(v) {
		return nil
	}
	return f.Check(v, shape.Point(int64(n))...)
}
