package solve

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve/answer"
)

// onStones returns a puzzle and its input, over n cells with random values in a.
func onStones(n int, rules string) (source, input string) {
	rng := rand.New(rand.NewPCG(6, 6))
	var stones strings.Builder
	for range n {
		fmt.Fprint(&stones, 1+rng.IntN(n/10), " ")
	}
	source = "read n in 1..1e6\nread a[1..n] in 1..1e6\ncells 1..n\n" + strings.ReplaceAll(rules, "; ", "\n") + "\n"
	for statement, usual := range map[string]string{"from": "1", "to": "n"} {
		if !strings.Contains(source, "\n"+statement) {
			source += statement + " " + usual + "\n"
		}
	}
	return source, fmt.Sprint(n, "\n", &stones)
}

// The planner must see through a spelling, and its engine must do near-linear work.
func TestPlannersChoice(t *testing.T) {
	t.Parallel()
	const n = 5000
	for want, puzzles := range map[string][]string{
		"sweep": {
			"move x + k*a[x] for k in 1..n; move x - k*a[x] for k in 1..n",
			"move a[x]*j + x for j in -n..n",
			"move x - a[x]*k for k in 0..1e18 cost 2; move x + k*a[x] for k in 1..pow(10, 30) if y <= n cost 2",
			"move x + k*a[x] for k in -n..n if k != 0; print reached",
			"move x + k*a[x] for k in 1..(n-x)/a[x]; move x - k*a[x] for k in 1..(x-1)/a[x]",
			"move x + k*(a[x] + 1) for k in -n..n; to any a[x] == 7",
		},
		"reach": {
			"move x + k for k in 1..a[x]", "move k + x for k in 0..a[x] cost 3", "move k for k in x+1..x+a[x]",
			"move x + k for k in 1..min(a[x], n - x) if x + k <= n", "move x + k for k in 1..100", "move x + k for k in 1..n if k <= a[x]",
		},
		"descent": {
			"move x+x cost 0; move x - 1; move 1 + x", "move x*3 cost 2; move x + k for k in -1..1; print ways",
			"move k*x for k in 2..5 cost k; move x - 1 if x > 1", "move x/2 if not x%2; move x/3 if 0 == x%3; move x - 1; from n; to 1",
			"move a[k]*x for k in 1..3; move 10*x + 1",
		},
		"skip": {
			"move x + k for k in 1..a[x] if a[y] > 5", "move x + k for k in 1..a[x] if a[x+k] > 5 and a[x] > 2", "move x + 3*k for k in -n..n cost a[x]",
			"move x + k for k in -a[x]..a[x] cost a[y]", "move x + k for k in 1..a[x] cost a[x] + a[y]", "move x + k for k in 1..a[x]; print ways",
			"move x - k for k in 1..a[x]; from n; to 1", "move a[k] for k in 1..n cost a[k]; move x + 1", "move k + a[k] for k in x - a[x]..x",
			"move k for k in 1..n if abs(k - x) <= a[x]", "move k for k in 1..n if k > x and a[k] == a[x]; move x + 1",
			"move x + k for k in 1..n - a[x] if not (a[x] == 1 or a[y] < 9)", "move k for k in x - a[x]..x + a[x] if (k - x + n - 1) % 2 == 0",
			"move k for k in 1..n if a[k] == a[x] and k != x; move x + 1", "move x + k for k in 1..n if a[y] == a[x] + 1; move x + 1; print costs",
		},
		"window": {"move x + k for k in 1..n if not (a[x] == 1 or a[y] < 9)", "move k for k in x + 2..x + 40 cost a[k] + 2*a[x]"},
		"segment": {
			"move x + k for k in 1..a[x] cost 10000*k - a[y]", "move k for k in 1..n cost abs(x - y)",
			"move x - k for k in -a[x]..a[x] if a[y] > 9 cost 3*abs(k) + a[x]",
		},
		"wave":   {"move x + 2 if a[y] > 5; move x - 3 if a[y] > 5"},
		"levels": {"move x + a[x]; move x - a[x]", "move 2*x; move x/2 if x%2 == 0; move x + 1"},
		"pass": {
			"move x + k for k in 1..3 if a[y] > 5", "move x + k for k in 1..3 cost abs(a[x] - a[y])",
			"move x/2 cost 3; move x - digit(x, 0) - 1; from n; to 1",
		},
		"graph": {
			"move x + a[x] cost 0; move x - 1 cost 5", "move x + 1 cost a[y]; move x - 1",
			"move k for k in 1..n if abs(k - x) == a[k]; move x + 1", "move k for k in 1..n if x in [a[k], k - 1]",
		},
		"bfs":      {"move x + a[x]; move x - a[x]; print ways"},
		"dp":       {"move x + k for k in 1..3 cost k; print ways"},
		"deque":    {"move x + a[x] cost 0; move x - 1 cost 5 before a[y]"},
		"dijkstra": {"move x + 1 cost a[y]; move x - 1; print ways"},
	} {
		for _, rules := range puzzles {
			source, input := onStones(n, rules)
			got, err := solveOne(t, parse(t, source), input, "", true)
			if err != nil || got.Result.Engine != want || got.Result.Work > 60*n {
				t.Errorf("%s: %s did %d work (%v), want %s", rules, got.Result.Engine, got.Result.Work, err, want)
			} else if textbook, err := solveOne(t, parse(t, source), input, "dijkstra", false); !strings.Contains(rules, "..n") && (err != nil || textbook.Result.Cost != got.Result.Cost) {
				t.Errorf("%s: cost %d, but dijkstra finds %d (%v)", rules, got.Result.Cost, textbook.Result.Cost, err)
			}
		}
	}
}

