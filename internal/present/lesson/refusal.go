package lesson

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// An engine tells only of the moves that exist. This file finds those that a learner would expect
// and that do not, by putting a step's values into the rules. refusal_words.go says why.

// maxChoices is the most values of a rule's loops that are looked at from one node.
const maxChoices = 64

// A refusal is one use of a rule that cannot be made.
type refusal struct {
	rule   int
	to     []int64 // nil if the rule points nowhere
	check  check
	reason string
}

// A check is how far a move got before it was refused. The farther, the more its reason tells.
type check int

const (
	inBounds    check = iota
	inCondition       // or more, if a part that asks about a state failed
	inStates    check = 1 << 20
	inTime            = inStates + 1
)

// isSurprising reports whether the cell itself could be entered, at another time or in another state.
func (r refusal) isSurprising() bool { return r.check > inCondition }

// refusals returns the moves that cannot be made at a step: one for each place that no move reaches.
func (ls *Lesson) refusals(step engine.Step) []refusal {
	if !step.Expanded || triedIn(step) > int64(len(step.Tries)) {
		return nil // a place that no kept try reaches may be reached all the same
	}
	found, ok := ls.refused[step.Arrival]
	if !ok {
		for rule := range ls.rules().Moves {
			for _, r := range ls.refusalsOf(rule, step) {
				found = ls.keepTelling(found, r, step)
			}
		}
		ls.refused[step.Arrival] = found
	}
	return found
}

// triedIn returns how many moves a step tried. The trace may have kept fewer.
func triedIn(step engine.Step) (count int64) {
	for _, n := range step.Outcomes {
		count += n
	}
	return count
}

// keepTelling adds a refusal to a list, unless a move or a better reason already accounts for its place.
func (ls *Lesson) keepTelling(list []refusal, r refusal, step engine.Step) []refusal {
	if r.to == nil {
		return append(list, r)
	}
	p := ls.Problem
	leadsThere := func(try engine.Try) bool { return slices.Equal(p.Point(p.Cell(try.To)), r.to) }
	isOtherUse := func(try engine.Try) bool { return try.Rule == r.rule && leadsThere(try) }
	if slices.ContainsFunc(step.Tries, isOtherUse) || r.check < inStates && slices.ContainsFunc(step.Tries, leadsThere) {
		return list
	}
	at := slices.IndexFunc(list, func(other refusal) bool { return slices.Equal(other.to, r.to) })
	switch {
	case at < 0:
		return append(list, r)
	case r.check > list[at].check:
		list[at] = r
	}
	return list
}

// refusalsOf returns the uses of one rule that are refused at a step.
func (ls *Lesson) refusalsOf(rule int, step engine.Step) (found []refusal) {
	m := ls.rules().Moves[rule]
	leadsSomewhere := slices.ContainsFunc(step.Tries, func(try engine.Try) bool { return try.Rule == rule })
	// A range of jumps is meant to run off the end, and a list of links to leave other nodes.
	isRange := slices.ContainsFunc(m.Loops, func(loop syntax.Loop) bool { return loop.Set.Kind == syntax.Span })
	isLink := picture.IsLink(m)
	for _, u := range ls.newUse(rule, step.Arrival).choices(m.Loops) {
		r, isRefused := u.refusal()
		isExpected := r.check == inBounds && isRange && (leadsSomewhere || isLink)
		if isRefused && !isExpected {
			found = append(found, r)
		}
	}
	if found == nil && !leadsSomewhere && !isLink {
		return []refusal{{rule: rule, reason: ls.names.Say("leads to no cell from here", "여기서는 갈 칸이 없음")}}
	}
	return found
}

// A use is a rule with values for its variables.
type use struct {
	*Lesson
	rule   int
	move   syntax.Move
	from   problem.Arrival
	chosen map[int64]*syntax.Expr // by the ID of a loop
	to     []int64
}

func (ls *Lesson) newUse(rule int, from problem.Arrival) use {
	return use{Lesson: ls, rule: rule, move: ls.rules().Moves[rule], from: from}
}

// choices returns the use with each combination of values for some loops. It is nil if they are too many.
func (u use) choices(loops []syntax.Loop) (uses []use) {
	if len(loops) == 0 {
		return []use{u}
	}
	for _, v := range u.members(loops[0].Set) {
		next := u
		next.chosen = map[int64]*syntax.Expr{loops[0].ID: syntax.PointOf(v)}
		for id, earlier := range u.chosen {
			next.chosen[id] = earlier
		}
		if uses = append(uses, next.choices(loops[1:])...); len(uses) > maxChoices {
			return nil
		}
	}
	return uses
}

