// Package engine finds least-cost routes.
//
// An Engine is one algorithm. It declares the features of a query that it takes (features.go), and recognises the
// shape of moves that it is right for. The planner (plan.go) refuses it every other feature, and picks the fastest
// engine that is left.
//
// An engine's files start with its name, and the first opens with why it is right and what it costs. A new engine is
// such a file, and its line in bySpeed.
//
// A search runs under a limit.Meter, which stops it by unwinding. Choose and Plan.Run turn that into an error.
package engine

import (
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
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

	// takes is the features that the engine was written for. Neither prepare nor pays sees a query with any other.
	takes features
	// prepare returns the search, or else why the engine does not suit the shape or the size of the problem.
	prepare func(*problem.Query) (run runner, whyNot *i18n.Text)

	// The rest are optional.

	// needs is those of takes without which the engine does not apply.
	needs features
	// pays reports whether the engine repays its setting up. The planner does not ask if the user named the engine.
	pays func(*problem.Query) bool
	// explain words the refusal of features, where the engine has something more telling to say than their names.
	// It decides nothing: if it returns nil, the planner uses its own words.
	explain func(q *problem.Query, refused features) *i18n.Text
	// takesWhole reports whether the engine handles the range of a `for` move without going through it.
	takesWhole func(*problem.Query, *problem.Move) bool
}

// A runner is a search that is ready to run. Only a Textbook engine uses the trace, which may be nil.
type runner func(*Trace) Result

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

// bySpeed is every engine, fastest first. Between them, the last three take any problem.
var bySpeed = []*Engine{
	&descent,
	&reach,
	&sweep,
	&wave,
	&window,
	&segment,
	&skip,
	&pass,
	&graph,
	&levels,
	&flood,
	&bfs,
	&dp,
	&deque,
	&order,
	&dijkstra,
	&bottleneck,
	&bellman,
}

// bySimplicity is the methods that lessons teach, in the order in which a learner would think of them.
var bySimplicity = []*Engine{&flood, &dp, &bfs, &deque, &dijkstra, &bottleneck, &order, &bellman}

// Names returns the names of all engines, fastest first.
func Names() []string {
	var names []string
	for _, e := range bySpeed {
		names = append(names, e.Name)
	}
	return names
}

// NamesFor returns the names of the engines that take an objective, fastest first.
func NamesFor(objective problem.Objective) []string {
	has := objectiveFeature(objective)
	var names []string
	for _, e := range bySpeed {
		if e.refuses(has) == 0 && e.misses(has) == 0 {
			names = append(names, e.Name)
		}
	}
	return names
}

// CheckName returns an error unless name is an engine's, or empty.
func CheckName(name string) error {
	if name == "" {
		return nil
	}
	_, err := named(name)
	return err
}

func named(name string) (*Engine, error) {
	for _, e := range bySpeed {
		if e.Name == name {
			return e, nil
		}
	}
	return nil, fault.New(fault.Usage, "there is no engine %s; the engines are %s", "%s 엔진은 없습니다. 엔진은 %s입니다",
		term.Quote(name), strings.Join(Names(), ", "))
}