func solveRules(ctx context.Context, t *testing.T, rules string, budget limit.Budget) (string, error) {
	s := New(ctx, parse(t, strings.ReplaceAll(rules, "; ", "\n")), Options{Budget: budget, Route: true})
	cases, err := s.Text("")
	return strings.ReplaceAll(strings.TrimSpace(answer.Output(cases)), "\n", " / "), err
}

func TestEdgeRules(t *testing.T) {
	const max, everything = "9223372036854775807", "cells -9223372036854775808..9223372036854775807; "
	for rules, want := range map[string]string{
		"cells 1..63; move x-1; move x+1; move 2*x; from 1; to 63":                                        "8",
		"cells 1..64; move x-1; move x+1; move 2*x; from 1; to 63":                                        "7",
		"cells 10..99; move x-1; move 2*x; from 12; to 15":                                                "8",
		"cells 0..1e18; move x-1; move 2*x; from 1e17; to 0":                                              "100000000000000000",
		"cells 0.." + max + "; move x+1; move x-1; move 2*x; from 0; to " + max:                           "66",
		"cells 0..1e18; move x + k for k in 1..7; from 0; to 1e18":                                        "142857142857142858",
		"cells 0..1e18; move x + pow(2, k) for k in 59..5000; from 0; print reached":                      "2",
		"cells 0..1e18; move x + 1e17; from any x == 5 or x > 1e18 - 3; print reached":                    "13",
		"cells 0..1e18; move x-1; move x+1; move 2*x; from 1; to pow(2, 59); print ways":                  "2",
		everything + "move x+1 cost 0; from -9223372036854775808; to " + max:                              "0",
		everything + "move -x - 1; from " + max + "; to -9223372036854775808; print route":                max + " -9223372036854775808",
		"cells 0..2; move x+1 cost 9e18; from 0; print reached":                                           "3",
		"cells 0..2; move x+1 cost 9e18; from 0; to 2; within 9e18":                                       "-1",
		"cells 0..2; move x+1 cost 9e18; move x+2 cost 5; from 0; to 2":                                   "5",
		"cells 0..2; move x+1 cost 9e18; from 0; to 2":                                                    "error: does not fit in 64 bits",
		"cells 0..2; move x+1 cost 9e18*(x + 2); from 0; to 1":                                            "error: does not fit in 64 bits",
		"cells 0..2; move x+1 cost 1 - 2*x; from 0; to 2":                                                 "error: negative cost -1 (from cell 1 to cell 2)",
		"cells 0..2; move x+1 cost 1 - x; from 0; to 2; print ways":                                       "error: costs 0",
		"cells 0..2; move x+1 cost 1 - x; from 0; print costs":                                            "0 1 1",
		"cells 0..2; move x + 1/(1 - x); from 0; print costs":                                             "0 1 -1",
		"cells 0..2; move x+1; from 0; to any 1/x == 9 or x == 0; print reached; else \"none\"":           "none",
		"cells 0..2; move x+1; from 0; to any x == 0 or 1/x == 9; print cost; print moves; print \"end\"": "0 /  / end",
		"cells 0..2; move x+1; from any x > 5; print reached; print costs":                                "0 / -1 -1 -1",
		"cells 0..2; move x+1; from 1; to 1; within -1":                                                   "-1",
		"cells 0..2; move x+1; from 3; to 1":                                                              "error: the start 3 is outside the cells 0..2",
		"let n = 0; cells 1..n; move x+1; from 1; to 1":                                                   "error: are empty",
		"cells 0..2; move x+1; from 0; to 2; print cost/(cost - 2)":                                       "error: division by zero",
		"cells 0..2; move x+1; from 0; to 2; print pow(cost, 70) + 1":                                     "1180591620717411303425",
		"cells 0..2; move x+1; from 0; to 2; print pow(cost, 1e18)":                                       "error: too large to compute",
		"cells 0..2*9e18; move x+1; from 0; to 2":                                                         "error: does not fit in 64 bits",
		"read a[1..0] in 0..1; cells 0..2; move x + a[x]; from 0; to 2":                                   "error: does not cover the cells",
		"cells 0..1e18; move x-1; from 1e17; to 0; print route":                                           "error: too many to print",
		"cells 0..1e18; move x+2; from 0; print costs":                                                    "error: too many to print",
		"cells 0..9; move k*k for k in 0..pow(10, 30); from 0; to 9":                                      "error: the range does not fit",
		"cells 0..9; move x + k for k in -pow(10, 30)..pow(10, 30) if y%3 == 0; from 0; to 9":             "1",
	} {
		got, err := solveRules(t.Context(), t, rules, limit.Budget{Memory: 1 << 20, Work: 1e6})
		if says, fails := strings.CutPrefix(want, "error: "); fails != (err != nil) ||
			fails && !strings.Contains(err.Error(), says) ||
			!fails && got != want {
			t.Errorf("%s\ngot %s, %v; want %s", rules, got, err, want)
		}
	}
}

