package generate

import "testing"

func TestMediumHasAShortLineWithVeryManyRoutes(t *testing.T) {
	g := generator(t, "frog", 1)
	most := 0.0
	for in := range g.Medium {
		most = max(most, g.shortestRoutes(in.cases[0]))
	}
	if most < manyRoutes {
		t.Errorf("at most %g routes", most)
	}
}
