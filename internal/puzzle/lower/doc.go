// Package lower gives a puzzle's expressions their meaning for one input. It lowers
// them, as a compiler does, to the integer expressions of package expr: it puts the
// input's values in, takes points apart, numbers the cells, and computes once every
// list that does not vary.
//
// An expression varies if it depends on x, y, a state or the variable of an enclosing
// loop. A list that varies becomes a loop, which runs each time the expression is
// evaluated; whole.go is for the uses that need more than one pass. A long
// list is walked a batch at a time (batches.go), by a program (program.go).
//
// A named search is run by a [Searcher], which the caller supplies. [Runs] keep its answers.
//
// Faults are raised by limit.Abort. They arise among the meter's ticks, in loops over
// millions of elements and in closures that a search calls, so every caller is
// already prepared for that unwinding.
package lower
