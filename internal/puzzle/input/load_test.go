package input_test

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/bind"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// parse returns a built-in puzzle by its name, or else parses a source.
func parse(t testing.TB, source string) *syntax.Puzzle {
	t.Helper()
	puzzle, err := syntax.Parse("test.hop", []byte(source))
	if !strings.Contains(source, "\n") {
		puzzle, err = catalog.Find(source)
	}
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

// load reads a whole input, as a solver does.
func load(t testing.TB, puzzle *syntax.Puzzle, src io.Reader, options input.Options) (cases []*lower.Scope,
	notes []i18n.Text, err error) {
	options.Names = puzzle.ReadNames()
	options.HasText = slices.ContainsFunc(puzzle.Steps, func(s syntax.Step) bool {
		return s.IsRead() && s.Type.Charset != ""
	})
	if puzzle.Cases == nil {
		options.FirstCharset = puzzle.Steps[slices.IndexFunc(puzzle.Steps, syntax.Step.IsRead)].Type.Charset
	}
	loader := &bind.Loader{Puzzle: puzzle, Meter: limit.NewMeter(t.Context(), limit.Budget{})}
	reader := input.NewReader(src, loader.Meter, options)

	stopped := limit.Try(func() {
		var call *lower.Scope
		call, err = loader.Call(reader)
		cases = []*lower.Scope{call}
		if call == nil && err == nil {
			cases, err = loader.All(reader)
		}
		if err == nil {
			err = reader.End()
		}
	})
	return cases, loader.Notes, cmp.Or(stopped, err)
}

// read returns the values of an input and a line for each note, or else its error.
func read(t testing.TB, puzzle *syntax.Puzzle, src io.Reader, portable bool) string {
	cases, notes, err := load(t, puzzle, src, input.Options{Portable: portable})
	if err != nil {
		return "error: " + err.Error()
	}
	var values []int64
	for _, scope := range cases {
		for slot, v := range scope.Values {
			switch {
			case !puzzle.Steps[slot].IsRead():
			case v.List != nil:
				for _, column := range v.List.Columns {
					values = append(values, column.Ints()...)
				}
			case v.Point != nil:
				values = append(values, v.Point...)
			default:
				values = append(values, v.Int)
			}
		}
	}
	return strings.TrimSpace(spaced(values) + "\n" + i18n.Join(notes, "\n").String())
}

func spaced(values []int64) string { return strings.Trim(fmt.Sprint(values), "[]") }

func firstLine(s string) string {
	line, _, _ := strings.Cut(s, "\n")
	return line
}

// readEveryWay also checks that the scanner and the size of reads change nothing.
func readEveryWay(t testing.TB, puzzle *syntax.Puzzle, text string) string {
	t.Helper()
	vector := read(t, puzzle, strings.NewReader(text), false)
	if portable := read(t, puzzle, strings.NewReader(text), true); portable != vector {
		t.Fatalf("%.200q\nvector:   %.300s\nportable: %.300s", text, vector, portable)
	}
	if slow := read(t, puzzle, iotest.OneByteReader(strings.NewReader(text)), false); slow != vector {
		t.Fatalf("%.200q\nat once:      %.300s\nbyte by byte: %.300s", text, vector, slow)
	}
	return vector
}
