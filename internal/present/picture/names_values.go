package picture

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file names the values of maps and of states: a wall, the fire, holding a and e.

// valueName returns the `name` line for a value of an array or a state.
func (n Names) valueName(of string, v int64) (syntax.ValueName, bool) {
	for _, named := range n.about().ValueNames {
		if named.Of == of && slices.Contains(named.Values, v) {
			return named, true
		}
	}
	return syntax.ValueName{}, false
}

// Symbol returns what a value of an array stands for, such as "a wall" or "key b", or nothing.
func (n Names) Symbol(array *syntax.Step, v int64) string {
	named, ok := n.valueName(array.Name, v)
	if !ok {
		return ""
	}
	noun := term.Short(named.Text.In(n.Lang), longName)
	if len(named.Values) > 1 {
		return noun + " " + FormatValue(array, v)
	}
	return noun
}

// State names the states at a node, as in "broken 1, at night".
func (n Names) State(node int64) string {
	if n.Case.Problem.States == nil {
		return ""
	}
	var parts []string
	for state, v := range n.Case.Problem.StateValues(node) {
		parts = append(parts, n.StateValue(state, v))
	}
	return strings.Join(parts, ", ")
}

// StateValue names one value of one state.
func (n Names) StateValue(state int, v int64) string {
	name := n.Case.Problem.StateNames[state]
	if named, ok := n.valueName(name, v); ok {
		return term.Short(named.Text.In(n.Lang), shortName)
	}
	if firstLetter, ok := n.firstLetter(state); ok && v >= 0 {
		return n.holding(firstLetter, v)
	}
	if phrase := n.StateName(state); strings.Contains(phrase, " ") {
		return phrase + ": " + itoa(v)
	}
	return n.StateName(state) + " " + itoa(v)
}

// StateName says what a state is.
func (n Names) StateName(state int) string {
	return n.wording(n.Case.Problem.StateNames[state], shortName)
}

// firstLetter returns the letter that the lowest bit of a state stands for, if the state is a set
// of letters. It is one if some move puts pow(2, SYMBOL - "a") into it.
func (n Names) firstLetter(state int) (letter int64, ok bool) {
	for _, m := range Rules(n.Case).Moves {
		for _, set := range m.Sets {
			for e := range set.Value.Walk {
				if set.State == state && isBitOfLetter(e) {
					return e.Args[1].Args[1].Val, true
				}
			}
		}
	}
	return 0, false
}

func isBitOfLetter(e *syntax.Expr) bool {
	if !e.Is(expr.Pow) || !e.Args[0].Equal(syntax.Literal(2)) || !e.Args[1].Is(expr.Sub) {
		return false
	}
	return e.Args[1].Args[1].Kind == syntax.String
}

// holding names a set of letters.
func (n Names) holding(firstLetter, bits int64) string {
	var letters []string
	for i := range int64(63) {
		if bits>>i&1 == 1 {
			letters = append(letters, term.Safe(string(rune(firstLetter+i))))
		}
	}
	if letters == nil {
		return n.Lang.Say("holding nothing", "빈손")
	}
	return n.Lang.Say("holding %s", "%s 보유", term.Short(n.List(letters), longName))
}

// Hazard returns what a move's deadline is the arrival of, such as "the fire", or nothing. That is
// the name of the symbol from which the deadline's search spreads.
func (n Names) Hazard(m syntax.Move) string {
	steps := n.Case.Scope.Puzzle.Steps
	slot, ok := ArrayAt(m.Before, syntax.There)
	if !ok || steps[slot].Search == nil {
		return ""
	}
	from := steps[slot].Search.From.Expr
	if !from.Is(expr.Eq) {
		return ""
	}
	mapSlot, isOnMap := ArrayAt(from.Args[0], syntax.Here)
	symbol, isConstant := from.Args[1].Constant()
	if !isOnMap || !isConstant {
		return ""
	}
	return n.Symbol(&steps[mapSlot], symbol)
}
