// Package engine finds least-cost routes. An engine's files start with its name,
// and the first opens with when it applies and why its bound holds. The planner
// picks one by the shape of the moves.
package engine

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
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
	// Textbook is set for an engine that takes one node at a time, as a learner's
	// program would, and can record a Trace.
	Textbook *Method

	// prepare returns the search, or else why the engine does not apply.
	prepare func(*problem.Query) (run runner, whyNot *i18n.Text)
	// pays, if set, reports whether the planner should consider the engine.
	pays func(*problem.Query) bool
}

// A Method is how a textbook presents an engine.
type Method struct {
	Title i18n.Text
	Store Store
}

// A Store is what a method keeps its waiting nodes in.
type Store uint8

// The stores.
const (
	Queue Store = iota
	Deque
	Table
	PriorityQueue
)

type runner func(*Trace) Result

var (
	// bySpeed ends with the engine that takes any problem.
	bySpeed = []*Engine{
		&descent, &reach, &sweep, &wave, &segment, &skip, &pass, &graph, &levels, &flood, &bfs, &dp, &deque, &dijkstra,
	}
	// bySimplicity is the order in which a learner would think of them.
	bySimplicity = []*Engine{&flood, &dp, &bfs, &deque, &dijkstra}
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
		return fault.New(fault.Usage, "there is no engine %s; the engines are %s", "%s 엔진은 없습니다. 엔진은 %s입니다",
			term.Quote(name), strings.Join(Names(), ", "))
	}
	return nil
}

// A Plan is an engine that is ready to answer a query.
type Plan struct {
	*Engine
	query *problem.Query
	run   runner
}

// Choose plans a query with the named engine, or with the fastest if name is
// empty. If the named one does not apply, the error's kind is fault.Engine.
func Choose(q *problem.Query, name string) (plan Plan, err error) {
	if name == "" {
		return first(q, bySpeed)
	}
	if err := CheckName(name); err != nil {
		return Plan{}, err
	}
	defer limit.Recover(&err)
	e := bySpeed[slices.Index(Names(), name)]
	run, whyNot := e.prepare(q)
	if run == nil {
		return Plan{}, fault.New(fault.Engine, "the %s engine does not apply: %s", "%s 엔진은 쓸 수 없습니다: %s", name, whyNot)
	}
	return Plan{e, q, run}, nil
}

// ChooseTextbook plans a query with the method that a learner would write.
func ChooseTextbook(q *problem.Query) (Plan, error) { return first(q, bySimplicity) }

func first(q *problem.Query, engines []*Engine) (plan Plan, err error) {
	defer limit.Recover(&err)
	for _, e := range engines {
		if e.pays != nil && !e.pays(q) {
			continue
		}
		if run, _ := e.prepare(q); run != nil {
			return Plan{e, q, run}, nil
		}
	}
	panic("engine: the last engine takes every query")
}

// Run searches, once. A Textbook engine records its steps in trace, if that is
// not nil, and leaves them there even when a limit stops it.
func (plan Plan) Run(trace *Trace) (result Result, err error) {
	defer limit.Recover(&err)
	q := plan.query
	before := q.Meter.Work()
	q.Meter.Tick(1)
	result = plan.run(trace)
	if q.Targets != nil && result.Costs != nil {
		result.Cost = dearestTarget(q, result.Costs)
	}
	if !q.IsLine() {
		result.Route = result.Route.straightened(q)
	}
	if !q.Wants.Costs {
		result.Costs = nil
	}
	if q.Wants.Regions && result.Sizes == nil {
		result.Sizes = regionSizes(q, nil)
	}
	result.Engine, result.Work = plan.Name, q.Meter.Work()-before
	// As an int64, Over is below -1.
	if result.Cost == problem.Over || result.Costs != nil && result.Costs.Values.Lo < -1 {
		return Result{}, problem.ErrCostOverflow
	}
	return result, nil
}

// Solve runs the fastest engine.
func Solve(q *problem.Query) (Result, error) {
	plan, err := Choose(q, "")
	if err != nil {
		return Result{}, err
	}
	return plan.Run(nil)
}
