// Package expr is arithmetic on integers: what is left of a puzzle's expressions
// once its input is known and its points and lists are taken apart.
//
// An expression means what it would with integers of any size. There are three ways
// to evaluate one, which agree wherever they apply:
//
//   - [Exact] and [Big] walk the tree with big integers. They define the meaning.
//   - [Compile] makes 64-bit closures, which fall back on Exact when they overflow.
//   - [Vectorize] works on up to [Lanes] values at once, if nothing can overflow.
//
// Two analyses tell the shape of a move: [Bound], by interval arithmetic, and
// [Linear], which gathers like terms.
package expr
