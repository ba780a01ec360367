package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/hopline/hopline"
)

// A target is the least that peer time / Hopline time may be.
type target struct {
	speedup float64
	words   string
}

func faster(times float64) target { return target{times, fmt.Sprintf("%g× faster", times)} }
func within(times float64) target {
	return target{1 / times, fmt.Sprintf("at most %g× its time", times)}
}

func compared(work, peerName string, t target, ours, peer sample) {
	speedup := float64(peer.time) / float64(ours.time)
	measured := fmt.Sprintf("%.1f× faster", speedup)
	if speedup >= 100 {
		measured = fmt.Sprintf("%.0f× faster", speedup)
	} else if speedup < 1 {
		measured = fmt.Sprintf("%.1f× its time", 1/speedup)
	}
	row(work, peerName, t.words, ours.String(), peer.String(), verdict(speedup >= t.speedup, measured))
}

func perCell(work string, most float64, cells int, ours sample) {
	bytes := float64(ours.peak) / float64(cells)
	row(work, "", fmt.Sprintf("at most %g bytes a cell", most), ours.String(), "", verdict(bytes <= most, fmt.Sprintf("%.1f bytes a cell", bytes)))
}

func targetsTable(l *lab) {
	header("Work", "Peer", "Target", "Hopline", "Peer's", "Measured")
	versus := func(work, puzzle, peer string, input []byte, t target) sample {
		path := l.write("input", input)
		m := medians(l.runs, l.process(path, "hop", "solve", puzzle), l.process(path, peer))
		l.agree(work, m[0].answer, m[1].answer)
		compared(work, map[string]string{"greedy": "greedy C++", "bfs": "textbook C++ BFS"}[peer], t, m[0], m[1])
		return m[0]
	}
	perCell("11060, n = 10^7", 6, 1e7, versus("11060, n = 10^7", "11060", "greedy", jumpInput(1e7), faster(2)))
	portable(l)
	versus("1326 `split`, n = 10^6", "1326", "bfs", split(1e6), faster(10))
	versus("1326 `random`, n = 10^6", "1326", "bfs", randomFrog(1e6), target{1, "not slower"})
	versus("1326 `thin`, n = 10^6", "1326", "bfs", thin(1e6), target{1, "not slower"})
	versus("1326 `deep`, n = 10^6", "1326", "bfs", deep(1e6), within(1.5))

	large := medians(l.runs, l.process(l.write("input", split(1e7)), "hop", "solve", "1326"))[0]
	l.agree("split", large.answer, "-1") // by construction; the peer would take a minute
	perCell("1326 `split`, n = 10^7", 20, 1e7, large)

	plainCall(l)
	generalEngine(l)
	startUp(l)
}

// portable runs the input of 11060 again, as a machine without AVX2 would scan it.
func portable(l *lab) {
	os.Setenv("HOP_PORTABLE", "1")
	defer os.Unsetenv("HOP_PORTABLE")
	m := medians(l.runs, l.process(l.path("input"), "hop", "solve", "11060"), l.process(l.path("input"), "greedy"))
	l.agree("11060", m[0].answer, m[1].answer)
	compared("11060, n = 10^7, portable scanner", "greedy C++", target{0, "none"}, m[0], m[1])
}

func plainCall(l *lab) {
	const queries, work = 1 << 16, "13549 up to 10^18, `WalkOrTeleport`"
	walk := func(s, t int64) int64 {
		cost, err := hopline.WalkOrTeleport(s, t)
		if err != nil {
			l.fail("%v", err)
		}
		return cost
	}
	rng, pairs := rand.New(rand.NewPCG(1, 1)), make([][2]int64, queries)
	for i := range pairs {
		t := rng.Int64N(1e18)
		pairs[i] = [2]int64{t >> rng.IntN(60), t}
	}
	all := func() (sum int64) {
		for _, p := range pairs {
			sum += walk(p[0], p[1])
		}
		return sum
	}
	m := medians(5*l.runs, call(all), call(func() int64 { return textbookWalk(5, 100000) }))
	l.agree(work, fmt.Sprint(walk(5, 100000)), m[1].answer)
	for _, p := range pairs[:500] { // asking for the route takes the descent, not the O(1) form
		l.agree(work, fmt.Sprint(walk(p[0], p[1])), fmt.Sprint(l.solveWalk(p[0], p[1], hopline.Options{Route: true})))
	}
	m[0].time /= queries
	compared(work, "0-1 BFS in Go on `5 100000`", faster(10000), m[0], m[1])
	allocations := testing.AllocsPerRun(3, func() { all() })
	row(work, "", "no allocation", "", "", verdict(allocations == 0, fmt.Sprint(allocations, " allocations")))
}

func (l *lab) solveWalk(s, t int64, options hopline.Options) int64 {
	puzzle, err := hopline.Builtin("13549")
	if err != nil {
		l.fail("%v", err)
	}
	result, err := puzzle.SolveValues(context.Background(), hopline.Values{"s": s, "t": t}, &options)
	if err != nil {
		l.fail("%v", err)
	}
	return result.Cost
}

func generalEngine(l *lab) {
	const s, t, work = 5, 1e6, "13549, 5 to 10^6, `deque` engine"
	m := medians(2*l.runs+1,
		call(func() int64 { return l.solveWalk(s, t, hopline.Options{Engine: "deque"}) }),
		call(func() int64 { return gonumWalk(s, t) }),
		call(func() int64 { return textbookWalk(s, t) }))
	l.agree(work, m[0].answer, m[1].answer)
	l.agree(work, m[0].answer, m[2].answer)
	compared(work, "gonum `DijkstraFromTo`", faster(30), m[0], m[1])
	compared(work, "0-1 BFS in Go, on arrays", within(3), m[0], m[2])
}

func startUp(l *lab) {
	for _, c := range []struct {
		puzzle string
		input  []byte
		peer   func(path string) side
	}{
		{"1326", randomFrog(10000), func(path string) side { return l.process(path, "bfs") }},
		{"13549", []byte("5 100000\n"), func(string) side { return call(func() int64 { return textbookWalk(5, 100000) }) }},
		{"11060", jumpInput(1000), func(path string) side { return l.process(path, "greedy") }},
	} {
		path := l.write("input", c.input)
		m := medians(20*l.runs+1, l.process(path, "hop", "solve", c.puzzle), l.process(path, "empty"))
		l.agree(c.puzzle, m[0].answer, c.peer(path)().answer)
		compared(c.puzzle+" at the judge's size", "an empty Go program", within(2.5), m[0], m[1])
	}
}
