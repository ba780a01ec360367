// Command bench measures Hopline beside its peers, checks every answer, and
// prints the tables of docs/performance.md. It needs g++, on Linux or macOS.
//
// From the root of a checkout:
//
//	go run -C bench . [-runs N] [targets] [scale] [judge]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"strings"
)

var tables = map[string]func(*lab){"targets": targetsTable, "scale": scaleTable, "judge": judgeTable}

func main() {
	log.SetFlags(0)
	runs := flag.Int("runs", 9, "how many times each side runs; the median counts")
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"targets", "scale", "judge"}
	}
	for _, name := range names {
		if tables[name] == nil || *runs < 1 {
			log.Fatal("usage: bench [-runs N] [targets] [scale] [judge]")
		}
	}
	dir, err := os.MkdirTemp("", "hop-bench-")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	l := &lab{dir: dir, runs: *runs}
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
