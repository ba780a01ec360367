package engine

import (
	"testing"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

func TestNoEngineTakesAFeatureThatIsAddedLater(t *testing.T) {
	const later features = 1 << 31
	for _, e := range bySpeed {
		if e.refuses(later) != later {
			t.Errorf("%s takes it", e.Name)
		}
	}
	if refusal(later) == nil {
		t.Error("the planner has no words to refuse it")
	}
}

// The engine here is all that a new one needs to be.
func TestThePlannerShowsAnEngineOnlyWhatItDeclares(t *testing.T) {
	const answer = 42
	oracle := &Engine{
		Name:  "oracle",
		takes: hasGoMoves,
		prepare: func(*problem.Query) (runner, *i18n.Text) {
			return func(*Trace) Result { return Result{Cost: answer} }, nil
		},
	}
	walk := func(x int64, yield func(int, int64, problem.Cost)) { yield(0, x+1, 1) }
	p := problem.Custom(arith.All, walk, problem.At(0), new(problem.At(3)))
	meter := limit.NewMeter(t.Context(), limit.Budget{})

	for wants, want := range map[problem.Wants]problem.Cost{{}: answer, {Route: true}: 3} {
		plan, err := chooseFirst(p.Ask(wants, meter), []*Engine{oracle, &dijkstra})
		if err != nil {
			t.Fatal(err)
		}
		if got, err := plan.Run(nil); got.Cost != want || err != nil {
			t.Errorf("%+v: %s found %d, %v; want %d", wants, got.Engine, got.Cost, err, want)
		}
	}
	if _, err := oracle.plan(p.Ask(problem.Wants{Route: true}, meter)); fault.KindOf(err) != fault.Engine {
		t.Errorf("asked by name for a route: %v", err)
	}
}
