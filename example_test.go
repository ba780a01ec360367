package hopline_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/hopline/hopline"
)

func ExampleMultipleJumps() {
	// From index 2, a stride of 2 reaches only index 0, which reaches everything.
	fmt.Println(hopline.MultipleJumps([]int{1, 1, 2}, 2, 1))
	// Output: 2 <nil>
}

func ExampleWalkOrTeleport() {
	fmt.Println(hopline.WalkOrTeleport(5, 17))
	fmt.Println(hopline.WalkOrTeleport(0, 1e18))
	// Output:
	// 2 <nil>
	// 16 <nil>
}

func ExampleRightJumps() {
	fmt.Println(hopline.RightJumps([]int{1, 2, 0, 1, 3, 2, 1, 5, 4, 2}))
	// Output: 5 <nil>
}

func ExampleBuiltin() {
	puzzle, err := hopline.Builtin("13549")
	if err != nil {
		log.Fatal(err)
	}
	result, err := puzzle.SolveValues(
		context.Background(),
		hopline.Values{"s": 100000, "t": 1000},
		&hopline.Options{Route: true},
	)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v by %s: %+v\n", result.Status, result.Engine, result.Route)
	// Output: found by descent: [{Move:back From:100000 To:1000 Count:99000 Cost:99000}]
}

func ExampleBuiltins() {
	fmt.Println(hopline.Builtins()[:3])
	// Output: [a-to-b all-distances all-pairs]
}

func ExamplePuzzle_String() {
	puzzle, err := hopline.Builtin("make-one")
	if err != nil {
		log.Fatal(err)
	}
	// The same puzzle, without dividing by 3.
	halving, err := hopline.Parse("halving.hop", []byte(strings.Replace(puzzle.String(), "move  third", "#", 1)))
	if err != nil {
		log.Fatal(err)
	}
	result, err := halving.SolveValues(context.Background(), hopline.Values{"n": 9}, nil)
	fmt.Println(result.Cost, err)
	// Output: 4 <nil>
}

func ExampleParse() {
	_, err := hopline.Parse("slip.hop", []byte("cells 1..9\nmove 2x"))
	fmt.Println(err)
	// Output:
	// slip.hop:2:6: `2x` is not a number
	//     move 2x
	//          ^
	//     write `2*x`
}

func ExamplePuzzle_Solve() {
	puzzle, err := hopline.Parse("tolls.hop", []byte(`
read  n in 1..1000
read  toll[1..n] in 0..99
cells 1..n
move  x + k for k in 1..2 cost toll[y]
from  1
to    n
print cost
print route`))
	if err != nil {
		log.Fatal(err)
	}
	results, err := puzzle.Solve(context.Background(), strings.NewReader("5\n0 9 1 9 2\n"), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(results[0].Output)
	// Output:
	// 3
	// 1 3 5
}

func ExamplePuzzle_SolveValues() {
	puzzle, err := hopline.Builtin("coin-change")
	if err != nil {
		log.Fatal(err)
	}
	result, err := puzzle.SolveValues(context.Background(), hopline.Values{"coin": []int{1, 5, 7}, "amount": 10}, nil)
	fmt.Println(result.Cost, err)
	// Output: 2 <nil>
}

func ExampleSearch() {
	// The Collatz rule, from whichever start gets to 1 sooner.
	collatz := hopline.Graph{
		Starts: []int64{27, 5},
		Goal:   func(x int64) bool { return x == 1 },
		Moves: func(x int64, move func(label string, to, cost int64)) {
			if x%2 == 0 {
				move("halve", x/2, 1)
			} else {
				move("triple", 3*x+1, 2)
			}
		},
	}
	result, err := hopline.Search(context.Background(), collatz, nil)
	fmt.Println(result.Status, result.Cost, err)

	result, err = hopline.Search(context.Background(), collatz, &hopline.Options{MaxWork: 5})
	fmt.Println(result.Status, errors.Is(err, hopline.ErrOutOfBudget))
	// Output:
	// found 6 <nil>
	// out of budget true
}

func ExampleExplore() {
	// Measure 4 litres with jugs of 3 and 5.
	type jugs struct{ small, large int }
	outcome, err := hopline.Explore(context.Background(), hopline.Space[jugs]{
		Starts: []jugs{{0, 0}},
		Goal:   func(j jugs) bool { return j.large == 4 },
		Moves: func(j jugs, move func(jugs, int64)) {
			up, down := min(j.small, 5-j.large), min(j.large, 3-j.small)
			move(jugs{3, j.large}, 1)
			move(jugs{j.small, 5}, 1)
			move(jugs{0, j.large}, 1)
			move(jugs{j.small, 0}, 1)
			move(jugs{j.small - up, j.large + up}, 1)
			move(jugs{j.small + down, j.large - down}, 1)
		},
	}, nil)
	fmt.Println(outcome.Cost, outcome.Route, err)
	// Output: 6 [{0 0} {0 5} {3 2} {0 2} {2 0} {2 5} {3 4}] <nil>
}

func ExampleValues() {
	puzzle, _ := hopline.Builtin("break-one-wall")
	values := hopline.Values{"g": []string{"011", "010"}}
	result, _ := puzzle.SolveValues(context.Background(), values, &hopline.Options{Route: true})
	for _, step := range result.Steps {
		fmt.Println(step.Move, step.To.Point, step.To.State)
	}

	_, err := puzzle.SolveValues(context.Background(), hopline.Values{"g": [][]float64{{0}}}, nil)
	fmt.Println(strings.Contains(err.Error(), "float64"))
	// Output:
	// walk [2 1] map[broken:0]
	// break [2 2] map[broken:1]
	// walk [2 3] map[broken:1]
	// true
}

func ExampleResult_Positions() {
	puzzle, _ := hopline.Builtin("13549")
	result, _ := puzzle.SolveValues(context.Background(), hopline.Values{"s": 9, "t": 6}, &hopline.Options{Route: true})
	fmt.Println(len(result.Route), "run")
	for position := range result.Positions() {
		fmt.Println(position.Point)
	}
	// Output:
	// 1 run
	// [9]
	// [8]
	// [7]
	// [6]
}

func ExamplePuzzle_Check() {
	puzzle, _ := hopline.Builtin("13913")
	for _, output := range []string{"4\n5 10 9 18 17", "4\n5 7 9 18 17"} {
		verdict, _ := puzzle.Check(context.Background(), strings.NewReader("5 17"), output, nil)
		fmt.Printf("%v %q\n", verdict.Right, verdict.Reason)
	}
	// Output:
	// true ""
	// false "no move leads from 5 to 7"
}

func ExamplePuzzleError() {
	_, err := hopline.Parse("my.hop", []byte("cells 0..9\nmove x + y"))
	if fault, ok := errors.AsType[*hopline.PuzzleError](err); ok {
		fmt.Println(fault.File, fault.Line, fault.Column)
	}
	// Output: my.hop 2 10
}

func ExampleInputError() {
	puzzle, _ := hopline.Builtin("maze")
	_, err := puzzle.Solve(context.Background(), strings.NewReader("2 2\n1O\n11"), nil)
	if fault, ok := errors.AsType[*hopline.InputError](err); ok {
		fmt.Println(fault.Line, fault.Column)
	}
	// Output: 2 2
}
