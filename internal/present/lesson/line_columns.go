package lesson

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/engine"
)

// A column of a number line is one cell, or a fold that stands for several.
type column struct{ arith.Range }

func (c column) isFold() bool { return c.Lo != c.Hi }

// columnsAround returns a line that shows every cell within radius of a key one.
func columnsAround(cells arith.Range, key []int64, radius uint64) (line []column) {
	key = slices.Compact(slices.Sorted(slices.Values(key)))
	next := cells.Lo // the first cell that is not on the line yet
	for _, cell := range key {
		lo := cell - int64(min(radius, arith.Distance(cell, cells.Lo)))
		hi := cell + int64(min(radius, arith.Distance(cell, cells.Hi)))
		if lo > next {
			line = append(line, column{arith.Range{Lo: next, Hi: lo - 1}})
		}
		for shown := range (arith.Range{Lo: max(lo, next), Hi: hi}).Each {
			line = append(line, column{arith.Point(shown)})
		}
		if hi == cells.Hi {
			return line
		}
		next = hi + 1
	}
	return append(line, column{arith.Range{Lo: next, Hi: cells.Hi}})
}

// widestFitting returns the line around key with the largest radius that fits.
// The line of radius 0 is returned even if it does not.
func widestFitting(cells arith.Range, key []int64, fits func([]column) bool) []column {
	line := columnsAround(cells, key, 0)
	for radius := uint64(1); slices.ContainsFunc(line, column.isFold) && len(key) > 0; radius++ {
		wider := columnsAround(cells, key, radius)
		if !fits(wider) {
			break
		}
		line = wider
	}
	return line
}

func indexOf(line []column, cell int64) int {
	return slices.IndexFunc(line, func(c column) bool { return c.Has(cell) })
}

// facts returns what a number line says of a cell, in the order of factNames.
func (s *survey) facts(cell int64) []string {
	facts := []string{itoa(cell)}
	for _, v := range s.values {
		facts = append(facts, s.show(v, cell))
	}
	return append(facts, s.leastCost(cell))
}

func (s *survey) factNames() []string {
	names := []string{s.l.Say("cell", "칸")}
	for _, v := range s.values {
		names = append(names, term.Short(v.name, 10))
	}
	return append(names, s.costName())
}

// arcs returns the runs to draw: at most most, from both ends of the route, with
// a short run taken apart into its moves if there is room.
func (s *survey) arcs(most int) (runs []engine.Run, omitted int) {
	const short = 4
	runs = s.Result.Route.Runs
	omitted = len(runs) - most
	if omitted > 0 {
		return slices.Concat(runs[:most-most/3], runs[len(runs)-most/3:]), omitted
	}
	var apart []engine.Run
	for _, run := range runs {
		if run.Count > short {
			apart = append(apart, run)
		} else {
			apart = slices.AppendSeq(apart, engine.Route{Runs: []engine.Run{run}}.Moves)
		}
	}
	if len(apart) > most {
		return runs, 0
	}
	return apart, 0
}

// stops returns the cells that runs join, or else the landmarks.
func (s *survey) stops(runs []engine.Run, landmarks int) (cells []int64) {
	if !s.HasRoute() {
		return s.landmarks(landmarks)
	}
	for _, run := range runs {
		cells = append(cells, run.From, run.To())
	}
	if cells == nil {
		cells = append(cells, s.Result.Route.Start)
	}
	return cells
}
