package cli

import (
	"math/big"

	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve/answer"
)

// On a line a position is a number, in start, from and to. On a grid it is a list of
// coordinates, in fields of its own, so that a field never changes its type.
type caseJSON struct {
	Status     string           `json:"status"`
	Cost       *int64           `json:"cost"`
	Engine     string           `json:"engine"`
	Work       int64            `json:"work"`
	Output     string           `json:"output"`
	Ways       *big.Int         `json:"ways,omitzero"`
	Reached    *int64           `json:"reached,omitzero"`
	Costs      []int64          `json:"costs,omitzero"`
	Sizes      []int64          `json:"sizes,omitzero"`
	Start      *int64           `json:"start,omitzero"`
	StartPoint []int64          `json:"start_point,omitzero"`
	StartState map[string]int64 `json:"start_state,omitzero"`
	Steps      []stepJSON       `json:"steps,omitzero"`
}

type stepJSON struct {
	Move      string           `json:"move"`
	From      *int64           `json:"from,omitzero"`
	To        *int64           `json:"to,omitzero"`
	FromPoint []int64          `json:"from_point,omitzero"`
	ToPoint   []int64          `json:"to_point,omitzero"`
	State     map[string]int64 `json:"state,omitzero"` // afterwards
	Count     int64            `json:"count"`
	Cost      int64            `json:"cost"`
}

func newCaseJSON(s answer.Solution, showsRoute bool) caseJSON {
	p := s.Problem
	r := s.Result
	c := caseJSON{Status: "found", Engine: r.Engine, Work: r.Work, Output: string(s.Output), Ways: r.Ways}
	if s.Failed() {
		c.Status = "unreachable"
	}
	if s.IsEndless() {
		c.Status = "endless"
		return c
	}
	if p.HasGoal() {
		c.Cost = new(int64(r.Cost)) // Unreached is -1
	}
	if s.Wants.Reached {
		c.Reached = &r.Reached
	}
	if r.Costs != nil && s.Scope.Puzzle.PrintsAny(syntax.Costs) {
		c.Costs = r.Costs.Ints()
	}
	if r.Sizes != nil {
		c.Sizes = append([]int64{}, r.Sizes.Ints()...)
	}
	if !showsRoute {
		return c
	}

	position := func(node int64) (onLine *int64, onGrid []int64) {
		if len(p.Axes) > 1 {
			return nil, p.Point(p.Cell(node))
		}
		return new(p.Cell(node)), nil
	}
	c.Start, c.StartPoint = position(r.Route.Start)
	c.StartState = p.NamedStates(r.Route.Start)
	c.Steps = []stepJSON{}
	for _, run := range r.Route.Runs {
		step := stepJSON{
			Move:  p.Label(run.Rule),
			State: p.NamedStates(run.To()),
			Count: run.Count,
			Cost:  int64(run.Cost()),
		}
		step.From, step.FromPoint = position(run.From)
		step.To, step.ToPoint = position(run.To())
		c.Steps = append(c.Steps, step)
	}
	return c
}
