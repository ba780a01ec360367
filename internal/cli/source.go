package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/catalog"
	"github.com/hopline/hopline/internal/input"
	"github.com/hopline/hopline/internal/syntax"
	"github.com/hopline/hopline/internal/text"
	"github.com/hopline/hopline/internal/values"
)

// loadPuzzle takes a catalogue name, an alias or a path. The catalogue wins over
// a file of the same name, which ./NAME reaches.
func loadPuzzle(arg string) (*syntax.Puzzle, error) {
	if !strings.HasSuffix(strings.ToLower(arg), ".hop") && !strings.ContainsAny(arg, `/\`) {
		if puzzle, err := catalog.Find(arg); err == nil || !exists(arg) {
			return puzzle, err
		}
	}
	src, err := readFile(arg, syntax.MaxSize+1)
	if err != nil {
		return nil, err
	}
	return syntax.Parse(arg, src)
}

func completePuzzle(_ *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
	var names []string
	for _, name := range catalog.Names() {
		if p, err := catalog.Find(name); err == nil && len(args) == 0 {
			for _, known := range append([]string{name}, p.About.Aliases...) {
				if strings.HasPrefix(known, prefix) {
					names = append(names, cobra.CompletionWithDesc(known, p.About.Title.En))
				}
			}
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func openFile(path string) (*os.File, error) {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: no such file", text.Safe(path))
	} else if err != nil {
		return nil, err
	}
	if info, err := f.Stat(); err == nil && info.IsDir() {
		f.Close()
		return nil, fmt.Errorf("%s is a folder, not a file", text.Safe(path))
	}
	return f, nil
}

// readFile returns at most the first most bytes of a file.
func readFile(path string, most int64) ([]byte, error) {
	f, err := openFile(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, most))
}

// openInput returns the input that the arguments after PUZZLE stand for: a
// file, the numbers themselves, or standard input.
func openInput(puzzle *syntax.Puzzle, args []string) (io.Reader, input.Options, error) {
	options := input.Options{Portable: os.Getenv("HOP_PORTABLE") != ""}
	switch {
	case len(args) == 0 || len(args) == 1 && args[0] == "-":
		if len(values.Names(puzzle)) == 0 && puzzle.Cases == nil && len(args) == 0 {
			return strings.NewReader(""), options, nil
		}
		if options.Interactive = isTerminal(os.Stdin); options.Interactive {
			prompt(puzzle)
		}
		return os.Stdin, options, nil
	case len(args) == 1 && isPath(args[0]):
		f, err := openFile(args[0]) // closed as the process ends
		return f, options, err
	}
	for i := range args {
		args[i] = strings.TrimPrefix(args[i], " ") // from protectNegatives
	}
	options.NoHeadings = !strings.ContainsAny(strings.Join(args, ""), "\n:")
	return strings.NewReader(strings.Join(args, " ")), options, nil
}

// isPath tells a lone argument that names a file from one like 10, "5 17" or [1,1,0].
func isPath(arg string) bool {
	if _, err := strconv.ParseInt(strings.TrimSpace(arg), 10, 64); err == nil {
		return false
	}
	return exists(arg) || !strings.ContainsAny(arg, "=[\n") && strings.ContainsFunc(arg, func(r rune) bool {
		return !strings.ContainsRune("0123456789+-,;. \t", text.Fold(r))
	})
}

// prompt says what to type, in the puzzle's own words.
func prompt(puzzle *syntax.Puzzle) {
	var layout []string
	if puzzle.Cases != nil {
		layout = append(layout, values.CountName+", then for each case:")
	}
	lines := strings.Split(puzzle.Source, "\n")
	for _, step := range puzzle.Steps {
		if step.EndsLine {
			layout = append(layout, strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(lines[step.Pos.Line-1]), "read")))
		}
	}
	end := "Ctrl-D"
	if runtime.GOOS == "windows" {
		end = "Ctrl-Z, Enter"
	}
	note("type or paste the input (%s ends it early):\n    %s", end, strings.Join(layout, "\n    "))
}
