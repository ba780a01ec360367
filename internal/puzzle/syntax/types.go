package syntax

import "github.com/hopline/hopline/internal/base/i18n"

// A Base is the type of a value, or of a list's elements.
type Base uint8

// The bases.
const (
	Integer   Base = iota
	Character      // an integer that prints as text
	PointType
	TextType // can only be printed
	unknown  // a parameter, until its function is called
)

// A Type is the type of an expression. The zero Type is an integer.
type Type struct {
	Base    Base
	Axes    int    // of a point
	Charset string // of characters that come from the input
	IsList  bool
	Indexes int // of an array; 0 for any other list
}

// Width returns how many integers make up one value, or one element.
func (t Type) Width() int { return max(t.Axes, 1) }

func (t Type) element() Type { return Type{Base: t.Base, Axes: t.Axes, Charset: t.Charset} }

// list returns the type of a list of t that is no array, and so is indexed from 1.
func (t Type) list() Type { return t.array(0) }

// array returns the type of a list of t with the given number of indexes.
func (t Type) array(indexes int) Type {
	t.IsList = true
	t.Indexes = indexes
	return t
}

// fits reports whether t may stand where an integer or a point is wanted.
func (t Type) fits(want Type) bool {
	switch {
	case t.Base == unknown || want.Base == unknown:
		return true
	case want.isPoint():
		return t.isPoint() && t.Axes == want.Axes
	}
	return want.isNumber() && t.isNumber()
}

func (t Type) isNumber() bool { return !t.IsList && (t.Base == Integer || t.Base == Character) }
func (t Type) isPoint() bool  { return !t.IsList && t.Base == PointType }

// In names the type, for a message.
func (t Type) In(l i18n.Lang) string {
	switch {
	case t.Indexes > 0:
		return l.Say("an array", "배열")
	case t.IsList:
		return l.Say("a list", "리스트")
	case t.Base == PointType:
		return l.Say("a point with %d coordinates", "좌표가 %d개인 점", t.Axes)
	case t.Base == TextType:
		return l.Say("a text", "문자열")
	case t.Base == Character:
		return l.Say("a character", "문자")
	}
	return l.Say("an integer", "정수")
}
