package roles

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func parse(t *testing.T, source string) *syntax.Puzzle {
	t.Helper()
	p, err := syntax.Parse("p.hop", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEdgesOf(t *testing.T) {
	for columns, want := range map[string][]int{ // the slots of From, To and Weight
		"u[i] in 1..n, v[i] in 1..n":                {1, 2, -1},
		"u[i] in 1..n, v[i] in 1..n, w[i] in 1..n":  {1, 2, 3},
		"w[i] in 0..9, u[i] in cells, v[i] in 1..n": {2, 3, 1},
		"u[i] in 1..n, v[i] in 0..n":                nil,
	} {
		p := parse(t, "read n in 1..9\ncells 1..n\nread "+columns+" for i in 1..5\nmove v[k] for k in 1..5 if u[k] == x\nfrom 1\nto n")
		var got []int
		if edges := EdgesOf(p); edges != nil {
			got = []int{edges.From, edges.To, edges.Weight}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", columns, got, want)
		}
	}
}

func TestEdgeListsAreFoundThroughLinksPromisesAndShapes(t *testing.T) {
	const reads = "read n in 2..9\nread a[i] in 1..n, b[i] in 1..n for i in 1..5\n"
	const second = "read u[i] in 1..n-1, v[i] in 2..n for i in 1..5\n"
	const named = "cells 1..n\nsearch s\nmove u[k] <-> v[k] for k in 1..5\nfrom 1\nend\n"
	for source, want := range map[string]string{
		reads: "1 false;", // a guess
		"read a[i] in 1..9, b[i] in 1..9 for i in 1..5": "",        // pairs of numbers
		reads + second + named + "print s[a[1]]":        "3 true;", // a and b are questions
		reads + second + "cells 1..n\nmove a[k] -> b[k] for k in 1..5\nmove v[k] -> u[k] for k in 1..5\nfrom 1\nto n": "1 false;3 false;",
		"read n in 2..9\n" + second + "cells 1..n\nrequire connected(u, v)":                                           "1 false;",
	} {
		got := ""
		for _, edges := range EdgeLists(parse(t, source)) {
			got += fmt.Sprint(edges.From, " ", edges.BothWays, ";")
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

func TestTerrainThroughANamedSearchAndWithNoRules(t *testing.T) {
	const read = "read g[1..9] in \"XO.#\"\n"
	for rules, want := range map[string]string{
		"cells 1..9\nsearch s\nmove x + 1 if g[y] in \"O#\"\nfrom 1\nend\nprint s.reached": "O [X .]",
		"require count(g, \"O\") in 1..2":                                                  ". [#]",
	} {
		terrain := TerrainOf(parse(t, read+rules), 0)
		if got := fmt.Sprintf("%c %c", terrain.Floor, terrain.Walls); got != want {
			t.Errorf("%s: got %s, want %s", rules, got, want)
		}
	}
}

func TestTerrainOfAMap(t *testing.T) {
	p := parse(t, `read g[1..9] in "S~.+#EK"
require count(g, "K") == 1
cells 1..9
state bombs in 0..1 = 1
move x + 1 if g[y] not in "+#" cost if(g[y] == "~", 5, 1)
move x + 1 if g[y] == "+" and bombs > 0 set bombs = 0
from any g[x] == "S"
to any g[x] == "E"`)
	terrain := TerrainOf(p, 0)
	got := fmt.Sprintf("floor %c, walls %c, special %c", terrain.Floor, terrain.Walls, terrain.Special)
	if want := "floor ., walls [# +], special [S E K]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTerrainOfIntegers(t *testing.T) {
	for bounds, want := range map[string]Terrain{
		"0..2":  {Values: []int64{0, 1, 2}, Floor: 1, Walls: []int64{0}},
		"0..64": {}, // too many
		"0..n":  {}, // not known
	} {
		p := parse(t, "read n in 1..9\nread a[1..n] in "+bounds+
			"\ncells 1..n\nmove x + 1 if a[y] > 0 cost a[y]\nfrom 1\nto n")
		if got := TerrainOf(p, 1); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", bounds, got, want)
		}
	}
}
