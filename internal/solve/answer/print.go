// Package answer prints a result as its puzzle asks, and checks somebody else's
// output against it.
package answer

import (
	"strconv"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// maxList is the most items in a printed list: a line of some 150 MB. A route
// can have 10^17, and would otherwise print for centuries.
const maxList = 20_000_000

// A Solution is one case, solved.
type Solution struct {
	Problem *problem.Problem
	Result  engine.Result
	Lines   [][]byte // one for each of Items, without a line end
}

// Failed reports whether there is a goal and no route reaches it.
func (s Solution) Failed() bool { return s.Problem.Goal != nil && !s.Result.Found() }

// Items returns what the puzzle prints for this result.
func (s Solution) Items() []syntax.Item {
	if s.Failed() {
		return []syntax.Item{s.Problem.Puzzle.Else}
	}
	return s.Problem.Puzzle.Prints
}

// AppendTo appends exactly what a judge expects.
func (s Solution) AppendTo(out []byte) []byte {
	for _, line := range s.Lines {
		out = append(append(out, line...), '\n')
	}
	return out
}

// Output returns what a judge expects for all the cases of an input.
func Output(cases []Solution) string {
	var out []byte
	for _, s := range cases {
		out = s.AppendTo(out)
	}
	return string(out)
}

// Precheck refuses, before any search, a list that is sure to be too long.
func Precheck(p *problem.Problem) error {
	for _, item := range p.Puzzle.Prints {
		if item.Kind == syntax.CostList && p.Cells.Size() > maxList {
			return tooLong(p, item, "print `reached`, or use fewer cells")
		}
	}
	return nil
}

func tooLong(p *problem.Problem, item syntax.Item, hint string) error {
	return p.Puzzle.Fault(item.Pos, hint, "the list has more than %s items, too many to print", term.Grouped(maxList))
}

// Print returns the solution for a result.
func Print(p *problem.Problem, result engine.Result) (s Solution, err error) {
	defer limit.Recover(&err)
	s = Solution{Problem: p, Result: result}
	for _, item := range s.Items() {
		line, err := s.print(item)
		if err != nil {
			return Solution{}, err
		}
		s.Lines = append(s.Lines, line)
	}
	return s, nil
}

func (s Solution) print(item syntax.Item) ([]byte, error) {
	p, result := s.Problem, s.Result
	line := list{meter: p.Meter, joint: item.Text}
	switch item.Kind {
	case syntax.String:
		return []byte(item.Text), nil
	case syntax.Number:
		v, err := p.Big(item.Expr, expr.Answer{Cost: int64(result.Cost), Reached: result.Reached, Ways: result.Ways})
		if err != nil {
			return nil, err
		}
		return v.Append(nil, 10), nil
	case syntax.CostList:
		for _, cost := range result.Costs {
			line.addInt(int64(cost)) // Unreached is -1
		}
		return line.bytes, nil
	}
	if length := result.Route.Length(); length > maxList || length == maxList && item.Kind == syntax.RouteList {
		return nil, tooLong(p, item, "print `cost` alone, and see the route folded with `hop solve --route`")
	}
	if item.Kind == syntax.RouteList {
		line.addInt(result.Route.Start)
	}
	for move := range result.Route.Moves {
		if item.Kind == syntax.RouteList {
			line.addInt(move.To())
		} else {
			label := p.Label(move.Rule)
			line.bytes = append(line.next(len(label)), label...)
		}
	}
	return line.bytes, nil
}

// A list is a line being joined.
type list struct {
	meter   *limit.Meter
	joint   string
	bytes   []byte
	started bool
}

// next returns the line, ready for an item of up to size bytes.
func (l *list) next(size int) []byte {
	l.meter.Tick(1)
	bytes := limit.Grow(l.meter, l.bytes, len(l.joint)+size)
	if l.started {
		bytes = append(bytes, l.joint...)
	}
	l.started = true
	return bytes
}

func (l *list) addInt(v int64) {
	l.bytes = strconv.AppendInt(l.next(len("-9223372036854775808")), v, 10)
}
