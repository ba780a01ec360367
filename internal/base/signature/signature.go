// Package signature describes the function that a solution may be, in no language's terms.
// Package function derives one from a puzzle, and package toolchain declares and calls it.
package signature

// A Signature is the name and the types of a function.
type Signature struct {
	Name       string
	Parameters []Parameter
	Result     Type
	// Joint is what the puzzle prints between the elements of a list that the function returns.
	Joint string
}

// A Parameter is one value that a function is given.
type Parameter struct {
	Name string
	Type Type
}

// A Type is a single value, or lists of them inside one another.
type Type struct {
	Scalar Scalar
	Depth  int // 0 for a single value, 1 for a list, 2 for a grid, and so on
}

// A Scalar is the type of a single value.
type Scalar uint8

// The scalars.
const (
	Int  Scalar = iota // fits in 32 bits
	Long               // fits in 64 bits
	Bool
	Char
	String
)

// Element returns the type of a list's elements.
func (t Type) Element() Type { return Type{t.Scalar, t.Depth - 1} }

// ProgrammersName is what Programmers calls every function.
const ProgrammersName = "solution"

// IsProgrammers reports whether the function follows the habits of Programmers. Any other
// follows those of LeetCode.
func (s *Signature) IsProgrammers() bool { return s.Name == ProgrammersName }
