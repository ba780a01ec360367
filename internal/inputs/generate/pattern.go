package generate

import (
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/syntax"

	"github.com/hopline/hopline/internal/puzzle/roles"
)

// This file lays walls on grids. Random cells mostly leave no route, or one with no detour.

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
		if ordinary := slices.DeleteFunc(slices.Clone(open), func(v int64) bool { return v == t.floor }); len(ordinary) > 0 {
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
	if p := g.terrains[r.slot]; p.known {
		return p
	}
	return terrain{floor: r.bounds.Lo, wall: r.bounds.Hi}
}

// A pattern returns which cells of a layer are walls.
type pattern func(rng *rand.Rand, rows, columns int) func(r, c int) bool

var patterns = []pattern{
	scattered(0), snake, scattered(25), maze, spiral, turned(snake), scattered(42), stripes,
	scattered(10), cutInTwo, checkers, scattered(100), scattered(65), turned(stripes), scattered(33),
	blobs,
}

func scattered(percent int) pattern {
	return func(rng *rand.Rand, _, _ int) func(int, int) bool {
		return func(int, int) bool { return rng.IntN(100) < percent }
	}
}

func turned(l pattern) pattern {
	return func(rng *rand.Rand, rows, columns int) func(int, int) bool {
		isWall := l(rng, columns, rows)
		return func(r, c int) bool { return isWall(c, r) }
	}
}

// snake is one corridor from the first corner to the last.
func snake(_ *rand.Rand, rows, columns int) func(int, int) bool {
	return func(r, c int) bool {
		if r > (rows-1)/4*4 {
			return c != columns-1
		}
		return r%4 == 1 && c != columns-1 || r%4 == 3 && c != 0
	}
}

// spiral is rings of wall, each with one door, on alternate sides.
func spiral(_ *rand.Rand, rows, columns int) func(int, int) bool {
	return func(r, c int) bool {
		ring := min(r, c, rows-1-r, columns-1-c)
		isDoor := r == ring+1 && c == ring
		if ring%4 == 3 {
			isDoor = r == rows-2-ring && c == columns-1-ring
		}
		return ring%2 == 1 && !isDoor
	}
}

// maze joins the cells at even coordinates into a tree, depth first.
func maze(rng *rand.Rand, rows, columns int) func(int, int) bool {
	open := make([]bool, rows*columns)
	open[0] = true
	steps := [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	for stack := []int{0}; len(stack) > 0; {
		at, first := stack[len(stack)-1], rng.IntN(len(steps))
		stack = stack[:len(stack)-1]
		for i := range steps {
			step := steps[(first+i)%len(steps)]
			r, c := at/columns+2*step[0], at%columns+2*step[1]
			if next := r*columns + c; 0 <= r && r < rows && 0 <= c && c < columns && !open[next] {
				open[next], open[(at+next)/2] = true, true
				stack = append(stack, at, next)
				break
			}
		}
	}
	return func(r, c int) bool { return !open[r*columns+c] && (r < rows-2 || c < columns-2) }
}

// stripes is a few whole walls, which a route must break, leap or give up on.
func stripes(rng *rand.Rand, rows, _ int) func(int, int) bool {
	gap := max(rows/(2+rng.IntN(11)), 2)
	return func(r, _ int) bool { return r%gap == gap-1 }
}

// cutInTwo walls the last corner off, so that a search tries all the rest.
func cutInTwo(_ *rand.Rand, rows, columns int) func(int, int) bool {
	thickness := min(12, max(min(rows, columns)/3, 1))
	return func(r, c int) bool {
		distance := max(rows-1-r, columns-1-c)
		return 0 < distance && distance <= thickness
	}
}

// blobs is a few large patches of wall, which may touch or enclose one another.
func blobs(rng *rand.Rand, rows, columns int) func(int, int) bool {
	const across = 6 // patches
	height, width := rows/across+1, columns/across+1
	var isWall [across + 1][across + 1]bool
	for r := range isWall {
		for c := range isWall[r] {
			isWall[r][c] = rng.IntN(2) == 0
		}
	}
	return func(r, c int) bool { // a step aside at random frays the edges
		return isWall[(r+rng.IntN(2))/height][(c+rng.IntN(2))/width]
	}
}

func checkers(*rand.Rand, int, int) func(int, int) bool {
	return func(r, c int) bool { return (r+c)%2 == 1 }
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
