package syntax

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
)

// An Objective says how a route's prices make its cost, and which cost is best.
type Objective uint8

// The objectives. The first is that of a search which names none.
const (
	LeastSum       Objective = iota // of prices that are not negative
	LeastSignedSum                  // of any prices
	GreatestSum                     // of any prices
	LeastMax                        // a route costs its dearest price, and 0 with no moves
	GreatestMin                     // a route costs its cheapest price, and 2^63 - 1 with no moves
)

var objectiveLines = []string{
	LeastSum:       "minimize sum",
	LeastSignedSum: "minimize signed sum",
	GreatestSum:    "maximize sum",
	LeastMax:       "minimize max",
	GreatestMin:    "maximize min",
}

// String returns the line that asks for the objective.
func (o Objective) String() string { return objectiveLines[o] }

// IsSigned reports whether a price may be negative. Then a cycle may improve a cost for ever.
func (o Objective) IsSigned() bool { return o == LeastSignedSum || o == GreatestSum }

// objective parses what follows `minimize` or `maximize`.
func (p *parser) objective() {
	start := p.last
	line := start.text
	for p.peek().kind == word {
		line += " " + p.next().text
	}
	known := slices.Index(objectiveLines, line)
	if known < 0 {
		p.fail(start.pos, i18n.T("this is not an objective", "이런 목표는 없습니다"),
			i18n.T("write one of `%s`", "`%s` 중 하나를 쓰세요", strings.Join(objectiveLines[LeastSignedSum:], "`, `")))
		return
	}
	_, minimizes := p.block.seen["minimize"]
	_, maximizes := p.block.seen["maximize"]
	if minimizes && maximizes {
		p.conflict(start.pos, "maximize", "minimize")
	}
	p.block.Objective = Objective(known)
}

// objectivePos returns the place of the block's objective.
func (b *block) objectivePos() fault.Place {
	if pos, ok := b.seen["minimize"]; ok {
		return pos
	}
	return b.seen["maximize"]
}

// checkObjective refuses what has a meaning only for the least sum.
func (p *parser) checkObjective(countsWays bool) {
	b := p.block
	var other string
	switch {
	case b.Objective == LeastSum:
		return
	case countsWays:
		other = "ways"
	case b.hasDeadline():
		other = "before"
	case b.Within != nil:
		other = "within"
	case b.To != nil && b.To.Which == All:
		other = "to all"
	default:
		return
	}
	p.conflict(b.objectivePos(), b.Objective.String(), other)
}

func (s *Search) hasDeadline() bool {
	return slices.ContainsFunc(s.Moves, func(m Move) bool { return m.Before != nil })
}
