package generate

import (
	"context"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// appendCase writes a case in the layout of its read lines.
func appendCase(text []byte, scope *lower.Scope) []byte {
	for slot, step := range scope.Puzzle.Steps {
		value := scope.Values[slot]
		switch {
		case step.Kind == syntax.ReadArray:
			text = appendArray(text, value.List, step)
		case step.Kind == syntax.ReadColumn && slot == step.Rows.First:
			text = appendRows(text, scope, step.Rows)
		case step.Kind == syntax.ReadValue:
			for _, v := range coordinates(value) {
				text = append(appendValue(text, v, step.Type), ' ')
			}
			if step.EndsLine {
				text[len(text)-1] = '\n'
			}
		}
	}
	return text
}

func coordinates(v lower.Value) []int64 {
	if v.Point != nil {
		return v.Point
	}
	return []int64{v.Int}
}

func appendValue(text []byte, v int64, t syntax.Type) []byte {
	if t.Base == syntax.Character {
		return utf8.AppendRune(text, rune(v))
	}
	return strconv.AppendInt(text, v, 10)
}

func appendArray(text []byte, list *lower.List, step syntax.Step) []byte {
	t := step.Type
	if list.Len() == 0 && len(list.Shape) == 1 {
		return append(text, '\n')
	}
	width, column := int(list.Shape[len(list.Shape)-1].Size()), 0
	for i := range list.Len() {
		text = appendValue(text, list.Columns[0].Nth(i), t)
		column++
		switch {
		case column == width:
			text = append(text, '\n')
			column = 0
		case t.Base != syntax.Character:
			text = append(text, ' ')
		}
		if endsLayer := step.Spaced && int64(i+1)%list.Shape.Stride(0) == 0; endsLayer {
			text = append(text, '\n')
		}
	}
	return text
}

func appendRows(text []byte, scope *lower.Scope, rows *syntax.Rows) []byte {
	for row := range scope.Values[rows.First].List.Len() {
		for slot := rows.First; slot < rows.First+rows.Columns; slot++ {
			for _, column := range scope.Values[slot].List.Columns {
				text = append(appendValue(text, column.Nth(row), scope.Puzzle.Steps[slot].Type), ' ')
			}
		}
		text[len(text)-1] = '\n'
	}
	return text
}

// Arguments returns the arguments of the puzzle's function, one a line, as LeetCode
// and Programmers write them. Each is JSON.
func (in *Input) Arguments() string {
	var text []byte
	for _, c := range in.cases {
		for _, arg := range c.scope.Puzzle.Function.Args {
			text = append(appendArgument(text, c.scope, arg), '\n')
		}
	}
	return string(text)
}

func appendArgument(text []byte, scope *lower.Scope, arg syntax.Argument) []byte {
	value, t := scope.Values[arg.Slots[0]], scope.Puzzle.Steps[arg.Slots[0]].Type
	switch {
	case value.Point != nil:
		return appendNested(text, array.Of(unmetered(), 0, value.Point), arith.Box{{Hi: int64(t.Axes - 1)}}, 0, t)
	case value.List == nil && t.Base == syntax.Character:
		return appendString(text, []rune{rune(value.Int)})
	case value.List == nil:
		return appendValue(text, value.Int, t)
	case !arg.IsRows && t.Axes == 0:
		return appendNested(text, value.List.Columns[0], value.List.Shape, 0, t)
	}
	var table []int64
	width := 0
	for row := range value.List.Len() {
		width = 0
		for _, slot := range arg.Slots {
			for _, column := range scope.Values[slot].List.Columns {
				table = append(table, column.Nth(row))
				width++
			}
		}
	}
	shape := arith.Box{value.List.Shape[0], {Lo: 1, Hi: int64(width)}}
	return appendNested(text, array.Of(unmetered(), 0, table), shape, 0, t)
}

// appendNested writes the part of an array that has a shape, and starts at its nth value.
func appendNested(text []byte, values *array.Array, shape arith.Box, n int, t syntax.Type) []byte {
	if len(shape) == 0 {
		return appendValue(text, values.Nth(n), t)
	}
	if len(shape) == 1 && t.Base == syntax.Character {
		row := make([]rune, shape.Size())
		for i := range row {
			row[i] = rune(values.Nth(n + i))
		}
		return appendString(text, row)
	}
	text = append(text, '[')
	for i := range shape[0].Size() {
		if i > 0 {
			text = append(text, ',')
		}
		text = appendNested(text, values, shape[1:], n+int(i*shape.Stride(0)), t)
	}
	return append(text, ']')
}

var jsonEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func appendString(text []byte, s []rune) []byte {
	return append(text, `"`+jsonEscapes.Replace(string(s))+`"`...)
}

func unmetered() *limit.Meter { return limit.NewMeter(context.Background(), limit.Budget{}) }
