package export

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/present/statement"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/study/markdown"
)

// validatorScript takes the arguments of `hop validate`. A judge takes 42 for yes and 43 for no, and any
// other status for a fault of its own.
const validatorScript = `#!/bin/sh
# This needs hop, of Hopline: put its Linux build in this folder, or on the PATH.
here=$(dirname "$0")
hop=hop
[ -f "$here/hop" ] && hop=$here/hop
if ! command -v "$hop" >/dev/null; then
	echo "hop is not installed: put Hopline's Linux build in $here, or on the PATH" >&2
	exit 1
fi
"$hop" validate --lang en "$here/puzzle.hop"%s
case $? in
0) exit 42 ;;
1) exit 43 ;;
esac
exit 1
`

func (r Request) icpc(ctx context.Context, tests []suite.Test) ([]file, error) {
	title, statements, err := r.statements(ctx)
	if err != nil {
		return nil, err
	}
	accepted, err := Accepted(r.Puzzle)
	if err != nil {
		return nil, err
	}
	about := r.Puzzle.About
	yaml := fmt.Sprintf("name: %q\nlimits:\n  memory: %d\n", title, max(about.Memory>>20, 1))
	validators := r.validator("input_validators/hopline", "")
	if HasSeveralAnswers(r.Puzzle.Puzzle) {
		yaml += "validation: custom\n"
		validators = append(validators, r.validator("output_validators/hopline", ` "$1" "$2" >"$3/judgemessage.txt"`)...)
	} else {
		yaml += "validator_flags: case_sensitive\n"
	}
	contents := slices.Concat(statements, validators, []file{
		{name: "problem.yaml", content: yaml},
		{name: ".timelimit", content: fmt.Sprintf("%g\n", about.Time.Seconds())},
		{name: "domjudge-problem.ini", content: fmt.Sprintf("timelimit = %g\n", about.Time.Seconds())},
	})
	for _, program := range accepted {
		contents = append(contents, file{name: "submissions/accepted/" + program.Path, content: string(program.Source)})
	}
	for i, t := range tests {
		name := fmt.Sprintf("data/secret/%03d-%s", i+1, t.Name()) // judges go by the order of the names
		if t.Group == suite.Example {
			name = "data/sample/" + t.Name()
		}
		contents = append(contents, file{name: name + ".in", content: t.Input}, file{name: name + ".ans", content: t.Output})
	}
	return contents, nil
}

func (r Request) validator(folder, arguments string) []file {
	return []file{
		{name: folder + "/run", content: fmt.Sprintf(validatorScript, arguments), isExecutable: true},
		{name: folder + "/" + catalog.RulesFile, content: r.Puzzle.Source},
	}
}

// statements returns the English title, and the statement as LaTeX and as a page.
func (r Request) statements(ctx context.Context) (title string, contents []file, err error) {
	puzzle := *r.Puzzle.Puzzle
	puzzle.Function = nil // such a judge takes only whole programs
	page, err := r.Puzzle.Page(r.Lang)
	if err != nil {
		return "", nil, err
	}
	whole, err := statement.OfPage(ctx, &puzzle, page, r.Lang)
	if err != nil {
		return "", nil, err
	}
	english, err := r.Puzzle.Page(i18n.English)
	if err != nil {
		return "", nil, err
	}
	bare := *english
	bare.Examples = nil // the judge adds data/sample to it
	printed, err := statement.OfPage(ctx, &puzzle, &bare, i18n.English)
	if err != nil {
		return "", nil, err
	}
	tex := `\problemname{` + markdown.EscapeTeX(printed.Title) + "}\n\n" + printed.TeX()
	return printed.Title, []file{
		{name: "problem_statement/problem.en.tex", content: tex},
		{name: "problem.html", content: whole.HTML()},
	}, nil
}

// Accepted returns a puzzle's model solutions, or else its reference program, under the names that a judge needs.
func Accepted(puzzle *study.Folder) (programs []study.Program, err error) {
	solutions, err := puzzle.Solutions()
	for _, s := range solutions {
		programs = append(programs, study.Program{Path: s.File, Source: []byte(s.Source)})
	}
	if err == nil && programs == nil && puzzle.Reference != nil {
		programs, err = puzzle.References()
	}
	for i, p := range programs {
		source := charset.Decode(p.Source)
		name := filepath.Base(p.Path)
		if filepath.Ext(name) == ".java" {
			name = mainClass(source) + ".java"
		}
		programs[i] = study.Program{Path: name, Source: []byte(source)}
	}
	return programs, err
}

// mainClass returns the class that a Java file must be named after: its public one, or else Main.
func mainClass(source string) string {
	public := regexp.MustCompile(`(?m)^public\s+(?:final\s+)?class\s+(\w+)|\z`).FindStringSubmatch(source)
	return cmp.Or(public[1], "Main")
}
