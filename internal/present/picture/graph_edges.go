package picture

import (
	"slices"
)

// An edge leads from one cell to another.
type edge struct{ from, to int64 }

func (e edge) reversed() edge { return edge{e.to, e.from} }

// An edgeList is distinct edges in order, each with a label. The zero edgeList is empty.
type edgeList struct {
	edges  []edge
	labels map[edge]string
}

func (list *edgeList) has(e edge) bool {
	_, ok := list.labels[e]
	return ok
}

// add adds an edge. Parallel edges share one arrow, which has all their labels.
func (list *edgeList) add(e edge, label string) {
	if list.labels == nil {
		list.labels = map[edge]string{}
	}
	switch {
	case !list.has(e):
		list.edges = append(list.edges, e)
		list.labels[e] = label
	case label != "":
		list.labels[e] += ", " + label
	}
}

func (list *edgeList) eraseLabels() {
	for _, e := range list.edges {
		list.labels[e] = ""
	}
}

// An arrow is an edge as it is drawn.
type arrow struct {
	edge
	label     string
	isOnRoute bool
	isTwoWay  bool // it stands for the opposite edge too, and has a head only on the route
	isBeside  bool // the opposite edge is another arrow, so each keeps to its right
}

// arrows returns the edges as arrows, having added those of a route that the list lacks.
// If mayJoin is set, opposite edges with the same label become one line.
func (list *edgeList) arrows(route []edge, mayJoin bool) (arrows []arrow) {
	for _, e := range route {
		list.add(e, "")
	}
	for _, e := range list.edges {
		back := e.reversed()
		a := arrow{edge: e, label: list.labels[e], isOnRoute: slices.Contains(route, e)}
		a.isTwoWay = mayJoin && list.has(back) && list.labels[back] == a.label
		a.isBeside = list.has(back) && !a.isTwoWay
		isDrawnFromOtherEnd := a.isTwoWay && !a.isOnRoute && (slices.Contains(route, back) || e.from > e.to)
		if !isDrawnFromOtherEnd {
			arrows = append(arrows, a)
		}
	}
	return arrows
}

// readable returns the route's arrows and as many others as can be read, and whether that is all.
func readable(arrows []arrow) (kept []arrow, isAll bool) {
	for i, a := range arrows {
		if i < maxGraphEdges || a.isOnRoute {
			kept = append(kept, a)
		}
	}
	return kept, len(arrows) <= maxGraphEdges
}
