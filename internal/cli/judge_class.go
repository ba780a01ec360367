package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/judge/submit"
)

// class judges many files on the same inputs, and prints one table.
func (j *judging) class(ctx context.Context, paths []string) error {
	// A table may have had marks added to it since, so even our own is not replaced unasked.
	if err := j.csv.check(""); err != nil {
		return err
	}
	sources, err := submit.Sources(paths)
	if err != nil {
		return err
	}
	stop := j.showProgress()
	entries, err := submit.Class(ctx, j.tests, sources, j.Options)
	stop()
	if err != nil {
		return err
	}

	rows := judge.ClassRows(entries, j.Lang)
	if j.asJSON {
		for _, entry := range entries {
			fmt.Printf("%s\n", entry.JSON(j.Lang))
		}
	} else {
		j.printClass(rows)
	}
	if j.csv.path != "" {
		if err := j.csv.write(string(judge.CSV(rows))); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(
		entries,
		func(e judge.Entry) bool { return e.Err != nil || e.Report.Verdict != judge.Accepted },
	) {
		return errRejected
	}
	return nil
}

func (j *judging) printClass(rows [][]string) {
	const inputWidth = 30
	var shown [][]string
	accepted := 0
	for _, row := range rows {
		cells := slices.Clone(row)
		for i := range cells {
			cells[i] = term.Safe(cells[i])
		}
		cells[len(cells)-2] = term.Cut(cells[len(cells)-2], inputWidth)
		shown = append(shown, cells)
		if row[1] == string(judge.Accepted) {
			accepted++
		}
	}
	fmt.Println(strings.Join(term.Table(shown), "\n"))
	fmt.Println(j.Say("\n%d of %d accepted.", "\n%[2]d개 중 %[1]d개 통과.", accepted, len(rows)-1))
}
