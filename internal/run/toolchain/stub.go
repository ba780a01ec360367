package toolchain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/signature"
)

// A stub is a function that does nothing yet, in the parts that differ between languages.
type stub struct {
	imports     string // whole lines
	class       string // the line that opens what the function stands in; empty for none
	label       string // a line of the class above the function, as in "public:"
	declaration string
	body        string // one statement
	byIndent    bool   // blocks have no braces
	classEnd    string // what follows the brace that closes the class
}

func (s stub) source() string {
	function := s.block(s.declaration, s.body+"\n")
	if s.class != "" {
		function = s.block(s.class, function+"\n") + s.classEnd
	}
	if s.label != "" {
		function = strings.Replace(function, "\n", "\n"+s.label+"\n", 1)
	}
	if s.imports != "" {
		return s.imports + "\n\n" + function + "\n"
	}
	return function + "\n"
}

// block indents some lines under a heading.
func (s stub) block(heading, lines string) string {
	var body strings.Builder
	for line := range strings.Lines(lines) {
		body.WriteString("    " + line)
	}
	if s.byIndent {
		return heading + ":\n" + strings.TrimSuffix(body.String(), "\n")
	}
	return heading + " {\n" + body.String() + "}"
}

// A byScalar has a word for each of Int, Long, Bool, Char and String.
type byScalar [signature.String + 1]string

// typeNames spells the types of a language.
type typeNames struct {
	scalars byScalar
	list    string // a format for the type of the elements
}

func (n typeNames) of(t signature.Type) string {
	if t.Depth == 0 {
		return n.scalars[t.Scalar]
	}
	return fmt.Sprintf(n.list, n.of(t.Element()))
}

// zeroOf returns a value of a type: one of zeros, or else the empty list.
func zeroOf(t signature.Type, zeros byScalar, emptyList string) string {
	if t.Depth > 0 {
		return emptyList
	}
	return zeros[t.Scalar]
}

// cZeros serve the languages whose literals are like those of C.
var cZeros = byScalar{"0", "0", "false", "' '", `""`}

// parameterList declares each parameter, and joins them with commas.
func parameterList(s *signature.Signature, declare func(name string, t signature.Type) string) string {
	var declared []string
	for _, p := range s.Parameters {
		name := p.Name
		if slices.Contains(strings.Fields(keywords), name) {
			name += "_"
		}
		declared = append(declared, declare(name, p.Type))
	}
	return strings.Join(declared, ", ")
}

func nameOnly(name string, _ signature.Type) string { return name }

// keywords are the words that a puzzle might name a value, and that some language reserves.
const keywords = `as auto base bool box break byte case catch chan char checked class const continue def default del
	delete do double else enum event except extern false final finally fixed float fn friend from fun func function
	global go goto impl import in int interface internal is lambda let lock long loop map match mod move mut namespace
	native new null object operator out package params pass private pub public raise range ref register return select
	self short signed static string struct super switch template this throw true try type union unsigned use using val
	var void when where while with yield`
