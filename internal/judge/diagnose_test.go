package judge

import (
	"slices"
	"testing"

	"github.com/hopline/hopline/internal/judge/mistake"
	"github.com/hopline/hopline/internal/judge/oracle"
	"github.com/hopline/hopline/internal/judge/suite"
)

func TestMistakesAreNamedAndNoneFalsely(t *testing.T) {
	const none = mistake.Kinds
	const reach = "max(banned, home) + a + b"
	for _, c := range []struct {
		puzzle, old, new string
		want             mistake.Kind
	}{
		{"game-map", "d in sides", "d in [(-1, 0), (0, 1), (1, 0)]", mistake.MapStepDropped},
		{"islands", "d in around", "d in sides", mistake.DiagonalsDropped},
		{"monkey", "leaps in 0..k", "leaps in 0..k+1", mistake.StateLimitTooHigh},
		{"flood", "before water[y]", "before if(water[y] < 0, -1, water[y] + 1)", mistake.TieIsSafe},
		{"signal-delay", "cost w[k]", "cost 1", mistake.MoveCosts},
		{"frog", "to    t", "to t\nelse 0", mistake.NoRoute},
		{"bug-goes-home", reach, "max(banned, home) + b", mistake.CellsEndTooSoon},
		{"bug-goes-home", reach, "max(banned, home) + a", mistake.CellsEndTooSoon},
		{"coin-change", "to    amount", "to any 0", none},
		{"maze", "print cost + 1", "print cost * cost", none},
	} {
		t.Run(c.puzzle, func(t *testing.T) {
			t.Parallel()
			r := judged(t, c.puzzle, solving(t, c.puzzle, c.old, c.new), Options{})
			if kind, isNamed := named(r); r.Failure == nil || isNamed != (c.want != none) || isNamed && kind != c.want {
				t.Errorf("%s: got %+v on %+v", c.new, r.Hint, r.Failure)
			}
		})
	}
}

func TestASearchThatIsCutOffTooLowFailsTheSuite(t *testing.T) {
	t.Parallel()
	tests, _, err := suiteOf(t, find(t, "bug-goes-home")).Wait(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, last := range []string{"2000", "4000", "5000", "5900", "2000 + b", "2000 + max(a, b)", "2*max(banned, home)"} {
		program := solving(t, "bug-goes-home", "max(banned, home) + a + b", last)
		fails := func(test suite.Test) bool { return program.answer(test.Input) != test.Output }
		if !slices.ContainsFunc(tests, fails) {
			t.Errorf("a search that ends at %s passes", last)
		}
	}
}

func TestExtraOutputIsToldFromAWrongAnswer(t *testing.T) {
	for output, want := range map[string]bool{
		"Enter n: 4\n": true, "입력: 4": true, "debug 5 17\n4\n": true, "4\ndone\n": true, "[1, 2]\n4\n": true,
		"5\n": false, "answer 5\n": false, "": false, "4 4": false,
	} {
		isRight := func(kept string) bool { return oracle.SameTokens(kept, "4") }
		if got := slices.ContainsFunc(withoutExtras(output, 1), isRight); got != want {
			t.Errorf("%q: got %v", output, got)
		}
	}
}

func TestASanitizersReportIsSummedUp(t *testing.T) {
	const frames = "  #0 0x1 in memset /usr/lib/asan.cc:9\n  #1 0x2 in main main.cpp:12:5\n"
	for first, want := range map[string]string{
		"==1==ERROR: AddressSanitizer: heap-buffer-overflow on 0x3\n": "main.cpp:12: heap-buffer-overflow",
		"main.cpp:12:5: runtime error: signed integer overflow\n":     "main.cpp:12: signed integer overflow",
		"==1==ERROR: AddressSanitizer: stack-overflow on 0x3\n":       "",
		"debug\n": "",
	} {
		if got := sanitizerFinding(first + frames); got != want {
			t.Errorf("%q: got %q", first, got)
		}
	}
}
