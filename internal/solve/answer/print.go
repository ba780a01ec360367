package answer

import (
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
)

// Precheck refuses, before any search, a list that is sure to be too long.
func Precheck(c Case) error {
	if c.Problem.Cells.Size() <= lower.MaxList {
		return nil
	}
	puzzle := c.Scope.Puzzle
	for _, line := range puzzle.Prints {
		if line.Uses(syntax.Costs, syntax.Reach, syntax.Region) {
			return TooManyCosts(c.Scope, line.Pos)
		}
	}
	if c.Problem.Targets != nil {
		return TooManyCosts(c.Scope, puzzle.To.Expr.Pos)
	}
	return nil
}

// TooManyCosts returns the error for a puzzle that needs the cost of each of too many cells.
func TooManyCosts(scope *lower.Scope, pos fault.Place) error {
	return scope.TooLong(pos, i18n.T("print `reached`, or use fewer cells", "`reached`를 출력하거나 칸을 줄이세요"))
}

// Print returns the solution for a result.
func Print(c Case, result engine.Result, meter *limit.Meter) (s Solution, err error) {
	defer limit.Recover(&err)
	s = Solution{Case: c, Result: result}
	if puzzle := c.Scope.Puzzle; !s.Failed() && !s.IsEndless() {
		if puzzle.PrintsAny(syntax.Reach) {
			s.reach = lower.ArrayOf(result.Reach(meter), c.Problem.Axes)
		}
		if puzzle.PrintsAny(syntax.Region) {
			s.region, s.Result.Sizes = Regions(c.Problem, meter)
		}
	}
	printer := NewPrinter(c.Scope, s.Words(), meter)
	for _, line := range s.Lines() {
		s.Output = printer.Line(s.Output, line)
	}
	return s, nil
}

// A Printer prints the lines of one case. It reports faults by limit.Abort.
type Printer struct{ *lower.Evaluator }

// NewPrinter returns a Printer for an answer.
func NewPrinter(scope *lower.Scope, words *lower.Answer, meter *limit.Meter) Printer {
	ev := lower.New(scope, meter)
	ev.Answer = words
	return Printer{ev}
}

// Separator returns what stands between the items of a line.
func Separator(line syntax.Line) string {
	if line.Joint == nil {
		return " "
	}
	return *line.Joint
}

// Line appends what a statement prints, with its line end.
func (p Printer) Line(out []byte, line syntax.Line) []byte {
	if line.If != nil && !p.Holds(line.If) {
		return out
	}
	started := false
	for _, item := range line.Items {
		out, started = p.Item(out, line, item, started)
	}
	if !started && Separator(line) == "\n" {
		return out
	}
	return limit.Append(p.Meter, out, '\n')
}

// Item appends one item of a line. started says whether the line has an element so far.
func (p Printer) Item(out []byte, line syntax.Line, item *syntax.Expr, started bool) ([]byte, bool) {
	gap, between := Separator(line), Separator(line)
	if line.Joint == nil && item.Type.IsList && item.Type.Axes > 0 {
		between = "\n"
	}
	if !started {
		gap = ""
	}
	if list := p.Integers(item); list != nil {
		return list.AppendTo(p.Meter, out, gap, between), true
	}
	p.Print(item, func(text []byte, newRow bool) {
		if newRow {
			gap = "\n"
		}
		p.Meter.Tick(1)
		out = limit.Grow(p.Meter, out, len(gap)+len(text))
		out = append(append(out, gap...), text...)
		gap, started = between, true
	})
	return out, started
}
