// Package catalog holds the built-in puzzles, as embedded .hop files.
package catalog

import (
	"bytes"
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

//go:embed puzzles/*.hop
var files embed.FS

// Names returns the names of the built-in puzzles, in order.
func Names() []string {
	entries, _ := files.ReadDir("puzzles") // embedded, so it cannot fail
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = strings.TrimSuffix(e.Name(), ".hop")
	}
	slices.Sort(names)
	return names
}

// Find returns the puzzle with the given name or alias. Its error suggests the
// nearest names.
func Find(name string) (*syntax.Puzzle, error) {
	if src, err := source(name); err == nil {
		return syntax.Parse(name+".hop", src)
	}
	// Parsing them all would be a tenth of a small run, so look at the bytes first.
	quoted := []byte(strconv.Quote(name))
	for _, candidate := range Names() {
		if src, _ := source(candidate); bytes.Contains(src, quoted) {
			if p, err := Find(candidate); err != nil || slices.Contains(p.About.Aliases, name) {
				return p, err
			}
		}
	}
	return nil, notFound(name)
}

func source(name string) ([]byte, error) { return files.ReadFile("puzzles/" + name + ".hop") }

func notFound(name string) error {
	known := Names()
	for _, n := range Names() {
		if p, err := Find(n); err == nil {
			known = append(known, p.About.Aliases...)
		}
	}
	msg := "there is no built-in puzzle " + term.Quote(name)
	if near := term.Nearest(name, known); len(near) > 0 {
		return fmt.Errorf("%s; the nearest: %s", msg, strings.Join(near[:min(len(near), 4)], ", "))
	}
	return fmt.Errorf("%s; `hop list` shows them all", msg)
}
