package generate

import (
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
)

// Parse returns a text as an input, if it is a legal one.
func (g *Generator) Parse(text string) (*Input, error) {
	scopes, err := g.solver(true).Read(strings.NewReader(text), input.Options{})
	if err != nil {
		return nil, err
	}
	return g.FromScopes(scopes)
}

// FromScopes returns the input whose cases a strict solver has read.
func (g *Generator) FromScopes(scopes []*lower.Scope) (*Input, error) {
	var cases []*oneCase
	for _, scope := range scopes {
		c, err := g.build(func(f field) func(int, arith.Range) int64 {
			value := scope.Values[f.slot]
			return func(i int, _ arith.Range) int64 {
				if f.shape == nil {
					return f.decode(coordinates(value)[f.axis])
				}
				return f.decode(value.List.Columns[f.axis].Nth(i))
			}
		}, true)
		if err != nil {
			return nil, err
		}
		cases = append(cases, c)
	}
	return g.assemble(cases), nil
}
