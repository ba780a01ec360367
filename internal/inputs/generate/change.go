package generate

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// ChangeCell returns an input with the next value, at one point of its first case's map,
// that keeps every promise.
func (g *Generator) ChangeCell(text string, point []int64) (string, error) {
	scopes, err := g.solver(true).Read(strings.NewReader(text), input.Options{})
	if err != nil {
		return "", err
	}
	for slot, step := range g.puzzle.Steps {
		if len(scopes) == 0 || step.Kind != syntax.ReadArray || len(step.Indexes) != len(point) {
			continue
		}
		list := scopes[0].Values[slot].List
		if !list.Shape.Has(point) {
			continue
		}
		values, at := list.Columns[0].Ints(), list.Shape.Number(point)
		choices := roles.TerrainOf(g.puzzle, slot).Values
		current := slices.Index(choices, values[at])
		for i := range len(choices) - 1 {
			values[at] = choices[(current+1+i)%len(choices)]
			changed := array.Of(g.solver(false).Meter(), list.Columns[0].First, values)
			scopes[0].Values[slot].List = lower.ArrayOf(changed, list.Shape)
			in, err := g.FromScopes(scopes)
			if err == nil {
				_, err = g.Parse(in.Text)
			}
			if err == nil {
				return in.Text, nil
			}
		}
	}
	return "", fault.New(fault.Input, "the puzzle's rules do not let that cell change; edit the input's text instead",
		"퍼즐의 조건 때문에 그 칸은 바꿀 수 없습니다. 입력을 직접 고치세요")
}
