// Package engine finds least-cost routes. Each algorithm has a file, which opens
// with when it applies and why its bound holds. The planner picks one by the
// shape of the moves.
package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/problem"
)

// An Engine is one algorithm.
type Engine struct {
	Name string
	// Why is one sentence on the shape of moves that the engine is right for.
	Why i18n.Text
	// Textbook engines take one cell at a time, and can record a Trace.
	Textbook bool

	// prepare returns the search, or else why the engine does not apply.
	prepare func(*problem.Problem) (run runner, whyNot string)
	// pays, if set, reports whether the planner should consider the engine.
	pays func(*problem.Problem) bool
}

type runner func(*Trace) Result

var (
	// bySpeed ends with the engine that takes any problem.
	bySpeed = []*Engine{&descent, &reach, &sweep, &skip, &bfs, &dp, &deque, &dijkstra}
	// bySimplicity is the order in which a learner would think of them.
	bySimplicity = []*Engine{&dp, &bfs, &deque, &dijkstra}
)

// Names returns the names of all engines, fastest first.
func Names() []string {
	var names []string
	for _, e := range bySpeed {
		names = append(names, e.Name)
	}
	return names
}

// CheckName returns an error unless name is an engine's, or empty.
func CheckName(name string) error {
	if name != "" && !slices.Contains(Names(), name) {
		return fmt.Errorf("there is no engine %s; the engines are %s", term.Quote(name), strings.Join(Names(), ", "))
	}
	return nil
}

// A Plan is an engine that is ready to run on a problem.
type Plan struct {
	*Engine
	problem *problem.Problem
	run     runner
}

// Choose plans p with the named engine, or with the fastest if name is empty.
func Choose(p *problem.Problem, name string) (plan Plan, err error) {
	if name == "" {
		return first(p, bySpeed)
	}
	if err := CheckName(name); err != nil {
		return Plan{}, err
	}
	defer limit.Recover(&err)
	e := bySpeed[slices.Index(Names(), name)]
	run, whyNot := e.prepare(p)
	if run == nil {
		return Plan{}, &Inapplicable{name, whyNot}
	}
	return Plan{e, p, run}, nil
}

// ChooseTextbook plans p with the method that a learner would write.
func ChooseTextbook(p *problem.Problem) (Plan, error) { return first(p, bySimplicity) }

func first(p *problem.Problem, engines []*Engine) (plan Plan, err error) {
	defer limit.Recover(&err)
	for _, e := range engines {
		if e.pays != nil && !e.pays(p) {
			continue
		}
		if run, _ := e.prepare(p); run != nil {
			plan = Plan{e, p, run}
			break
		}
	}
	return plan, nil
}

// Inapplicable is the error for an engine that was named and cannot be used.
type Inapplicable struct{ Engine, Why string }

func (e *Inapplicable) Error() string {
	return fmt.Sprintf("the %s engine does not apply: %s", e.Engine, e.Why)
}

// Run searches, once. A Textbook engine records its steps in trace, if that is
// not nil, and leaves them there even when a limit stops it.
func (plan Plan) Run(trace *Trace) (result Result, err error) {
	defer limit.Recover(&err)
	meter := plan.problem.Meter
	before := meter.Work()
	meter.Tick(1)
	result = plan.run(trace)
	result.Engine, result.Work = plan.Name, meter.Work()-before
	if result.Cost == problem.Over || slices.Contains(result.Costs, problem.Over) {
		return Result{}, ErrCostOverflow
	}
	return result, nil
}

// Solve runs the fastest engine.
func Solve(p *problem.Problem) (Result, error) {
	plan, err := Choose(p, "")
	if err != nil {
		return Result{}, err
	}
	return plan.Run(nil)
}
