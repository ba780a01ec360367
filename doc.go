// Package hopline finds exact least-cost routes on a line, a grid, a list of
// edges, or states of your own type, without building a graph.
//
// There are three ways in, from the most particular to the most general:
//
//   - [MultipleJumps], [WalkOrTeleport] and [RightJumps] solve the three
//     founding problems on plain slices and integers.
//   - [Parse] and [Builtin] give a [Puzzle], described in a ten-line language.
//     A planner picks its engine from the shape of its moves.
//   - [Explore] takes moves as a Go function on any comparable type, for rules
//     that the language cannot say. [Search] does so on integers, with labels.
//     A [Searcher] explores many times in the same memory, takes a limit of
//     cost, and has a route to every state that it has settled.
//
// Nothing wraps, and running out of time or memory is never reported as
// [Unreachable]. The language is described in docs/language.md.
package hopline
