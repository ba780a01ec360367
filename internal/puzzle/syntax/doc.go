// Package syntax parses the puzzle language into a tree, with every name resolved
// and every expression typed. A tree is never changed once built, so goroutines
// may share it.
//
// A statement is one line, and a name is declared before it is used. So one pass of
// recursive descent parses, resolves names and checks types together. It goes back
// in two cases: a `for` is parsed before the expression in front of it, and the
// body of a function is parsed again at each call.
//
// Parsing stops at the first error, which has a place and says what to write instead.
//
// The tree is in tree.go and node.go. Start with [Parse], and then statement.go,
// which has the table of statements.
package syntax
