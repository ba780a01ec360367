package picture

import (
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
)

func TestAnInputIsDrawnWithoutRules(t *testing.T) {
	const edges = "read n in 2..9, m in 1..9\nread a[i] in 1..n, b[i] in 1..n, w[i] in 1..9 for i in 1..m\n"
	for _, c := range []struct {
		name, source, input, class, texts string
		heads                             int
	}{
		{"a table", "read g[1..2, 1..2] in 0..9\nreference", "1 2 3 4", "value", "1 2 3 4", 0},
		{"edges", edges + "reference", "3 2  1 2 7  3 2 8", "weight", "7 8", 2},
		{"edges of no known direction", edges + "reference", "2 1  1 2 7", "note",
			"Arrows show only the order in the input.", 1},
		{"connected edges", edges + "cells 1..n\nrequire connected(a, b)\nreference", "3 2  1 2 7  3 2 8", "weight", "7 8", 0},
		{"a successor for each node", "read n in 1..9\nread next[1..n] in 1..n\nreference", "3  2 1 3", "cell", "1 2 3", 3},
		{"only named searches", edges + "cells 1..n\nsearch far(s in cells)\nmove a[k] <-> b[k] for k in 1..m cost w[k]\n" +
			"from s\nend\nprint max(far(1))", "3 2  1 2 7  3 2 8", "flag", "", 0},
	} {
		drawn := parse(t, Example(solved(t, c.source, c.input), i18n.English))
		if texts, heads := drawn.texts(c.class), len(drawn.all("edge-head")); texts != c.texts || heads != c.heads {
			t.Errorf("%s: the %ss are %q, with %d arrowheads", c.name, c.class, texts, heads)
		}
	}
	if Example(solved(t, "read s in 1..9, t in 1..9\nreference", "1 2"), i18n.English) != "" {
		t.Error("two numbers have a picture")
	}
}
