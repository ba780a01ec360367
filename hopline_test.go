package hopline

import (
	"context"
	"encoding/json"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve/answer"
	"github.com/hopline/hopline/internal/solve/check"
)

func builtin(t *testing.T, name string) *Puzzle {
	t.Helper()
	p, err := Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestKnownAnswersWithEveryEngine(t *testing.T) {
	data, err := os.ReadFile("testdata/answers.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	covered := map[string]bool{}
	for line := range strings.Lines(string(data)) {
		var known struct{ Puzzle, Input, Output string }
		if err := json.Unmarshal([]byte(line), &known); err != nil {
			t.Fatal(err)
		}
		covered[known.Puzzle] = true
		puzzle := builtin(t, known.Puzzle)
		if !puzzle.tree.HasRules() { // package submit tests its answers
			_, err := puzzle.Solve(t.Context(), strings.NewReader(known.Input), &Options{Strict: true})
			if err == nil || !strings.Contains(err.Error(), "never runs one") {
				t.Errorf("%s: %v", line, err)
			}
			continue
		}
		for _, name := range append(engine.Names(), "") {
			cases, err := puzzle.solver(t.Context(), Options{Engine: name, Strict: true, MaxWork: 1e6}).Text(known.Input)
			if name != "" && (fault.KindOf(err) == fault.Engine || limit.Reached(err)) {
				continue
			}
			if err != nil {
				t.Errorf("%s by %q: %v", line, name, err)
			} else if wrong, err := check.Output(unlimited(), cases, known.Output); wrong != nil || err != nil {
				t.Errorf("%s by %q: got %q: %v %v", line, name, answer.Output(cases), wrong, err)
			}
		}
	}
	if len(covered) != len(Builtins()) {
		t.Errorf("%d puzzles have answers, of %d", len(covered), len(Builtins()))
	}
}

// kernelCalls returns the kernel functions called in a file, or in one function of it.
func kernelCalls(t *testing.T, path, function string) (calls []string) {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	ast.Inspect(file, func(n ast.Node) bool {
		if call, ok := n.(*ast.CallExpr); ok {
			if name, ok := strings.CutPrefix(types.ExprString(call.Fun), "kernel."); ok {
				calls = append(calls, name)
			}
		}
		decl, ok := n.(*ast.FuncDecl)
		return !ok || function == "" || decl.Name.Name == function
	})
	return calls
}

func TestPlainCallsUseThePlannersKernel(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	list := func(least int) []int {
		values := make([]int, 1+rng.IntN(50))
		for i := range values {
			values[i] = least + rng.IntN(8)
		}
		return values
	}
	for function, try := range map[string]func() (string, Values, int64, error){
		"MultipleJumps": func() (string, Values, int64, error) {
			a := list(2)
			from, to := rng.IntN(len(a)), rng.IntN(len(a))
			jumps, err := MultipleJumps(a, from, to)
			return "1326", Values{"a": a, "s": from + 1, "t": to + 1}, int64(jumps), err
		},
		"WalkOrTeleport": func() (string, Values, int64, error) {
			from, to := rng.Int64()>>(1+rng.IntN(63)), rng.Int64()>>(1+rng.IntN(20))
			cost, err := WalkOrTeleport(from, to)
			return "13549", Values{"s": from, "t": to}, cost, err
		},
		"RightJumps": func() (string, Values, int64, error) {
			a := list(0)
			jumps, err := RightJumps(a)
			return "11060", Values{"a": a}, int64(jumps), err
		},
	} {
		engines := map[string]bool{}
		for round := range 1000 { // with a route, 13549 is solved by the descent itself
			name, values, got, err := try()
			want, wantErr := builtin(t, name).SolveValues(t.Context(), values, &Options{Route: round%2 == 0})
			if err != nil || wantErr != nil || got != want.Cost {
				t.Fatalf("%s on %v: %d, %v; the puzzle gives %d, %v", function, values, got, err, want.Cost, wantErr)
			}
			engines[want.Engine] = true
		}
		for name := range engines {
			if calls := kernelCalls(t, "founding.go", function); len(calls) != 1 ||
				!slices.Contains(kernelCalls(t, "internal/search/engine/"+name+".go", ""), calls[0]) {
				t.Errorf("%s calls %v, which the %s engine does not", function, calls, name)
			}
		}
	}
	if n := testing.AllocsPerRun(10, func() { WalkOrTeleport(5, 1e18) }); n != 0 {
		t.Errorf("WalkOrTeleport allocates %v times", n)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestBadArguments(t *testing.T) {
	frog := func(values Values, options *Options) error {
		return errorOf(builtin(t, "frog").SolveValues(t.Context(), values, options))
	}
	for says, err := range map[string]error{
		"strides[1] is 0":           errorOf(MultipleJumps([]int{1, 0}, 0, 1)),
		"the indexes are 0..0":      errorOf(MultipleJumps([]int{1}, 0, 1)),
		"from is -1":                errorOf(WalkOrTeleport(-1, 1)),
		"to is 9223372036854775807": errorOf(WalkOrTeleport(1, math.MaxInt64)),
		"limits is empty":           errorOf(RightJumps(nil)),
		"limits[0] is -1":           errorOf(RightJumps([]int{-1})),
		"the nearest: frog":         errorOf(Builtin("forg")),
		"needs both Goal and Moves": errorOf(Search(t.Context(), Graph{}, nil)),
		"t is missing":              frog(Values{"a": []int{1}, "s": 1}, nil),
		`no value called "b"`:       frog(Values{"b": 1}, nil),
		"n must be an int":          frog(Values{"n": "1"}, nil),
		"a needs 2 values":          frog(Values{"n": 2, "a": []int64{1}}, nil),
		"a[2] is 0":                 frog(Values{"a": []int{1, 0}}, nil),
		"a[1] is 10001":             frog(Values{"a": []int{10001}}, &Options{Strict: true}),
		`no engine "fast"`:          frog(nil, &Options{Engine: "fast"}),
	} {
		if err == nil || !strings.Contains(err.Error(), says) || errors.Is(err, ErrOutOfBudget) {
			t.Errorf("got %v, want %s", err, says)
		}
	}
}

func TestSearchKeepsItsEndsApart(t *testing.T) {
	upTo := func(last, cost int64) Graph {
		return Graph{
			Starts: []int64{0, 4, 4},
			Goal:   func(x int64) bool { return x == 9 || x < 0 },
			Moves: func(x int64, move func(string, int64, int64)) {
				if x < last {
					move("two", x+2, cost)
				}
				if x == 8 && last == 8 {
					move("one", 9, 0)
				}
			},
		}
	}
	found, err := Search(t.Context(), upTo(8, 3), &Options{Route: true})
	if want := []Run{{"two", 4, 8, 2, 6}, {"one", 8, 9, 1, 0}}; err != nil || found.Status != Found ||
		found.Start != 4 ||
		!slices.Equal(found.Route, want) {
		t.Errorf("got %+v, %v", found, err)
	}
	if r, err := Search(t.Context(), upTo(100, 1), nil); err != nil || r.Status != Unreachable || r.Cost != -1 {
		t.Errorf("got %+v, %v", r, err)
	}
	if r, err := Search(t.Context(), upTo(math.MaxInt64, 1), &Options{MaxMemory: 1 << 20}); !errors.Is(
		err,
		ErrOutOfBudget,
	) ||
		r.Status != OutOfBudget {
		t.Errorf("got %+v, %v", r, err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if r, err := Search(cancelled, upTo(8, 1), nil); !errors.Is(err, context.Canceled) || r.Status != OutOfBudget {
		t.Errorf("got %+v, %v", r, err)
	}
	for cost, says := range map[int64]string{-1: "negative cost", math.MaxInt64: "does not fit"} {
		if r, err := Search(t.Context(), upTo(8, cost), nil); err == nil || !strings.Contains(err.Error(), says) ||
			r.Status != 0 {
			t.Errorf("got %+v, %v", r, err)
		}
	}
}

func TestSearchLetsTheCallersPanicThrough(t *testing.T) {
	defer func() {
		if r := recover(); r != "mine" {
			t.Errorf("recovered %v", r)
		}
	}()
	Search(
		t.Context(),
		Graph{
			Starts: []int64{0},
			Goal:   func(int64) bool { panic("mine") },
			Moves:  func(int64, func(string, int64, int64)) {},
		},
		nil,
	)
}

func TestGoroutinesShareAPuzzle(t *testing.T) {
	for _, name := range Builtins() {
		puzzle := builtin(t, name)
		if !puzzle.tree.HasRules() {
			continue
		}
		example := puzzle.tree.About.Examples[0]
		want, err := puzzle.Solve(t.Context(), strings.NewReader(example.Input), &Options{Route: true})
		if err != nil {
			t.Fatal(err)
		}
		var wg sync.WaitGroup
		for range 16 {
			wg.Go(func() {
				if got, err := puzzle.Solve(t.Context(), strings.NewReader(example.Input), &Options{Route: true}); err != nil ||
					!reflect.DeepEqual(got, want) {
					t.Errorf("%s: got %+v, %v; want %+v", name, got, err, want)
				}
			})
		}
		wg.Wait()
	}
}