func TestWaysOfAnySizeInLittleMemory(t *testing.T) {
	const n = 30000
	want, next := big.NewInt(1), big.NewInt(1)
	for range n {
		want, next = next, new(big.Int).Add(want, next)
	}
	// All the Fibonacci numbers up to this one would take 40 MB.
	got, err := solveRules(
		t.Context(),
		t,
		fmt.Sprintf("cells 0..%d; move x+1; move x+2 cost 2; from 0; to %[1]d; print ways", n),
		limit.Budget{Memory: 4 << 20},
	)
	if err != nil || got != want.String() {
		t.Errorf("got %.20s, %v; want %.20s", got, err, want)
	}
}

func TestLimitsStopEverySearch(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{
		"cells 0..1e18; move x + 2; from 0; to 1",
		"cells 0..1e18; move x + k for k in 2..1e17; move x - 9; from 0; to 1",
		"cells 0..9; move k*k + 2 for k in 0..1e18; from 0; to 1",
		"cells 0..9; move x + pow(3, k) for k in 0..1e18; from 0; to 2",
		"cells 0..1e18; move x + 1; from any x%1e17 == 7; to 1",
		"cells 0..1e18; move k*x for k in 2..200; move x + 1; move x - 1 cost 2; from 0; to 999999999999999989; print ways",
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
		if _, err := solveRules(ctx, t, rules, limit.Budget{}); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: got %v", rules, err)
		}
		cancel()
		if _, err := solveRules(t.Context(), t, rules, limit.Budget{Memory: 1 << 20, Work: 1e6}); !limit.Reached(err) {
			t.Errorf("%s: got %v", rules, err)
		}
	}
}