// members returns the values of a loop's set, or nil if they are too many or undefined.
func (u use) members(set *syntax.Expr) (values [][]int64) {
	_ = limit.Try(func() {
		switch set = u.filled(set); set.Kind {
		case syntax.AllCells: // only links range over these
		case syntax.Span:
			span := arith.Range{Lo: u.evaluator.Int(set.Args[0]), Hi: u.evaluator.Int(set.Args[1])}
			if span.Size() <= maxChoices {
				for v := range span.Each {
					values = append(values, []int64{v})
				}
			}
		default:
			if list := u.evaluator.List(set); list.Len() <= maxChoices {
				for i := range list.Len() {
					values = append(values, picture.Nth(list, i))
				}
			}
		}
	})
	return values
}

// filled returns an expression with the use's values in place of its variables.
func (u use) filled(e *syntax.Expr) *syntax.Expr {
	p := u.Problem
	return e.Rewrite(func(n *syntax.Expr) *syntax.Expr {
		switch n.Kind {
		case syntax.Here:
			return syntax.PointOf(p.Point(p.Cell(u.from.Node)))
		case syntax.There:
			return syntax.PointOf(u.to)
		case syntax.StateVar:
			return syntax.Literal(u.stateValue(int(n.Val)))
		case syntax.Local:
			return u.chosen[n.Val]
		}
		return nil
	})
}

func (u use) stateValue(state int) int64 { return u.Problem.StateValues(u.from.Node)[state] }

// value evaluates an integer. It is not known if it is undefined, or the budget is spent.
func (u use) value(e *syntax.Expr) (v int64, isKnown bool) {
	err := limit.Try(func() {
		u.evaluator.Meter.Tick(evaluationWork)
		v = u.evaluator.Int(u.filled(e))
	})
	return v, err == nil
}

// evaluationWork is about how many moves an engine tries in the time of one evaluation here.
const evaluationWork = 100

// refusal makes the checks of a move, in the order that reads best, and returns the first that fails.
// A move whose values are not all known is passed over, since no reason for it would be sure.
func (u use) refusal() (_ refusal, isRefused bool) {
	refuse := func(c check, reason string) (refusal, bool) { return refusal{u.rule, u.to, c, reason}, true }
	parts := u.move.If.Conjuncts()
	for _, part := range parts {
		picksLink := picture.IsLink(u.move) && !part.Uses(syntax.There)
		isAboutX := part.Uses(syntax.Here) && !part.Uses(syntax.There) && !picture.UsesLoopOf(part, u.move)
		if !picksLink && !isAboutX {
			continue
		}
		switch v, isKnown := u.value(part); {
		case !isKnown, v == 0 && picksLink:
			return refusal{}, false
		case v == 0:
			return refuse(inCondition, u.whyFalse(part))
		}
	}
	if limit.Try(func() { u.to = u.evaluator.Point(u.filled(u.move.Dest)) }) != nil {
		return refusal{}, false
	}
	if _, isCell := u.Problem.CellAt(u.to); !isCell {
		return refuse(inBounds, u.whyOutside())
	}
	for i, part := range parts {
		switch v, isKnown := u.value(part); {
		case !isKnown:
			return refusal{}, false
		case v == 0 && part.Uses(syntax.StateVar):
			return refuse(inCondition+check(i)+1, u.whyFalse(part))
		case v == 0:
			return refuse(inCondition, u.whyFalse(part))
		}
	}
	for _, set := range u.move.Sets {
		if v, isKnown := u.value(set.Value); isKnown && !u.Problem.States[set.State].Has(v) {
			return refuse(inStates, u.whyOutOfRange(set.State, v))
		}
	}
	if u.move.Before == nil {
		return refusal{}, false
	}
	deadline, hasDeadline := u.value(u.move.Before)
	price, hasPrice := u.value(u.move.Cost)
	if arrival := u.from.Cost.Plus(problem.Cost(price)); hasDeadline && hasPrice && !problem.InTime(arrival, deadline) {
		return refuse(inTime, u.whyLate(arrival, deadline))
	}
	return refusal{}, false
}
