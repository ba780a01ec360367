package naive

import (
	"cmp"
	"strings"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func (in *interpreter) print(a Answer) (output string) {
	sizes := &value{}
	for _, size := range a.Sizes {
		sizes.list = append(sizes.list, small(size))
	}
	words := vars{
		{kind: syntax.Cost}: integer(
			a.Cost,
		), {kind: syntax.Ways}: integer(a.Ways), {kind: syntax.Reached}: small(a.Reached),
		{kind: syntax.Costs}: in.costArray(a), {kind: syntax.Sizes}: sizes, {kind: syntax.Regions}: small(len(a.Sizes)),
	}
	lines := in.puzzle.Prints
	if in.puzzle.To != nil && a.Cost == nil {
		lines = []syntax.Line{in.puzzle.Else}
	}
	for _, line := range lines {
		if !line.Uses(syntax.Route, syntax.Moves) && (line.If == nil || in.must(line.If, words).holds()) {
			output += in.printLine(line, words)
		}
	}
	return output
}

func (in *interpreter) printLine(line syntax.Line, words vars) string {
	joint := *cmp.Or(line.Joint, new(" "))
	var parts []string // gaps and texts in turn
	for _, item := range line.Items {
		v := in.must(item, words)
		if !item.Type.IsList {
			v = &value{list: []*value{v}}
		}
		for i, element := range v.list {
			gap := joint
			startsRow := len(v.shape) > 1 && i%len(v.shape[len(v.shape)-1]) == 0
			if i > 0 && (startsRow || item.Type.Axes > 0 && line.Joint == nil) {
				gap = "\n"
			}
			parts = append(parts, gap, element.format(item.Type))
		}
	}
	switch {
	case parts != nil:
		return strings.Join(parts[1:], "") + "\n"
	case joint == "\n":
		return ""
	}
	return "\n"
}

func (v *value) format(t syntax.Type) string {
	switch {
	case v.text != "":
		return v.text
	case t.Base == syntax.Character:
		return string(rune(v.tuple[0].Int64()))
	}
	return strings.Trim(v.key(), "[]")
}
