package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

// scaleTable runs each shape at its usual size and at ten times that.
func scaleTable(l *lab) {
	header("Shape", "Engine", "n", "At n", "At 10n", "Growth")
	for _, s := range shapes {
		if !l.wants(s.name) {
			continue
		}
		puzzle := s.puzzle
		if strings.Contains(puzzle, "\n") {
			puzzle = l.write("shape.hop", []byte(puzzle))
		}
		var result struct{ Engine, Output string }
		at := func(n int) sample {
			text, want := s.input(n)
			path := l.write("input", text)
			if baseline, ok := want.(peer); ok {
				want = l.baseline(path, string(baseline))().answer
			}
			args := []string{"solve", puzzle, "--json", "--max-memory", "1GB"}
			if strings.Contains(s.name, "route") {
				args = append(args, "--route")
			}
			m := medians((l.runs+2)/3, l.process(path, "hop", args...))[0]
			if err := json.Unmarshal([]byte(m.answer), &result); err != nil {
				l.fail("%s: %v", s.name, err)
			}
			l.agree(s.name, result.Output, fmt.Sprintln(want))
			return m
		}
		usual, tenfold := at(s.size), at(10*s.size)
		row(
			s.name,
			"`"+result.Engine+"`",
			scientific(s.size),
			verdict(usual.time < time.Second, usual.String()),
			tenfold.String(),
			fmt.Sprintf(
				"%.1f×, %.1f×",
				float64(tenfold.time)/float64(usual.time),
				float64(tenfold.peak)/float64(usual.peak),
			),
		)
	}
}
