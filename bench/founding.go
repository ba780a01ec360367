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

var notSlower = target{1, "not slower"}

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
	row(
		work,
		"",
		fmt.Sprintf("at most %g bytes a cell", most),
		ours.String(),
		"",
		verdict(bytes <= most, fmt.Sprintf("%.1f bytes a cell", bytes)),
	)
}

var targetHeadings = []string{"Work", "Peer", "Target", "Hopline", "Peer's", "Measured"}

// versus runs a built-in puzzle beside its C++ solution.
func (l *lab) versus(work, puzzle string, input func() []byte, t target, flags ...string) {
	if !l.wants(work) {
		return
	}
	path := l.write(puzzle+".in", input())
	m := medians(
		l.runs,
		l.process(path, "hop", append([]string{"solve", puzzle}, flags...)...),
		l.baseline(path, puzzle),
	)
	l.agreeOn(puzzle, path, m[0].answer, m[1].answer)
	compared(work, "C++", t, m[0], m[1])
}

// agreeOn allows two answers to differ only if both are right, as two least-cost routes are.
func (l *lab) agreeOn(puzzle, input, ours, peers string) {
	if ours != peers {
		l.command(l.path("hop"), "check", puzzle, input, l.write("ours", []byte(ours)), l.write("peers", []byte(peers)))
	}
}

func foundingTable(l *lab) {
	header(targetHeadings...)
	jumps := func(n int) func() []byte { return func() []byte { return jumpInput(n) } }
	frog := func(input func(int) []byte) func() []byte { return func() []byte { return input(1e6) } }
	l.versus("11060, n = 10^7", "jump-jump", jumps(1e7), faster(2))
	l.versus("11060, n = 10^8, `--max-memory 16MB`", "jump-jump", jumps(1e8), faster(3.5), "--max-memory", "16MB")
	os.Setenv("HOP_PORTABLE", "1") // as a machine without AVX2 scans
	l.versus("11060, n = 10^8, portable scanner", "jump-jump", jumps(1e8), notSlower)
	os.Unsetenv("HOP_PORTABLE")
	l.versus("1326 `split`, n = 10^6", "frog", frog(split), faster(10))
	l.versus("1326 `random`, n = 10^6", "frog", frog(randomFrog), faster(3))
	l.versus("1326 `thin`, n = 10^6", "frog", frog(thin), faster(3))
	l.versus("1326 `deep`, n = 10^6", "frog", frog(deep), faster(1.5))
	if !l.wants("13549") {
		return
	}

	large := medians(l.runs, l.process(l.write("input", split(1e7)), "hop", "solve", "1326"))[0]
	l.agree("split", large.answer, "-1") // by construction; the peer would take a minute
	perCell("1326 `split`, n = 10^7", 20, 1e7, large)

	plainCall(l)
	generalEngine(l)
	startUp(l)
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
		{"1326", randomFrog(10000), func(path string) side { return l.baseline(path, "frog") }},
		{"13549", []byte("5 100000\n"), func(string) side {
			return call(func() int64 {
				return textbookWalk(5, 100000)
			})
		}},
		{"11060", jumpInput(1000), func(path string) side { return l.baseline(path, "jump-jump") }},
	} {
		path := l.write("input", c.input)
		m := medians(20*l.runs+1, l.process(path, "hop", "solve", c.puzzle), l.process(path, "empty"))
		l.agree(c.puzzle, m[0].answer, c.peer(path)().answer)
		compared(c.puzzle+" at the judge's size", "an empty Go program", within(2), m[0], m[1])
	}
}
