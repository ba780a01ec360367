// Command hop solves, explains and judges jump puzzles on the integer line.
package main

import (
	"os"

	"github.com/hopline/hopline/internal/cli"
)

func main() { os.Exit(cli.Main()) }
