package statement

import (
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// constraints gives the bounds of each value, for a statement whose author has put the layout
// and the promises in words.
func (w *writer) constraints() (items []string) {
	w = newWriter(w.Puzzle, w.Lang) // the arithmetic in a bound needs no glossary
	if w.Cases != nil {
		items = append(items, w.Say("There are from %s to %s cases.", "케이스는 %s개 이상 %s개 이하입니다.",
			w.bound(w.Cases.Lo), w.bound(w.Cases.Hi)))
	}
	for _, step := range w.Steps {
		if step.IsRead() && step.Type.Base != syntax.Character && step.Type.Axes == 0 {
			items = append(items, w.bounds(step)+w.meaning(step.Name))
		}
	}
	if most, isCapped := generate.Cap(w.Puzzle); isCapped {
		items = append(items, w.Say("A whole input has at most %s numbers and characters.",
			"입력 전체에 들어 있는 수와 문자는 합쳐서 %s개 이하입니다.", term.Grouped(most)))
	}
	return items
}

// bound writes a bound so that its size can be seen at a glance: 20,000 or 10^9.
func (w *writer) bound(e *syntax.Expr) string {
	const leastGrouped, leastPower = 10_000, 10_000_000
	v, isConstant := e.Constant()
	if !isConstant || -leastGrouped < v && v < leastGrouped {
		return w.text(e)
	}
	digits := strconv.FormatInt(v, 10)
	leading := strings.TrimRight(digits, "0")
	isPower := strings.TrimPrefix(leading, "-") == "1"
	if isPower && (v >= leastPower || v <= -leastPower) {
		return leading + "0^" + strconv.Itoa(len(digits)-len(leading))
	}
	return term.Grouped(v)
}
