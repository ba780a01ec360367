package naive

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// ofSearch returns a word of the named search in a slot, for some values of its parameters.
func (in *interpreter) ofSearch(slot int64, word syntax.Kind, args []*value) *value {
	search := in.puzzle.Steps[slot].Search
	key := fmt.Sprint(slot, joined(args).key())
	words, known := in.runs[key]
	if !known {
		words = in.run(search, args)
		in.runs[key] = words
	}
	return words[variable{kind: word}]
}

// run returns no words if a value is outside its set, or if the search has a fault.
func (in *interpreter) run(search *syntax.Search, args []*value) vars {
	for i, parameter := range search.Parameters {
		set := in.eval(parameter.Set, nil)
		if set == nil || !slices.ContainsFunc(set.list, args[i].equals) {
			return nil
		}
		in.parameters[parameter.ID] = args[i]
	}
	a, err := in.search(search, false)
	if err != nil || a.Endless {
		in.met.BadSearch = true
		return nil
	}
	for _, cost := range a.Costs {
		in.met.HugeCost = in.met.HugeCost || cost != nil && !cost.IsInt64()
	}
	words := in.answerWords(a)
	words[variable{kind: syntax.Cost}] = cmp.Or(integer(a.Cost), small(-1))
	return words
}
