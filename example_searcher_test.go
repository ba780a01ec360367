package hopline_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/hopline/hopline"
)

type tile struct{ x, y int }

// walk moves over an endless plain, where going north or south is dearer.
func walk(from tile, move func(to tile, cost int64)) {
	move(tile{from.x + 1, from.y}, 1)
	move(tile{from.x - 1, from.y}, 1)
	move(tile{from.x, from.y + 1}, 2)
	move(tile{from.x, from.y - 1}, 2)
}

// One Searcher serves many searches, and stops allocating once its tables have grown.
func ExampleSearcher() {
	var searcher hopline.Searcher[tile]
	var target tile
	space := hopline.Space[tile]{
		Starts: []tile{{0, 0}},
		Goal:   func(t tile) bool { return t == target },
		Moves:  walk,
		Estimate: func(t tile) int64 {
			dx, dy := t.x-target.x, t.y-target.y
			return int64(max(dx, -dx) + 2*max(dy, -dy))
		},
	}
	for _, target = range []tile{{2, 0}, {-30, 5}, {100, 100}} {
		outcome, err := searcher.Explore(context.Background(), space, nil)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(target, "costs", outcome.Cost, "in", len(outcome.Route)-1, "moves")
	}
	// Output:
	// {2 0} costs 2 in 2 moves
	// {-30 5} costs 40 in 35 moves
	// {100 100} costs 300 in 200 moves
}

// Where can a unit go with two points of movement?
func ExampleSearcher_ExploreWithin() {
	var searcher hopline.Searcher[tile]
	space := hopline.Space[tile]{Starts: []tile{{0, 0}}, Moves: walk}
	if _, err := searcher.ExploreWithin(context.Background(), space, 2, nil); err != nil {
		log.Fatal(err)
	}
	for t, cost := range searcher.Settled() {
		fmt.Println(t, cost)
	}
	// Output:
	// {0 0} 0
	// {1 0} 1
	// {-1 0} 1
	// {0 1} 2
	// {0 -1} 2
	// {2 0} 2
	// {-2 0} 2
}

func ExampleSearcher_RouteTo() {
	var searcher hopline.Searcher[tile]
	space := hopline.Space[tile]{Starts: []tile{{0, 0}}, Moves: walk}
	if _, err := searcher.ExploreWithin(context.Background(), space, 20, nil); err != nil {
		log.Fatal(err)
	}
	fmt.Println(searcher.RouteTo(tile{3, 0}))
	fmt.Println(searcher.RouteTo(tile{0, -2}))
	fmt.Println(searcher.RouteTo(tile{0, 11}))
	// Output:
	// [{0 0} {1 0} {2 0} {3 0}] 3
	// [{0 0} {0 -1} {0 -2}] 4
	// [] -1
}

// A search that runs out of budget still knows where it got to. Here a unit heads for the best of those tiles.
func ExampleSearcher_Settled() {
	var searcher hopline.Searcher[tile]
	space := hopline.Space[tile]{
		Starts: []tile{{0, 0}},
		Goal:   func(t tile) bool { return t.x == 1_000_000 },
		Moves:  walk,
	}
	outcome, err := searcher.Explore(context.Background(), space, &hopline.Options{MaxWork: 80})
	if !errors.Is(err, hopline.ErrOutOfBudget) {
		log.Fatal(err)
	}
	var best tile
	for t := range searcher.Settled() {
		if t.x > best.x {
			best = t
		}
	}
	route, _ := searcher.RouteTo(best)
	fmt.Println(outcome.Status, route)
	// Output: out of budget [{0 0} {1 0} {2 0} {3 0} {4 0}]
}
