package picture

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/search/engine"
)

func graphOf(t *testing.T, in string) Graph {
	return New(t.Context(), solved(t, "all-distances", in), engine.Trace{}, i18n.English).(Graph)
}

// randomGraph returns an input with a tree of n nodes, and half as many edges again.
func randomGraph(n int, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	edges := n - 1 + n/2
	in := fmt.Sprintln(n, edges, 1)
	for i := range edges {
		to := 2 + i%(n-1)
		in += fmt.Sprintln(1+random.IntN(to-1), to, 1+random.IntN(10))
	}
	return in
}

func TestEachWeightIsOnItsOwnEdgeAndNoEdgeCrossesANode(t *testing.T) {
	inputs := []string{"8 14 1  1 2 7 1 3 2 1 4 9 3 2 3 3 4 8 2 4 1 2 5 6 4 5 2 4 6 7 5 6 1 5 7 9 6 7 2 7 1 4 3 6 10"}
	for n := 4; n <= 20; n += 2 {
		inputs = append(inputs, randomGraph(n, uint64(n)))
	}
	for _, in := range inputs {
		v := graphOf(t, in)
		lay := v.layOut(Wide)
		arrows := v.part.edges.arrows(nil)
		var curves []curve
		for _, a := range arrows {
			curves = append(curves, lay.curveOf(a))
		}
		labels := labelBoxes(arrows, curves)
		for i, a := range arrows {
			line := curves[i].points()
			for j, label := range labels {
				if touches := label.distanceToAny(line) <= 0; touches != (i == j) {
					t.Errorf("%.12q: the label of %v touches %v: %t", in, arrows[j].edge, a.edge, touches)
				}
			}
			for cell, centre := range lay.centres {
				isEnd := cell == a.from || cell == a.to
				if !isEnd && boxAround(centre, lay.nodeWidth, nodeHeight).distanceToAny(line) <= 0 {
					t.Errorf("%.12q: %v crosses the node %d", in, a.edge, cell)
				}
			}
		}
	}
}

func TestNodesStayWhereTheyAre(t *testing.T) {
	in := randomGraph(50, 1)
	scene := graphOf(t, in).Scene([]int64{1}, Wide)
	if later := graphOf(t, in).Scene([]int64{40, 50}, Wide); later != scene {
		t.Error("two scenes of one graph differ")
	}
	if !strings.Contains(scene.LeftOut, "20 of the 50 nodes") {
		t.Errorf("what is left out: %q", scene.LeftOut)
	}
}
