package naive

import (
	"math/big"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// search answers every question about one search.
func (in *interpreter) search(s *syntax.Search, countsWays bool) (Answer, error) {
	g, err := in.newGraph(s, countsWays)
	if err != nil {
		return Answer{}, err
	}
	a := Answer{Moves: map[Node][]Move{}, Starts: map[Node]bool{}, Goals: map[Node]bool{}, best: map[Node]*big.Int{}}
	a.objective = s.Objective
	starts, err := a.list(g, s.To)
	if err != nil {
		return Answer{}, err
	}
	var within *big.Int
	if s.Within != nil {
		limit, err := in.defined(s.Within, nil)
		if err != nil {
			return Answer{}, err
		}
		within = limit.tuple[0]
	}
	a.relax(within)
	a.findCellCosts(g)
	a.findCost(s.To)
	a.findRegions(g, starts)
	if countsWays && a.Cost != nil {
		a.findWays(starts)
	}
	return a, nil
}

// list fills in the moves, the starts and the goals. It returns the starts in order.
func (a *Answer) list(g *graph, to *syntax.Ends) (starts []Node, err error) {
	isStart, err := g.among(&g.rules.From)
	if err != nil {
		return nil, err
	}
	isGoal, err := g.among(to)
	if err != nil {
		return nil, err
	}
	for p := range g.positions {
		node := p.node()
		a.Moves[node] = g.movesFrom(p)
		a.Goals[node] = isGoal(p)
		if p.states.equals(g.firstState) && isStart(p) {
			a.Starts[node] = true
			starts = append(starts, node)
		}
	}
	return starts, nil
}

// relax is Bellman-Ford: it tries every move until nothing changes. A deadline does no harm,
// since arriving sooner never loses a move. Costs above within, unless that is nil, do not count.
// Without an improving cycle, each round settles one more node.
func (a *Answer) relax(within *big.Int) {
	improve := func(node Node, cost *big.Int) bool {
		isOverLimit := within != nil && cost.Cmp(within) > 0
		if isOverLimit || a.better(a.best[node], cost) == a.best[node] {
			return false
		}
		a.best[node] = cost
		return true
	}
	for node := range a.Starts {
		improve(node, a.Staying())
	}
	for round, changed := 0, true; changed; round++ {
		if round > len(a.Moves) {
			a.Endless = true
			return
		}
		changed = false
		for node, cost := range a.best {
			for _, m := range a.Moves[node] {
				if m.InTime(cost) && improve(m.To, a.Then(cost, m.Cost)) {
					changed = true
				}
			}
		}
	}
}

// findCellCosts gives each cell the best cost of its states.
func (a *Answer) findCellCosts(g *graph) {
	for _, cell := range g.cells {
		var best *big.Int
		for _, state := range g.states {
			best = a.better(best, a.best[position{cell, state}.node()])
		}
		a.Costs = append(a.Costs, best)
		if best != nil {
			a.Reached++
		}
	}
}

// findCost takes the cheapest goal, or for `to all` the dearest.
func (a *Answer) findCost(to *syntax.Ends) {
	toAll := to != nil && to.Which == syntax.All
	if toAll {
		a.Cost = new(big.Int)
	}
	for node, isGoal := range a.Goals {
		switch cost := a.best[node]; {
		case !isGoal:
		case !toAll:
			a.Cost = a.better(a.Cost, cost)
		case cost == nil:
			a.Cost = nil
			return
		case cost.Cmp(a.Cost) > 0:
			a.Cost = cost
		}
	}
}

// findRegions floods from each start that no earlier one has reached.
func (a *Answer) findRegions(g *graph, starts []Node) {
	marked := map[Node]int64{} // with the number of the region
	var mark func(Node) int64
	mark = func(node Node) (size int64) {
		if marked[node] > 0 {
			return 0
		}
		marked[node] = int64(len(a.Sizes)) + 1
		for _, m := range a.Moves[node] {
			size += mark(m.To)
		}
		return size + 1
	}
	for _, start := range starts {
		if size := mark(start); size > 0 {
			a.Sizes = append(a.Sizes, size)
		}
	}
	for _, cell := range g.cells {
		a.region = append(a.region, marked[position{cell, g.firstState}.node()])
	}
}

func (a *Answer) findWays(starts []Node) {
	a.Ways = new(big.Int)
	known := map[Node]*big.Int{}
	for _, start := range starts {
		a.Ways.Add(a.Ways, a.waysFrom(start, known))
	}
}

// waysFrom counts the ways in which a best route can go on from a node. No move is free, so
// the recursion has no cycle.
func (a *Answer) waysFrom(node Node, known map[Node]*big.Int) *big.Int {
	if known[node] != nil {
		return known[node]
	}
	here := a.best[node]
	known[node] = truth(a.Goals[node] && here.Cmp(a.Cost) == 0)
	for _, m := range a.Moves[node] {
		there := a.best[m.To]
		if there != nil && m.InTime(here) && there.Cmp(new(big.Int).Add(here, m.Cost)) == 0 {
			known[node].Add(known[node], a.waysFrom(m.To, known))
		}
	}
	return known[node]
}
