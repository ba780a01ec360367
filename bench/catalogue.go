package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// The targets of the catalogue.
const (
	startUpTime = 10 * time.Millisecond // a ratio counts only if a side takes longer
	medianRatio = 1
	leastRatio  = 0.5

	medianSuiteTime = time.Second
	mostSuiteTime   = 5 * time.Second
	mostSuiteMemory = 300e6
)

// A figure is one measurement of a puzzle.
type figure struct {
	puzzle string
	value  float64
}

// catalogueTable makes each built-in puzzle's suite. If the puzzle has rules, it compares Hopline
// with C++ on the one of the large inputs that takes Hopline longest.
func catalogueTable(l *lab) {
	header("Puzzle", "Engine", "Hopline", "C++", "C++ time over ours", "Making the suite")
	var ratios, suiteTimes, suitePeaks []figure
	for _, name := range catalog.InStudyOrder() {
		if !l.wants(name) {
			continue
		}
		making, inputs := l.makeSuite(name)
		suiteTimes = append(suiteTimes, figure{name, making.time.Seconds()})
		suitePeaks = append(suitePeaks, figure{name, float64(making.peak)})
		suite := verdict(making.time <= mostSuiteTime && making.peak <= mostSuiteMemory, making.String())
		puzzle, _ := catalog.Find(name)
		if !puzzle.HasRules() {
			row("`"+name+"`", "", "", "", "", suite)
			continue
		}

		input := l.slowestInput(name, inputs)
		m := medians(l.runs, l.process(input, "hop", "solve", name), l.baseline(input, name))
		ours, peer := m[0], m[1]
		l.agreeOn(name, input, ours.answer, peer.answer)
		ratio := float64(peer.time) / float64(ours.time)
		counts := max(ours.time, peer.time) > startUpTime
		if counts {
			ratios = append(ratios, figure{name, ratio})
		}
		row("`"+name+"`", "`"+l.engineOf(name, input)+"`", verdict(isWithinLimits(puzzle, ours), ours.String()),
			peer.String(), verdict(ratio >= leastRatio || !counts, fmt.Sprintf("%.2f", ratio)), suite)
	}
	fmt.Println()
	header("Measure", "Puzzles", "Target", "Measured")
	summariseRatios(ratios)
	summariseSuites(suiteTimes, suitePeaks)
}

func isWithinLimits(puzzle *syntax.Puzzle, s sample) bool {
	return s.time < puzzle.About.Time && s.peak < puzzle.About.Memory
}

// makeSuite makes a puzzle's suite with nothing cached, and returns its large inputs.
func (l *lab) makeSuite(name string) (making sample, inputs []string) {
	dir, cache := l.path("suite"), l.path("empty-cache")
	os.RemoveAll(dir)
	os.RemoveAll(cache)
	defer os.Setenv("HOP_CACHE", os.Getenv("HOP_CACHE"))
	os.Setenv("HOP_CACHE", cache)
	making = l.process(os.DevNull, "hop", "tests", name, dir)()
	inputs, _ = filepath.Glob(filepath.Join(dir, "large-*.in"))
	if len(inputs) == 0 { // then its largest are among the others
		inputs, _ = filepath.Glob(filepath.Join(dir, "*.in"))
	}
	return making, inputs
}

// slowestInput keeps the input that takes Hopline longest, and returns its path. One run of each picks a few
// finalists, which then run again so that noise does not choose.
func (l *lab) slowestInput(name string, inputs []string) string {
	const finalists = 3
	if len(inputs) == 0 {
		l.fail("%s has no input", name)
	}
	rank := func(runs int) {
		times := map[string]time.Duration{}
		for _, input := range inputs {
			times[input] = medians(runs, l.process(input, "hop", "solve", name))[0].time
		}
		slices.SortFunc(inputs, func(a, b string) int { return cmp.Compare(times[b], times[a]) })
	}
	rank(1)
	inputs = inputs[:min(finalists, len(inputs))]
	rank(3)
	kept := l.path(name + ".in")
	if err := os.Rename(inputs[0], kept); err != nil {
		l.fail("%v", err)
	}
	return kept
}

// engineOf returns the engine that solves the first case of an input.
func (l *lab) engineOf(name, input string) string {
	var first struct{ Engine string }
	output := l.process(input, "hop", "solve", name, "--json")().answer
	if err := json.NewDecoder(strings.NewReader(output)).Decode(&first); err != nil {
		l.fail("%s --json: %v", name, err)
	}
	return first.Engine
}

// spread returns the least, the median and the greatest of one or more figures.
func spread(all []figure) (least figure, median float64, most figure) {
	slices.SortFunc(all, func(a, b figure) int { return cmp.Compare(a.value, b.value) })
	n := len(all)
	return all[0], (all[(n-1)/2].value + all[n/2].value) / 2, all[n-1]
}

func summariseRatios(ratios []figure) {
	if len(ratios) == 0 {
		return
	}
	slowest, median, _ := spread(ratios)
	count := fmt.Sprint(len(ratios))
	row(fmt.Sprintf("C++ time over ours, where either takes over %v: the median", startUpTime), count,
		fmt.Sprint(medianRatio), verdict(median >= medianRatio, fmt.Sprintf("%.2f", median)))
	row("The same: the slowest", count, fmt.Sprint(leastRatio),
		verdict(slowest.value >= leastRatio, fmt.Sprintf("%.2f, `%s`", slowest.value, slowest.puzzle)))
}

func summariseSuites(times, peaks []figure) {
	if len(times) == 0 {
		return
	}
	count := fmt.Sprint(len(times))
	_, median, most := spread(times)
	row("Making a suite: the median time", count, medianSuiteTime.String(),
		verdict(median <= medianSuiteTime.Seconds(), fmt.Sprintf("%.2fs", median)))
	row("The same: the most time", count, mostSuiteTime.String(),
		verdict(most.value <= mostSuiteTime.Seconds(), fmt.Sprintf("%.2fs, `%s`", most.value, most.puzzle)))
	_, median, most = spread(peaks)
	row("The same: the median memory", count, "", fmt.Sprintf("%.0f MB", median/1e6))
	row("The same: the most memory", count, fmt.Sprintf("%.0f MB", mostSuiteMemory/1e6),
		verdict(most.value <= mostSuiteMemory, fmt.Sprintf("%.0f MB, `%s`", most.value/1e6, most.puzzle)))
}
