package cli

import (
	"math/big"

	"github.com/hopline/hopline/internal/solve/answer"
)

type caseJSON struct {
	Status  string     `json:"status"`
	Cost    *int64     `json:"cost"`
	Engine  string     `json:"engine"`
	Work    int64      `json:"work"`
	Output  string     `json:"output"`
	Ways    *big.Int   `json:"ways,omitzero"`
	Reached *int64     `json:"reached,omitzero"`
	Costs   []int64    `json:"costs,omitzero"`
	Start   *int64     `json:"start,omitzero"`
	Steps   []stepJSON `json:"steps,omitzero"`
}

type stepJSON struct {
	Move  string `json:"move"`
	From  int64  `json:"from"`
	To    int64  `json:"to"`
	Count int64  `json:"count"`
	Cost  int64  `json:"cost"`
}

func newCaseJSON(s answer.Solution, route bool) caseJSON {
	p, r := s.Problem, s.Result
	c := caseJSON{Status: "found", Engine: r.Engine, Work: r.Work, Output: string(s.AppendTo(nil)), Ways: r.Ways}
	if s.Failed() {
		c.Status = "unreachable"
	}
	if p.Goal != nil {
		c.Cost = new(int64(r.Cost)) // Unreached is -1
	}
	if p.Wants.Reached {
		c.Reached = &r.Reached
	}
	for _, cost := range r.Costs {
		c.Costs = append(c.Costs, int64(cost))
	}
	if route && r.Found() {
		c.Start, c.Steps = &r.Route.Start, []stepJSON{}
		for _, run := range r.Route.Runs {
			c.Steps = append(c.Steps, stepJSON{p.Label(run.Rule), run.From, run.To(), run.Count, int64(run.Cost())})
		}
	}
	return c
}
