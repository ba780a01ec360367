package statement

import (
	"strings"

	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file puts the commonest expressions in words. Any other is shown as a formula.
// A formula can be read aloud in many ways, so no Korean particle that depends on the sound
// before it may follow one.

// cell words an expression that stands for a cell.
func (w *writer) cell(e *syntax.Expr) string {
	if e.Kind == syntax.Find && e.Args[1].Kind == syntax.String {
		return w.Say("the cell marked %s", "%s 표시가 있는 칸", code(e.Args[1].Text))
	}
	return w.Say("the cell %s", "칸 %s", w.formula(e))
}

// condition words each of the parts that `and` joins.
func (w *writer) condition(e *syntax.Expr) string {
	var parts []string
	conjuncts := e.Conjuncts()
	for _, part := range conjuncts {
		words, isWorded := w.inWords(part)
		if !isWorded {
			w.noteTruth(part)
			words = w.formula(part)
		}
		if part.Is(expr.Or) && len(conjuncts) > 1 {
			words = "(" + words + ")"
		}
		parts = append(parts, words)
	}
	return strings.Join(parts, w.Say(" and ", ", 그리고 "))
}

func (w *writer) inWords(e *syntax.Expr) (words string, isWorded bool) {
	if !e.Op.IsComparison() || e.Kind != syntax.Operation {
		return "", false
	}
	left, right := e.Args[0], e.Args[1]
	if left.Kind == syntax.Count && left.Args[1].Kind == syntax.String {
		return w.howManyMarked(e.Op, code(left.Args[1].Text), w.formula(right))
	}
	isMark := left.Kind == syntax.Element && len(left.Args) == 2 && right.Kind == syntax.String
	isOfTheMove := isMark && (left.Args[1].Kind == syntax.Here || left.Args[1].Kind == syntax.There)
	if !isOfTheMove {
		return "", false
	}
	cell := w.formula(left.Args[1])
	mark := code(right.Text)
	switch e.Op {
	case expr.Eq:
		return w.Say("%s is marked %s", "%s에 %s 표시가 있음", cell, mark), true
	case expr.Ne:
		return w.Say("%s is not marked %s", "%s에 %s 표시가 없음", cell, mark), true
	}
	return "", false
}

func (w *writer) howManyMarked(comparison expr.Op, mark, count string) (words string, isWorded bool) {
	switch comparison {
	case expr.Eq:
		return w.Say("the mark %s is on exactly %s of the cells", "%s 표시가 있는 칸은 정확히 %s개", mark, count), true
	case expr.Le:
		return w.Say("the mark %s is on at most %s of the cells", "%s 표시가 있는 칸은 %s개 이하", mark, count), true
	case expr.Ge:
		return w.Say("the mark %s is on at least %s of the cells", "%s 표시가 있는 칸은 %s개 이상", mark, count), true
	}
	return "", false
}

// offsetAnswer words a word of the answer with a number added or taken away, as in `cost + 1`.
func (w *writer) offsetAnswer(e *syntax.Expr) (words string, isWorded bool) {
	isSum := e.Is(expr.Add) || e.Is(expr.Sub)
	if !isSum || e.Args[1].Kind != syntax.Number {
		return "", false
	}
	answer, isAnswer := w.answer(e.Args[0].Kind)
	amount := w.text(e.Args[1])
	if amount == "1" {
		amount = w.Say("one", "1")
	}
	if e.Is(expr.Add) {
		return w.Say("%s plus %s", "%s에 %s을(를) 더한 값", answer, amount), isAnswer
	}
	return w.Say("%s minus %s", "%s에서 %s을(를) 뺀 값", answer, amount), isAnswer
}
