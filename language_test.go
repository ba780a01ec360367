package hopline_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline"
)

func parsed(t *testing.T, source string) *hopline.Puzzle {
	t.Helper()
	puzzle, err := hopline.Parse("p.hop", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func TestASignedSumMayBeEndless(t *testing.T) {
	puzzle := parsed(t, "read back in -9..9\ncells 1..2\nmove 1 -> 2 cost -1\nmove 2 -> 1 cost back\n"+
		"minimize signed sum\nfrom 1\nto 2\nendless \"loop\"")
	found, err := puzzle.SolveValues(t.Context(), hopline.Values{"back": 1}, &hopline.Options{Route: true})
	route := []hopline.Run{{Move: "2", From: 1, To: 2, Count: 1, Cost: -1}}
	if err != nil || found.Status != hopline.Found || found.Cost != -1 || !slices.Equal(found.Route, route) {
		t.Errorf("got %+v, %v", found, err)
	}
	endless, err := puzzle.SolveValues(t.Context(), hopline.Values{"back": 0}, &hopline.Options{Route: true})
	if err != nil || endless.Status != hopline.Endless || endless.Output != "loop\n" || endless.Route != nil {
		t.Errorf("got %+v, %v", endless, err)
	}
}

func TestAPuzzleWithNoMainSearch(t *testing.T) {
	result, err := parsed(t, "read n in 1..9\nprint 2*n").SolveValues(t.Context(), hopline.Values{"n": 4}, nil)
	if err != nil || result.Status != hopline.Found || result.Cost != -1 || result.Output != "8\n" {
		t.Errorf("got %+v, %v", result, err)
	}
	if _, err := hopline.Parse("p.hop", []byte("read n in 1..9")); err == nil {
		t.Error("a puzzle with no answers parses")
	}
}

func TestAReferencePuzzleIsValidatedButNotSolved(t *testing.T) {
	puzzle := parsed(t, "read n in 1..9\nrequire n != 4\nreference \"answer.py\"")
	_, err := puzzle.Solve(t.Context(), strings.NewReader("3"), nil)
	if refusal, ok := errors.AsType[*hopline.PuzzleError](err); !ok || refusal.Line != 3 {
		t.Errorf("solving gave %v", err)
	}
	for in, isValid := range map[string]bool{"3": true, "4": false, "10": false, "": false} {
		if err := puzzle.Validate(t.Context(), strings.NewReader(in), nil); (err == nil) != isValid {
			t.Errorf("validating %q gave %v", in, err)
		}
	}
}
