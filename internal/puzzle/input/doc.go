// Package input reads a puzzle's values from text: forgivingly, for text that was pasted
// from a page or saved on Windows, and at the speed of package scan where it is clean.
// It never guesses; what it cannot read for certain is an error with a place.
//
// A [Reader] has three layers. The stream decodes characters and knows their place. The
// lexer skips headings, labels and separators, and gives integers, brackets and strings.
// Value, Array and Rows check those against the [Field] that the puzzle expects next.
//
// After each number of an array or of rows, the scanners take what they can. They stop
// at anything unusual, so the lexer alone decides what is an error and how it is worded.
package input
