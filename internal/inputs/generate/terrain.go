package generate

import (
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/syntax"

	"github.com/hopline/hopline/internal/puzzle/roles"
)

// This file lays a pattern on a map, in the map's own values for floor, wall and marks.

// A terrain is what the values of an array mean to a route, as a draft holds them.
type terrain struct {
	known       bool
	floor, wall int64
	marks       []int64 // the rest, such as a start or a key

	floors, walls []int64 // of a mottled map
	solid         []int64 // the values that cannot be entered
}

func (g *Generator) terrainOfSlot(slot int) terrain {
	if g.puzzle.Steps[slot].Kind != syntax.ReadArray {
		return terrain{}
	}
	known := roles.TerrainOf(g.puzzle, slot)
	if len(known.Values) < 2 {
		return terrain{}
	}
	var f field
	if charset := g.puzzle.Steps[slot].Type.Charset; charset != "" {
		f.charset = []rune(charset)
	}
	decoded := func(keep func(v int64) bool) (values []int64) {
		for _, v := range known.Values {
			if keep(v) {
				values = append(values, f.decode(v))
			}
		}
		return values
	}
	isWall := func(v int64) bool { return slices.Contains(known.Walls, v) }
	open := decoded(func(v int64) bool { return !isWall(v) && !slices.Contains(known.Special, v) })
	if len(open) == 0 { // as where a route may start on any floor
		open = decoded(func(v int64) bool { return !isWall(v) })
	}

	t := terrain{known: true, floor: f.decode(known.Floor), floors: open, solid: decoded(isWall)}
	if t.solid != nil {
		t.wall = f.decode(known.Walls[0])
		t.walls = t.solid
	} else { // a value far from the floor is likely the dearest
		others := decoded(func(v int64) bool { return v != known.Floor })
		t.wall = others[len(others)-1]
		ordinary := slices.DeleteFunc(slices.Clone(open), func(v int64) bool { return v == t.floor })
		if len(ordinary) > 0 {
			t.wall = ordinary[len(ordinary)-1]
		}
		t.floors = open[:(len(open)+1)/2]
		t.walls = append([]int64{t.wall}, open[len(t.floors):]...)
	}
	t.marks = decoded(func(v int64) bool { return f.decode(v) != t.floor && f.decode(v) != t.wall })
	return t
}

// mottled returns one of the values of a floor, or of a wall. Where those are not known, they are the
// lower and the upper half of the bounds.
func (t terrain) mottled(rng *rand.Rand, bounds arith.Range, isWall bool) int64 {
	middle := inward(bounds, bounds.Size()/2)
	switch {
	case t.known && isWall:
		return pick(rng, t.walls...)
	case t.known:
		return pick(rng, t.floors...)
	case isWall:
		return draw(rng, arith.Range{Lo: middle, Hi: bounds.Hi}, fullScale)
	}
	return draw(rng, arith.Range{Lo: bounds.Lo, Hi: middle}, fullScale)
}

// terrainOf returns the terrain of a field. Where none is known, low values are floor.
func (g *Generator) terrainOf(r *fieldValues) terrain {
	if t := g.terrains[r.slot]; t.known {
		return t
	}
	return terrain{floor: r.bounds.Lo, wall: r.bounds.Hi}
}

// markCounts give how many of so many cells get a value that is neither floor nor wall.
var markCounts = []func(cells int) int{
	func(int) int { return 1 },
	func(int) int { return 0 },
	func(int) int { return 2 },
	func(cells int) int { return min(cells/3, 12) },
	func(cells int) int { return cells/25 + 1 },
	func(cells int) int { return cells / 3 },
}

// A placement says where the values go of which there are few, such as the start.
type placement int

const (
	anywhere placement = iota
	atTheEnds
	inTheMiddle
	placements
)

// place returns a cell with the floor's value, if it finds one, for the nth of the few.
func (p placement) place(rng *rand.Rand, r *fieldValues, floor int64, n int) int {
	cells := len(r.values)
	at, step := rng.IntN(cells), 1
	switch {
	case p == anywhere || n > 1:
	case p == inTheMiddle && n == 0:
		var middle []int64
		for _, axis := range r.shape {
			middle = append(middle, axis.Lo+axis.Size()/2)
		}
		at = int(r.shape.Number(middle))
	case p == atTheEnds && n == 0:
		at = 0
	default:
		at, step = cells-1, cells-1
	}
	for tries := 0; tries < cells && r.values[at] != floor; tries++ {
		at = (at + step) % cells
	}
	if r.values[at] != floor {
		return rng.IntN(cells)
	}
	return at
}

// layWalls gives each map the recipe's pattern.
func (g *Generator) layWalls(d draft, r recipe, rng *rand.Rand) {
	if r.pattern == 0 {
		return
	}
	for _, grid := range d.where(g.isMap) {
		t := g.terrainOf(grid)
		rows, columns := grid.layer()
		for layer := range slices.Chunk(grid.values, rows*columns) {
			isWall := patterns[(r.pattern-1)%len(patterns)](rng, rows, columns)
			for i := range layer {
				switch wall := isWall(i/columns, i%columns); {
				case r.isMottled:
					layer[i] = t.mottled(rng, grid.bounds, wall)
				case wall:
					layer[i] = t.wall
				default:
					layer[i] = t.floor
				}
			}
		}
		t.placeMarks(grid, r, rng)
	}
}

// layer returns the size of a map's last two axes.
func (r *fieldValues) layer() (rows, columns int) {
	axes := len(r.shape)
	if axes == 1 {
		return 1, len(r.values)
	}
	return int(r.shape[axes-2].Size()), int(r.shape[axes-1].Size())
}

func (t terrain) placeMarks(grid *fieldValues, r recipe, rng *rand.Rand) {
	for n := range markCounts[r.marks](len(grid.values)) {
		v := draw(rng, grid.bounds, fullScale)
		if t.marks != nil {
			v = pick(rng, t.marks...)
		}
		at := rng.IntN(len(grid.values))
		if n < 2 {
			at = r.placement.place(rng, grid, t.floor, n)
		}
		grid.values[at] = v
	}
}

func (g *Generator) isMap(r *fieldValues) bool {
	return len(r.values) > 0 && (len(r.shape) > 1 || r.charset != nil && len(r.shape) == 1)
}
