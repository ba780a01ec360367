// Command bench measures Hopline beside its peers, checks every answer, and
// prints the tables of docs/performance.md. It needs g++, on Linux or macOS.
//
// From the root of a checkout:
//
//	go run -C bench . [-runs N] [-only PATTERN] [TABLE...]
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
)

var tables = map[string]func(*lab){
	"founding": foundingTable, "general": generalTable, "catalogue": catalogueTable, "scale": scaleTable,
	"judge": judgeTable, "warm": warmTable, "mutation": mutationTable, "grade": gradeTable,
}

func main() {
	log.SetFlags(0)
	runs := flag.Int("runs", 9, "how many times each side runs; the median counts")
	only := flag.String("only", "", "measure only the rows that match this pattern")
	keep := flag.String("keep", "", "work in this folder, and leave the last inputs there for profiling")
	flag.Parse()
	all := slices.Sorted(maps.Keys(tables))
	names := flag.Args()
	if len(names) == 0 {
		names = all
	}
	pattern, err := regexp.Compile(*only)
	if err != nil || *runs < 1 || slices.ContainsFunc(names, func(name string) bool { return tables[name] == nil }) {
		log.Fatalf("usage: bench [-runs N] [-only PATTERN] [TABLE...], where a table is one of %v", all)
	}

	dir, err := os.MkdirTemp("", "hop-bench-")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	l := &lab{dir: cmp.Or(*keep, dir), temporary: dir, runs: *runs, only: pattern}
	l.build()
	for _, name := range names {
		tables[name](l)
		fmt.Println()
	}
}

func header(cells ...string) {
	row(cells...)
	fmt.Println(strings.Repeat("|---", len(cells)) + "|")
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

// verdict marks a target that was missed.
func verdict(met bool, measured string) string {
	if met {
		return measured
	}
	return "**missed:** " + measured
}