func TestAnEngineThatDoesNotApplySaysWhy(t *testing.T) {
	for _, c := range [][4]string{
		{"13549", "5 17", "bfs", `"teleport" costs 0 while the move "back" costs 1`},
		{"13549", "5 17", "dp", `"back" goes left while the move "teleport" goes right`},
		{"13549", "5 17", "sweep", "every multiple"},
		{"13549", "5 17", "reach", "one move"},
		{"13549", "5 17", "skip", "`for` move"},
		{"1326", "2 1 1 1 2", "descent", "`for` move"},
		{"frog-1", "2 1 5", "deque", "is computed"},
		{"14248", "1 1 1", "descent", "`reached`"},
	} {
		_, err := solveOne(t, parse(t, c[0]), c[1], c[2], false)
		if fault.KindOf(err) != fault.Engine || !strings.Contains(err.Error(), c[3]) {
			t.Errorf("%v: got %v", c, err)
		}
	}
}

// Asking for ways turns the descent's estimate off, so that is its twin at sizes
// where no other engine can run.
func TestTheDescentsEstimateChangesNoAnswer(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(8, 8))
	for range 1000 {
		price := func() int64 { return 1 + rng.Int64N([]int64{3, 100, 1e9, 1e17}[rng.IntN(4)]) }
		goal := rng.Int64() >> rng.IntN(50)
		rules := fmt.Sprintf(
			"cells 0..%d; from %d; to %d; move x + 1 cost %d; move x - 1 cost %d; within 9e18",
			goal|rng.Int64N(9),
			goal>>rng.IntN(64),
			goal,
			price(),
			price(),
		)
		for range 1 + rng.IntN(3) {
			rules += fmt.Sprintf("; move %d*x cost %d", 2+rng.IntN(30), price())
		}
		steered, err := solveRules(t.Context(), t, rules, limit.Budget{})
		plain, plainErr := solveRules(t.Context(), t, rules+"; print cost + 0*ways", limit.Budget{})
		if err != nil || plainErr != nil || steered != plain {
			t.Fatalf("%s: got %s, %v; want %s, %v", rules, steered, err, plain, plainErr)
		}
	}
}

func TestASlowPlanNamesTheMoveThatIsTriedOneByOne(t *testing.T) {
	source := "cells 1..3000\nmove x + 1\nmove hop: k for k in 1..3000 cost pow(y - x, 2) % 1000\nfrom 1\nto 2"
	said := ""
	solver := New(t.Context(), parse(t, source), Options{OnPlan: func(plan engine.Plan) { said = plan.Slowness().String() }})
	if _, err := solver.Text(""); err != nil || !strings.Contains(said, `"hop" is tried one by one, up to 3,000 times`) {
		t.Errorf("got %q, %v", said, err)
	}
}

func TestShortCasesOnManyCellsDoNotEachClearATable(t *testing.T) {
	for _, moves := range []string{"move x+1\nmove x+x%7 cost 3", "move x+1\nmove x-2 cost 2", "move x+1\nmove x-1"} {
		puzzle := parse(t, "cases 1..999\nread s in 0..1e6, t in 0..1e6\ncells 0..1e6\n"+moves+"\nfrom s\nto t")
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		// The last case is long enough to change over to an array.
		cases, err := New(t.Context(), puzzle, Options{}).Text("200" + strings.Repeat(" 700 701", 199) + " 0 90000")
		runtime.ReadMemStats(&after)
		alone, _ := New(t.Context(), puzzle, Options{}).Text("1 0 90000")
		if err != nil || cases[100].Result.Cost != 1 || cases[199].Result.Cost != alone[0].Result.Cost {
			t.Fatalf("%s: %v", moves, err)
		}
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 80<<20 {
			t.Errorf("%s: allocated %d bytes", moves, allocated)
		}
	}
}
