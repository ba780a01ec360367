package main

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/run/runner"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/submit"
)

// mutated are the puzzles whose Python solutions are mutated: that among the peers if there is
// one, and else the model solution.
var mutated = strings.Fields(`
	jump-jump frog-1 a-to-b two-buttons reachable-stones jump-to-zero can-reach-end fewest-jumps
	coin-change highway lettered-street snakes-and-ladders maze rotting-oranges flood fewest-walls housing-blocks virus
	sword signal-delay

	kinship staircase painted-houses one-great-leap target-number long-knight word-ladder networks largest-island
	delivery few-stops best-landing closest-to-all known-ranks scales time-machine
	on-cycles four-operations visiting-orders young-shark`)

// equivalent lists the mutants that are right too, each with the reason.
//
//go:embed equivalent.txt
var equivalent string

var (
	// Strings, comments and arrows are matched only to be passed over.
	mutable = regexp.MustCompile(`"[^"]*"|#.*|->|<<|>>|<=|>=|==|!=|[<>]| [-+] |\b(and|or|min|max|\d+)\b`)
	swaps   = map[string]string{
		"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==", " + ": " - ", " - ": " + ",
		"and": "or", "or": "and", "min": "max", "max": "min",
	}
)

// mutants yields each source that differs in one operator or one number, with its changed line.
func mutants(source string, yield func(line, mutant string)) {
	for _, at := range mutable.FindAllStringIndex(source, -1) {
		old := source[at[0]:at[1]]
		changed := swaps[old]
		if n, err := strconv.Atoi(old); err == nil {
			changed = strconv.Itoa(n + 1)
		}
		if changed == "" {
			continue
		}
		mutant := source[:at[0]] + changed + source[at[1]:]
		line, _, _ := strings.Cut(mutant[strings.LastIndexByte(mutant[:at[0]], '\n')+1:], "\n")
		yield(strings.TrimSpace(line), mutant)
	}
}

// mutationTable counts the mutants of right programs that the judge rejects.
func mutationTable(l *lab) {
	header("Puzzle", "Mutants", "Caught by the suite", "Caught later", "Equivalent", "Missed")
	var total [5]int
	var missed []string
	for _, name := range slices.DeleteFunc(mutated, func(name string) bool { return !l.wants(name) }) {
		tests := l.open(name)
		source, err := os.ReadFile(filepath.Join(solutions, name+".py"))
		if err != nil {
			source, _ = catalog.Material.ReadFile("puzzles/" + name + "/solution.py")
		}
		if !l.passes(tests, string(source)) {
			l.fail("%s: the right program fails", name)
		}
		var counts [5]int
		mutants(string(source), func(line, mutant string) {
			isListed, column := strings.Contains(equivalent, "\n"+name+": "+line+"\n"), 4
			switch {
			case !l.passes(tests, mutant):
				column = 1
			case isListed:
				column = 3
			case l.isRejected(tests, mutant):
				column = 2
			default:
				missed = append(missed, name+": "+line)
			}
			counts[0]++
			counts[column]++
		})
		cells := []string{"`" + name + "`"}
		for i, count := range counts {
			cells, total[i] = append(cells, strconv.Itoa(count)), total[i]+count
		}
		row(cells...)
		tests.Close()
	}
	row(append([]string{"All"}, strings.Fields(strings.Trim(fmt.Sprint(total), "[]"))...)...)
	fmt.Println("\n" + strings.Join(missed, "\n"))
}

// passes runs a program on the suite as the judge does, without shrinking a failure.
func (l *lab) passes(tests submit.Judge, source string) bool {
	ctx := context.Background()
	program, err := toolchain.Build(ctx, "mutant.py", []byte(source), submit.TaskOf(tests.Puzzle))
	if err != nil {
		l.fail("%v", err)
	}
	defer program.Close()
	all, _, _ := tests.Wait(ctx)
	for _, test := range all {
		job := runner.Job{
			Input:  test.Input,
			Time:   program.Traits().Limits.Time,
			Output: 1 << 24,
			Mode:   runner.Warm,
		}
		if isTiny := len(test.Input) < 100 && test.Group == suite.Tiny; isTiny { // so that a hang costs little
			job.Time = time.Second
		}
		outcome, _ := program.Run(ctx, job)
		wrong, _ := tests.Oracle.Check(ctx, test.Input, test.Output, outcome.Stdout)
		if wrong != nil || outcome.Failure != "" || outcome.Exceeded != runner.None {
			return false
		}
	}
	return true
}

func (l *lab) isRejected(tests submit.Judge, source string) bool {
	report, err := tests.Source(context.Background(), "mutant.py", []byte(source), judge.Options{Budget: 2 * time.Second})
	if err != nil {
		l.fail("%v", err)
	}
	return report.Verdict != judge.Accepted
}
