package naive

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// print returns the output, without the lines that show a route: any best route is right.
func (in *interpreter) print(a Answer) (string, error) {
	words := in.answerWords(a)
	lines := in.puzzle.Prints
	switch {
	case a.Endless && in.puzzle.Endless == nil:
		return "", errUndefined
	case a.Endless:
		lines = []syntax.Line{*in.puzzle.Endless}
	case in.puzzle.To != nil && a.Cost == nil:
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
	reach := &value{shape: in.cells().shape}
	region := &value{shape: reach.shape}
	for i, cost := range a.Costs {
		reach.list = append(reach.list, integer(truth(cost != nil)))
		region.list = append(region.list, small(a.region[i]))
	}
	return vars{
		{kind: syntax.Reach}:   reach,
		{kind: syntax.Region}:  region,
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
	var parts []string // of the items that print something
	for _, item := range line.Items {
		v, err := in.defined(item, words)
		if err != nil {
			return "", err
		}
		if !item.Type.IsList {
			v = &value{list: []*value{v}}
		}
		between := joint
		if item.Type.Axes > 0 && line.Joint == nil { // each point of a list has a line
			between = "\n"
		}
		var lines []string
		for _, row := range v.printedRows() {
			var texts []string
			for _, element := range row {
				texts = append(texts, element.format(item.Type))
			}
			lines = append(lines, strings.Join(texts, between))
		}
		if lines != nil {
			parts = append(parts, strings.Join(lines, "\n"))
		}
	}
	switch {
	case parts != nil:
		return strings.Join(parts, joint) + "\n", nil
	case joint == "\n":
		return "", nil
	}
	return "\n", nil
}

// printedRows returns the elements of a list, line by line.
func (v *value) printedRows() (rows [][]*value) {
	switch {
	case v.rows != nil:
		rest := v.list
		for _, length := range v.rows {
			rows = append(rows, rest[:length])
			rest = rest[length:]
		}
		return rows
	case len(v.list) == 0:
		return nil
	case len(v.shape) > 1:
		return slices.Collect(slices.Chunk(v.list, len(v.shape[len(v.shape)-1])))
	}
	return [][]*value{v.list}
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
