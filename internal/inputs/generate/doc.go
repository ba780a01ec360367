// Package generate derives legal inputs from a puzzle's description: the tiny ones in order, those
// at the bounds, the largest, random ones, and smaller versions of a given one. Every sequence is
// fixed by the puzzle and the seed, and is bounded by counted work, never by a clock.
//
// An input is made in four steps:
//
//  1. A recipe says how to choose each value (recipe.go). The sequences differ only in their
//     recipes (random.go, large.go, climb.go).
//  2. The puzzle's own read lines run against the recipe (build.go). That gives a draft, in which
//     every value is within its bounds (draft.go).
//  3. Structure is laid on the draft: walls on a map (terrain.go, pattern.go), the shape of a
//     graph (edges.go, graph*.go), a matrix or words (table.go).
//  4. Repairs make it keep the promises (repair*.go).
//
// Only what the strict loader then accepts becomes an Input, so a fault in a step before can make an
// input dull, but never illegal. Shrinking edits the draft of a given input, and passes the same gate.
package generate
