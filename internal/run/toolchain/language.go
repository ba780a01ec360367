package toolchain

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/signature"
	"github.com/hopline/hopline/internal/run/runner"
)

// A Language is one that the judge builds. Each has a file of its own, and a place in Languages.
type Language struct {
	ID   string // in lower-case ASCII, as in "cpp"
	Name string // as in "C++"
	// Starter is a whole program that reads its input and prints nothing.
	Starter string

	extensions   []string // the usual one first
	interpreters []string // the commands that get its allowance
	lineComment  string
	allowance    allowance
	trivial      string // a program that does nothing, by which the toolchain is tested
	build        func(*builder) error
	isWhole      func(source) bool // reports whether a source is a whole program, and so no function

	// These may be nil.
	declare func(*signature.Signature) stub        // without it, a solution cannot be a function
	spell   func(name string) string               // a function's name, as the language's habits have it
	imports func(s source, folder string) []string // the files that a source may import
}

// Languages returns every language, the most used first.
func Languages() []*Language {
	return []*Language{
		python(), cpp(), java(), javaScript(), c(), golang(), rust(), kotlin(),
		cSharp(), typeScript(), ruby(), php(), swift(),
	}
}

// Names returns the names of the languages, with commas between them.
func Names() string {
	var names []string
	for _, l := range Languages() {
		names = append(names, l.Name)
	}
	return strings.Join(names, ", ")
}

// LanguageOf returns the language that a file's extension stands for, or nil.
func LanguageOf(path string) *Language {
	extension := strings.ToLower(filepath.Ext(path))
	for _, l := range Languages() {
		if slices.Contains(l.extensions, extension) {
			return l
		}
	}
	return nil
}

// IsSource reports whether a file has the extension of a language.
func IsSource(path string) bool { return LanguageOf(path) != nil }

// Extension returns the usual extension, with its dot.
func (l *Language) Extension() string { return l.extensions[0] }

// Extensions returns every extension, the usual one first.
func (l *Language) Extensions() []string { return slices.Clone(l.extensions) }

// An allowance is what a language gets on top of a puzzle's limits. The zero allowance changes nothing.
type allowance struct {
	timeFactor, memoryFactor int64
	extraTime                time.Duration
	extraMemory              int64
}

// Allow returns the limits that a program in the language gets, given the puzzle's.
func (l *Language) Allow(limits runner.Limits) runner.Limits {
	a := l.allowance
	return runner.Limits{
		Time:   time.Duration(max(a.timeFactor, 1))*limits.Time + a.extraTime,
		Memory: max(a.memoryFactor, 1)*limits.Memory + a.extraMemory,
	}
}

// HasFunctions reports whether a solution in the language may be a function.
func (l *Language) HasFunctions() bool { return l.declare != nil }

// Declaration returns the one line that declares a function, as LeetCode or Programmers would
// show it. It is empty if the language has no functions.
func (l *Language) Declaration(s *signature.Signature) string {
	if !l.HasFunctions() {
		return ""
	}
	return l.declare(s).declaration
}

// FunctionStarter returns a source with the function, which builds and returns a zero or an empty
// list. It is empty if the language has no functions.
func (l *Language) FunctionStarter(s *signature.Signature) string {
	if !l.HasFunctions() {
		return ""
	}
	return l.declare(s).source()
}
