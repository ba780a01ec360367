package engine

import (
	"cmp"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Plan is an engine that is ready to answer a query.
type Plan struct {
	*Engine
	query *problem.Query
	run   runner
}

// Solve runs the fastest engine.
func Solve(q *problem.Query) (Result, error) {
	plan, err := Choose(q, "")
	if err != nil {
		return Result{}, err
	}
	return plan.Run(nil)
}

// Choose plans a query with the named engine, or with the fastest if name is
// empty. If the named one does not apply, the error's kind is fault.Engine.
func Choose(q *problem.Query, name string) (Plan, error) {
	if name == "" {
		return chooseFirst(q, bySpeed)
	}
	e, err := named(name)
	if err != nil {
		return Plan{}, err
	}
	return e.plan(q)
}

// ChooseTextbook plans a query with the method that a learner would write.
func ChooseTextbook(q *problem.Query) (Plan, error) { return chooseFirst(q, bySimplicity) }

// chooseFirst plans a query with the first of some engines that applies and repays its setting up.
func chooseFirst(q *problem.Query, engines []*Engine) (_ Plan, err error) {
	defer limit.Recover(&err)
	has := featuresOf(q)
	for _, e := range engines {
		if e.refuses(has) != 0 || e.misses(has) != 0 {
			continue
		}
		if e.pays != nil && !e.pays(q) {
			continue
		}
		if run, _ := e.prepare(q); run != nil {
			return Plan{e, q, run}, nil
		}
	}
	return Plan{}, fault.New(fault.Engine, "no engine applies", "쓸 수 있는 엔진이 없습니다")
}

// refuses returns those of some features that the engine does not declare.
func (e *Engine) refuses(has features) features { return has &^ e.takes }

// misses returns the features that the engine needs, and that are not among some.
func (e *Engine) misses(has features) features { return e.needs &^ has }

// plan plans a query with this engine, whether or not that pays.
func (e *Engine) plan(q *problem.Query) (_ Plan, err error) {
	defer limit.Recover(&err)
	run, whyNot := e.admit(q)
	if run == nil {
		return Plan{}, fault.New(fault.Engine, "the %s engine does not apply: %s", "%s 엔진은 쓸 수 없습니다: %s",
			e.Name, whyNot)
	}
	return Plan{e, q, run}, nil
}

// admit prepares the search if the engine takes all the query's features.
func (e *Engine) admit(q *problem.Query) (run runner, whyNot *i18n.Text) {
	has := featuresOf(q)
	if missing := e.misses(has); missing != 0 {
		return nil, lack(missing)
	}
	refused := e.refuses(has)
	if refused == 0 {
		return e.prepare(q)
	}
	if e.explain != nil && !refused.hasAny(otherObjectives) {
		whyNot = e.explain(q, refused)
	}
	return nil, cmp.Or(whyNot, refusal(refused))
}

// Run searches, once. A Textbook engine records its steps in trace, if that is
// not nil, and leaves them there even when a limit stops it.
func (plan Plan) Run(trace *Trace) (_ Result, err error) {
	defer limit.Recover(&err)
	q := plan.query
	workBefore := q.Meter.Work()
	q.Meter.Tick(1)
	result := plan.run(trace)
	result.complete(q)
	if !q.Objective.IsSigned() && result.overflows() { // the engines of signed sums check their own
		return Result{}, problem.ErrCostOverflow
	}
	result.Engine = plan.Name
	result.Work = q.Meter.Work() - workBefore
	return result, nil
}
