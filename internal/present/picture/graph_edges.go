package picture

import (
	"slices"
	"strings"
)

// An edge leads from one cell to another.
type edge struct{ from, to int64 }

func (e edge) reversed() edge { return edge{e.to, e.from} }

// A pricedEdge is an edge of a route, with what the route paid for it.
type pricedEdge struct {
	edge
	price string
}

// An edgeList is distinct edges in order, each with its labels. The zero edgeList is empty.
type edgeList struct {
	edges  []edge
	labels map[edge][]string
	// keepsPairs stops opposite edges with the same labels from becoming one line.
	keepsPairs bool
}

func (list *edgeList) has(e edge) bool {
	_, ok := list.labels[e]
	return ok
}

// add adds an edge. Parallel edges share one arrow, which has all their labels.
func (list *edgeList) add(e edge, labels ...string) {
	if list.labels == nil {
		list.labels = map[edge][]string{}
	}
	if !list.has(e) {
		list.edges = append(list.edges, e)
	}
	list.labels[e] = append(list.labels[e], labels...)
}

func (list *edgeList) eraseLabels() {
	for _, e := range list.edges {
		list.labels[e] = nil
	}
}

// joinLabels writes the labels of parallel edges.
func joinLabels(labels []string) string {
	const most = 3
	if len(labels) > most {
		return strings.Join(labels[:most], ", ") + ", ..."
	}
	return strings.Join(labels, ", ")
}

// isTwoWay reports whether one line stands for an edge and its opposite.
func (list *edgeList) isTwoWay(e edge) bool {
	back := e.reversed()
	return !list.keepsPairs && e != back && list.has(back) && slices.Equal(list.labels[e], list.labels[back])
}

func (list *edgeList) hasTwoWay() bool { return slices.ContainsFunc(list.edges, list.isTwoWay) }

// keep drops edges until at most so many pairs of cells are joined, and reports whether all were kept.
// The preferred edges are the last to go.
func (list *edgeList) keep(most int, preferred []edge) (isWhole bool) {
	kept := map[edge]bool{}
	pairs := 0
	for _, e := range slices.Concat(preferred, list.edges) {
		if pairs < most && list.has(e) && !kept[e] {
			kept[e] = true
			kept[e.reversed()] = true
			pairs++
		}
	}
	before := len(list.edges)
	list.edges = slices.DeleteFunc(list.edges, func(e edge) bool { return !kept[e] })
	return len(list.edges) == before
}

// An arrow is an edge as it is drawn.
type arrow struct {
	edge
	label    string
	isTwoWay bool // it stands for the opposite edge too, and has heads only on the route
	isBent   bool // the opposite edge is another arrow, so each keeps to its right

	isOnRoute, isBackOnRoute bool
	isRepriced               bool // the route paid another price, by a special move
}

// arrows returns the edges as arrows, with those of a route picked out.
func (list *edgeList) arrows(route []pricedEdge) (arrows []arrow) {
	for _, e := range list.edges {
		a := arrow{edge: e, label: joinLabels(list.labels[e]), isTwoWay: list.isTwoWay(e)}
		if a.isTwoWay && e.from > e.to {
			continue
		}
		a.isBent = !a.isTwoWay && list.has(e.reversed())
		var otherPrices []string
		for _, taken := range route {
			isAlong := taken.edge == e
			isAgainst := a.isTwoWay && taken.edge == e.reversed()
			a.isOnRoute = a.isOnRoute || isAlong
			a.isBackOnRoute = a.isBackOnRoute || isAgainst
			if (isAlong || isAgainst) && taken.price != "" && !slices.Contains(list.labels[e], taken.price) {
				otherPrices = including(otherPrices, taken.price)
			}
		}
		a.isRepriced = a.label != "" && otherPrices != nil
		if a.isRepriced {
			a.label += " → " + joinLabels(otherPrices)
		}
		arrows = append(arrows, a)
	}
	return arrows
}
