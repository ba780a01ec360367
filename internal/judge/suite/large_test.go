package suite

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"testing"

	"github.com/hopline/hopline/internal/base/cache"
	"github.com/hopline/hopline/internal/judge/oracle"
)

// A measurer answers with the length of its input, and fails on some long ones.
type measurer struct{ oracle.Oracle }

func (measurer) Answer(_ context.Context, input string) (oracle.Answer, error) {
	if len(input) > 5000 && len(input)%5 == 0 {
		return oracle.Answer{}, errors.New("no answer")
	}
	return oracle.Answer{Output: strconv.Itoa(len(input)), Work: int64(len(input))}, nil
}

type foreseeingMeasurer struct{ measurer }

func (foreseeingMeasurer) WorkOn(input string) int64 { return int64(len(input)) }

func TestAnsweringAheadChangesNoTest(t *testing.T) {
	spec := specOf(t, "read n in 1..5000\nread a[1..n] in 1..1000", 1)
	spec.Oracle = measurer{}
	want, wantSummary, _ := made(t, spec, cache.Cache{})
	spec.Oracle = foreseeingMeasurer{}
	got, summary, err := made(t, spec, cache.Cache{})
	if err != nil || !slices.Equal(got, want) || summary.Skipped.Count != wantSummary.Skipped.Count {
		t.Fatalf("got %d tests and %+v, want %d and %+v; %v", len(got), summary, len(want), wantSummary, err)
	}
	if last := got[len(got)-1]; last.Group != Large || last.Number <= answeredAtOnce || summary.Skipped.Count == 0 {
		t.Errorf("the suite shows too little: it ends with test %d of %v, and %+v", last.Number, last.Group, summary)
	}
}
