package solve_test

import (
	"testing"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
	"github.com/hopline/hopline/internal/solve/check"
)

// Batches, pages and padding only show on more cells than the naive twin can take.
func TestLargerPuzzlesAgainstDijkstra(t *testing.T) {
	t.Parallel()
	for i, name := range catalog.Names() {
		puzzle, _ := catalog.Find(name)
		tried := 0
		for in := range generate.New(t.Context(), puzzle, uint64(i)).Random {
			by := func(name string, route bool) ([]answer.Solution, error) {
				s := solve.New(t.Context(), puzzle, solve.Options{Budget: limit.Budget{Work: 300_000}, Engine: name, Route: route})
				return s.Text(in.Text)
			}
			want, err := by("dijkstra", false)
			for _, e := range engine.Names() {
				got, otherErr := by(e, tried%3 == 0)
				if err != nil || fault.KindOf(otherErr) == fault.Engine || limit.Reached(otherErr) {
					continue
				}
				wrong, _ := check.Output(limit.NewMeter(t.Context(), limit.Budget{}), want, answer.Output(got))
				if wrong != nil || otherErr != nil {
					t.Fatalf("%s by %s: %v, %v on\n%.2000s", name, e, wrong, otherErr, in.Text)
				}
			}
			tried++
			if tried == 8 {
				break
			}
		}
	}
}
