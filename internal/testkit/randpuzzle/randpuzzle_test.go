package randpuzzle

import (
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

const seeds = 1000

func TestASeedNamesOneCase(t *testing.T) {
	seen := map[Case]uint64{}
	for seed := range uint64(seeds) {
		c := New(seed)
		if again := New(seed); again != c {
			t.Fatalf("seed %d gave\n%s\nand then\n%s", seed, c, again)
		}
		if other, ok := seen[c]; ok {
			t.Fatalf("seeds %d and %d give the same case", other, seed)
		}
		seen[c] = seed
	}
}

// A puzzle that does not parse tests no engine, and a feature that is never written is never tested.
func TestPuzzlesParseAndUseEveryFeature(t *testing.T) {
	var parsed strings.Builder
	refused := 0
	for seed := range uint64(seeds) {
		c := New(seed)
		if _, err := syntax.Parse("random.hop", []byte(c.Source)); err != nil {
			t.Logf("seed %d: %v", seed, err)
			refused++
			continue
		}
		parsed.WriteString(c.Source)
	}
	if refused > seeds/50 {
		t.Errorf("%d of %d puzzles do not parse", refused, seeds)
	}
	for _, feature := range []string{
		"cells lo..hi", "cells r in", "cells z in", "cells 1..n", "state b", "search fire", "search back", " before ",
		"from any", "to any", "to all", "within", "print ways", "print route", "print costs", "print regions",
	} {
		if !strings.Contains(parsed.String(), feature) {
			t.Errorf("no puzzle has %q", feature)
		}
	}
}

func TestComposedPuzzlesUseEveryAddition(t *testing.T) {
	var all strings.Builder
	for seed := range uint64(seeds) {
		c := Composed(seed)
		if again := Composed(seed); again != c {
			t.Fatalf("seed %d gave\n%s\nand then\n%s", seed, c, again)
		}
		all.WriteString(c.Source)
	}
	for _, feature := range []string{
		" -> ", " <-> ", "(p in cells, level in", ").cost", ").reached", ").reach[", ").regions", ").sizes", ").region[",
		"minimize signed sum", "maximize sum", "minimize max", "maximize min", "endless", "unique(", "connected(",
		"acyclic(", "around1(s)", "0..9 if ", "state b", " before ", "within", "cells r in",
	} {
		if !strings.Contains(all.String(), feature) {
			t.Errorf("no puzzle has %q", feature)
		}
	}
}
