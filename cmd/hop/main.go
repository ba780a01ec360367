// Command hop solves, explains and judges least-cost route puzzles.
package main

import (
	"os"

	"github.com/hopline/hopline/internal/cli"
)

func main() { os.Exit(cli.Main()) }
