package randpuzzle

import "slices"

// lineQuestion returns the ends, the limit and the print lines of a puzzle on a line.
func (w writer) lineQuestion(countsWays bool) string {
	q := "from " + w.mostly(8, "s", "lo", "any a[x] == 2", "any x - lo < 2", "any b[x+1] > 1 or x == s") + "\n"
	q += "to " + w.mostly(5, "t", "hi", "hi", "any b[x] == 1", "any x >= t", "any 6/a[x] == 3") + "\n"
	q += w.mostly(6, "", "within 0\n", "within 1\n", "within 3\n", "within 9\n", "within -1\n", "within 9e18\n")
	q += "print cost\n"
	q += w.mostly(4, "", "print reached\n", "print costs\n", "print route\n", "print moves joined \",\"\n")
	if countsWays {
		q += "print ways\n"
	}
	return q
}

// costPrints need no goal, and routePrints need one.
var (
	costPrints = []string{
		"print reached\n",
		"print costs\n",
		"print [q for q in cells if costs[q] == 1]\n",
		"print [if(d < 0, \"INF\", d) for d in costs] joined \",\"\n",
		"print find(costs, max(costs)), min(costs)\n",
		"print \"none\" if count(costs, 2) == 0\n",
		"print distinct(costs), len(cells)\n",
	}
	routePrints = []string{"print ways\n", "print ways\n", "print route\n", "print len(route)\nprint moves\n"}
)

// anyQuestion returns the goal, the limit and the print lines of a puzzle that reads h and t.
// It asks about regions, every cell, every target, or one of the goals.
func (w writer) anyQuestion(goals []string, has features) string {
	if !has.state && !has.secondSearch && w.oneIn(5) {
		return w.mostly(2, "print regions\nprint sizes\n",
			"print max(0, sizes), sorted(sizes) joined lines\n",
			"print regions, reached\n",
			"to "+goals[0]+"\nprint cost, sum(sizes)\n")
	}
	within := w.mostly(6, "", "within 1\n", "within 4\n")
	switch {
	case w.oneIn(8):
		return within + pick(w, costPrints...)
	case !has.state && w.oneIn(5):
		targets := pick(w, "1", "h[x] == 1", "x == t", "0")
		return within + "to all " + targets + "\nprint cost\n" + w.mostly(2, "", costPrints...)
	}
	goal := pick(w, goals...)
	return within + "to " + goal + "\nprint cost\n" + w.mostly(2, "", slices.Concat(costPrints, routePrints)...)
}
