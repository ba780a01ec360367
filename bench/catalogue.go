package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/puzzle/catalog"
)

// catalogueTable makes each built-in puzzle's suite, and compares Hopline with C++ on the one
// of its large inputs that takes Hopline longest.
func catalogueTable(l *lab) {
	const fast, suiteTime, suiteMemory = 10 * time.Millisecond, 20 * time.Second, 1 << 30
	header("Puzzle", "Engine", "Hopline", "C++", "C++ time over ours", "Making the suite")
	for _, name := range catalog.InStudyOrder() {
		if !l.wants(name) {
			continue
		}
		dir := l.path("suite")
		os.RemoveAll(dir)
		making := l.process(os.DevNull, "hop", "tests", name, dir)()
		inputs, _ := filepath.Glob(filepath.Join(dir, "large-*.in"))
		var slowest sample
		var hardest string
		for _, input := range inputs {
			if s := medians(3, l.process(input, "hop", "solve", name))[0]; s.time > slowest.time {
				slowest, hardest = s, input
			}
		}
		input := l.path(name + ".in")
		if err := os.Rename(hardest, input); err != nil {
			l.fail("%s has no large input: %v", name, err)
		}

		m := medians(l.runs, l.process(input, "hop", "solve", name), l.baseline(input, name))
		l.agreeOn(name, input, m[0].answer, m[1].answer)
		var first struct{ Engine string }
		json.NewDecoder(strings.NewReader(l.process(input, "hop", "solve", name, "--json")().answer)).Decode(&first)
		puzzle, _ := catalog.Find(name)
		ratio := float64(m[1].time) / float64(m[0].time)
		row("`"+name+"`", "`"+first.Engine+"`",
			verdict(m[0].time < puzzle.About.Time && m[0].peak < puzzle.About.Memory, m[0].String()), m[1].String(),
			verdict(ratio >= 0.33 || m[0].time < fast, fmt.Sprintf("%.2f", ratio)),
			verdict(making.time < suiteTime && making.peak < suiteMemory, making.String()))
	}
}
