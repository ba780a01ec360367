package lesson

import (
	"slices"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
)

// This file says why a move is refused, in the puzzle's words and never in those of its file.
// A reason does not name the destination, so that moves refused alike can share a row.

func (u use) whyOutside() string {
	if len(u.Problem.Axes) > 1 {
		return u.lang.Say("off the grid", "격자 밖")
	}
	return u.names.Say("outside the cells %v", "칸의 범위(%v) 밖", u.Problem.Cells)
}

// whyFalse explains a part of a condition that does not hold.
func (u use) whyFalse(cond *syntax.Expr) string {
	symbol := u.symbolIn(cond)
	states := u.statesIn(cond)
	switch {
	case symbol != "" && states != "":
		return symbol + ", " + states
	case symbol != "":
		return symbol
	case states != "" && !cond.Uses(syntax.Here, syntax.There, syntax.Local):
		return u.afterSymbol(u.lang.Say("not allowed now (%s)", "지금은 불가(%s)", states))
	}
	if said := u.authorsReason(); said != "" {
		return said
	}
	return u.byShape(cond)
}

// authorsReason returns the move's `name ... else` line, or nothing.
func (u use) authorsReason() string {
	const columns = 60
	return term.Short(u.puzzle().About.Refusals[u.move.Label].In(u.lang), columns)
}

// symbolIn names what a condition finds at the destination, if the puzzle has a word for it and that alone decides.
func (u use) symbolIn(cond *syntax.Expr) string {
	if cond.Uses(syntax.Here) {
		return ""
	}
	if array, v := u.lookUp(cond, syntax.There); array != nil {
		return u.names.Symbol(array, v)
	}
	return ""
}

// lookUp returns the first array that a condition reads at one end of the move, if any, and the value there.
func (u use) lookUp(cond *syntax.Expr, end syntax.Kind) (*syntax.Step, int64) {
	if end == syntax.There && u.to == nil {
		return nil, 0
	}
	for e := range cond.Walk {
		if slot, ok := picture.ArrayAt(e, end); ok {
			if v, isKnown := u.value(e); isKnown {
				return &u.puzzle().Steps[slot], v
			}
		}
	}
	return nil, 0
}

// afterSymbol puts what stands at the destination before a reason.
func (u use) afterSymbol(reason string) string {
	for _, part := range u.move.If.Conjuncts() {
		if symbol := u.symbolIn(part); symbol != "" {
			return symbol + "; " + reason
		}
	}
	return reason
}

// statesIn names the values of the states that a condition asks about.
func (u use) statesIn(cond *syntax.Expr) string {
	var named []string
	for state := range u.Problem.States {
		if cond.Mentions(syntax.StateVar, int64(state)) {
			named = append(named, u.names.StateValue(state, u.stateValue(state)))
		}
	}
	return u.names.List(named)
}

// byShape words the common forms of a condition.
func (u use) byShape(cond *syntax.Expr) string {
	l := u.lang
	isRemainderZero := cond.Is(expr.Eq) && cond.Args[0].Is(expr.Mod) && cond.Args[1].Equal(syntax.Literal(0))
	switch {
	case isRemainderZero:
		dividend, _ := u.value(cond.Args[0].Args[0])
		divisor, _ := u.value(cond.Args[0].Args[1])
		return l.Say("%d is not a multiple of %d", "%d은(는) %d의 배수가 아님", dividend, divisor)
	case cond.Is(expr.Prime) && cond.Args[0].Kind == syntax.There:
		return l.Say("not a prime", "소수가 아님")
	case isListing(cond):
		return l.Say("not listed (%s)", "목록에 없음(%s)", u.listName(cond))
	case cond.Is(expr.Not) && isListing(cond.Args[0]):
		return l.Say("listed (%s)", "목록에 있음(%s)", u.listName(cond.Args[0]))
	}
	if held := u.heldAt(cond, syntax.There); held != "" {
		if here := u.heldAt(cond, syntax.Here); here != "" {
			return u.names.Say("it holds %s, and this cell %s", "그 칸은 %s, 이 칸은 %s", held, here)
		}
		return u.names.Say("it holds %s", "칸의 값이 %s", held)
	}
	if cond.Kind == syntax.Operation && cond.Op.IsComparison() && cond.Args[0].Type.Axes == 0 {
		left, _ := u.value(cond.Args[0])
		right, _ := u.value(cond.Args[1])
		return l.Say("the rule would need %d %s %d", "규칙상 %d %s %d이어야 함", left, signs[cond.Op], right)
	}
	return l.Say("the rules do not allow it", "규칙상 갈 수 없음")
}

var signs = [...]string{expr.Eq: "=", expr.Ne: "!=", expr.Lt: "<", expr.Le: "<=", expr.Gt: ">", expr.Ge: ">="}

// isListing reports whether a condition is `y in LIST`, for a list with a name.
func isListing(cond *syntax.Expr) bool {
	return cond.Kind == syntax.In && cond.Args[0].Kind == syntax.There && cond.Args[1].Kind == syntax.Input
}

func (u use) listName(listing *syntax.Expr) string {
	name := u.puzzle().Steps[listing.Args[1].Val].Name
	if meaning := u.names.Meaning(name); meaning != "" {
		return meaning
	}
	return name
}

// heldAt returns the value that a condition looks up at one end of the move, as the input writes it.
func (u use) heldAt(cond *syntax.Expr, end syntax.Kind) string {
	if array, v := u.lookUp(cond, end); array != nil {
		return picture.FormatValue(array, v)
	}
	return ""
}

// whyOutOfRange explains a move that would give a state a value that it cannot have.
func (u use) whyOutOfRange(state int, v int64) string {
	reason := u.authorsReason()
	bounds := u.Problem.States[state]
	isNamed := func(named syntax.ValueName) bool { return named.Of == u.Problem.StateNames[state] }
	switch {
	case reason != "":
	case slices.ContainsFunc(u.puzzle().About.ValueNames, isNamed):
		now := u.names.StateValue(state, u.stateValue(state))
		reason = u.lang.Say("not allowed now (%s)", "지금은 불가(%s)", now)
	case v > bounds.Hi:
		reason = u.lang.Say("over the limit (%s: at most %d)", "한도 초과(%s: 최대 %d)", u.names.StateName(state), bounds.Hi)
	default:
		reason = u.lang.Say("under the limit (%s: at least %d)", "한도 미만(%s: 최소 %d)", u.names.StateName(state), bounds.Lo)
	}
	return u.afterSymbol(reason)
}

func (u use) whyLate(arrival problem.Cost, deadline int64) string {
	l := u.lang
	hazard := u.names.Hazard(u.move)
	switch {
	case hazard == "":
		return l.Say("too late: it arrives at %s, and must before %d", "늦음: 도착 시각 %s, 시각 %d 전에 닿아야 함",
			u.cost(arrival), deadline)
	case arrival == problem.Cost(deadline):
		return l.Say("%s gets there too, at time %d", "%s이(가) 시각 %d에 동시에 닿음", hazard, deadline)
	}
	return l.Say("%s has been there since time %d", "%s이(가) 시각 %d에 먼저 닿음", hazard, deadline)
}
