package naive

import (
	"cmp"
	"strings"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// print returns the output, without the lines that show a route: any best route is right.
func (in *interpreter) print(a Answer) (string, error) {
	words := in.answerWords(a)
	lines := in.puzzle.Prints
	if in.puzzle.To != nil && a.Cost == nil {
		lines = []syntax.Line{in.puzzle.Else}
	}
	var output strings.Builder
	for _, line := range lines {
		if line.Uses(syntax.Route, syntax.Moves) {
			continue
		}
		text, err := in.printLine(line, words)
		if err != nil {
			return "", err
		}
		output.WriteString(text)
	}
	return output.String(), nil
}

func (in *interpreter) answerWords(a Answer) vars {
	sizes := &value{}
	for _, size := range a.Sizes {
		sizes.list = append(sizes.list, small(size))
	}
	return vars{
		{kind: syntax.Cost}:    integer(a.Cost),
		{kind: syntax.Ways}:    integer(a.Ways),
		{kind: syntax.Reached}: small(a.Reached),
		{kind: syntax.Costs}:   in.costArray(a),
		{kind: syntax.Sizes}:   sizes,
		{kind: syntax.Regions}: small(len(a.Sizes)),
	}
}

// costArray returns each cell's least cost, or -1 if it is not reached.
func (in *interpreter) costArray(a Answer) *value {
	costs := &value{shape: in.cells().shape}
	for _, cost := range a.Costs {
		costs.list = append(costs.list, cmp.Or(integer(cost), small(-1)))
	}
	return costs
}

func (in *interpreter) printLine(line syntax.Line, words vars) (string, error) {
	if line.If != nil {
		condition, err := in.defined(line.If, words)
		if !condition.holds() {
			return "", err
		}
	}
	joint := " "
	if line.Joint != nil {
		joint = *line.Joint
	}
	var parts []string // gaps and texts in turn
	for _, item := range line.Items {
		v, err := in.defined(item, words)
		if err != nil {
			return "", err
		}
		if !item.Type.IsList {
			v = &value{list: []*value{v}}
		}
		for i, element := range v.list {
			gap := joint
			startsRow := len(v.shape) > 1 && i%len(v.shape[len(v.shape)-1]) == 0
			hasOwnLine := item.Type.Axes > 0 && line.Joint == nil // as each point of a list has
			if i > 0 && (startsRow || hasOwnLine) {
				gap = "\n"
			}
			parts = append(parts, gap, element.format(item.Type))
		}
	}
	switch {
	case parts != nil:
		return strings.Join(parts[1:], "") + "\n", nil
	case joint == "\n":
		return "", nil
	}
	return "\n", nil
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
