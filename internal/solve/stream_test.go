package solve

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/solve/answer"
)

func TestAStreamedArrayAgainstAKeptOne(t *testing.T) {
	defer func(usual int64) { longArray = usual }(longArray)
	rng, streamed := rand.New(rand.NewPCG(3, 3)), 0
	for round := range 1500 {
		rules := []string{
			"move x + k for k in 1..a[x]", "move k for k in x..x + a[x] cost 3\nwithin 20", "move x + k for k in 1..a[x+1]",
			"move x + k for k in 2..a[x]", "move x + k for k in 1..a[x] + 1", "move x + k for k in 1..a[x] if a[y]",
		}[round%6]
		puzzle := parse(
			t,
			"read n in 1..1e6, s in 1..n, t in 1..n\nread a[1..n] in -1..99\ncells 1..n\nfrom s\nto t\n"+rules,
		)
		n := 1 + rng.IntN([]int{5, 60, 9000}[rng.IntN(3)]>>(round%6/3*4)+1)
		text := fmt.Sprintln(n, 1+rng.IntN(n/4+1), n-rng.IntN(n/4+1))
		least, spread := rng.IntN(3)-1, 1+rng.IntN(1+rng.IntN(150))
		var values strings.Builder
		for range n {
			fmt.Fprint(&values, least+rng.IntN(spread), " ")
		}
		text += values.String() + []string{"", "", "", "", "7", "x"}[rng.IntN(6)]

		longArray = math.MaxInt64
		want, wantErr := solveOne(t, puzzle, text, "", false)
		longArray = 1
		got, err := solveOne(t, puzzle, text, "", false)
		if fmt.Sprint(err) != fmt.Sprint(wantErr) || string(got.Output) != string(want.Output) {
			t.Fatalf("%s\n%.300s\ngot %q, %v; want %q, %v", rules, text, got.Output, err, want.Output, wantErr)
		}
		if err == nil && got.Scope.Values[3].List.Columns[0].Absent > 0 {
			streamed++
		}
	}
	if streamed < 200 {
		t.Errorf("only %d arrays were streamed", streamed)
	}
}

func TestALongArrayTakesNoMemory(t *testing.T) {
	const n = 3_000_000
	s := New(t.Context(), parse(t, "11060"), Options{Budget: limit.Budget{Memory: 1 << 16}})
	cases, err := s.Text(fmt.Sprintln(n) + strings.Repeat("3 ", n))
	if err != nil || answer.Output(cases) != "1000000\n" {
		t.Errorf("got %q, %v", answer.Output(cases), err)
	}
}

func TestCasesDoNotDependOnTheCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	text := "300\n"
	for i := range 300 {
		text += fmt.Sprintln(i*37%10000, i*7919%10000+1)
	}
	by := func(cores int, budget limit.Budget) (report string) {
		runtime.GOMAXPROCS(cores)
		cases, err := New(t.Context(), parse(t, "9019"), Options{Budget: budget}).Text(text)
		for _, c := range cases {
			report += fmt.Sprintln(c.Result.Engine, c.Result.Work, string(c.Output))
		}
		return fmt.Sprint(report, err)
	}
	for _, budget := range []limit.Budget{{}, {Work: 1_000_000}, {Memory: 1 << 20}} {
		if one, many := by(1, budget), by(8, budget); one != many {
			t.Errorf("%+v: with one core\n%.300s\nwith eight\n%.300s", budget, one, many)
		}
	}
}
