package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/present/report"
	"github.com/hopline/hopline/internal/submit"
)

// class judges many files on the same inputs, and prints each one's row as soon as it is known.
func (j *judging) class(ctx context.Context, paths []string) error {
	// A table may have had marks added to it since, so even our own is not replaced unasked.
	if err := j.csv.check(""); err != nil {
		return err
	}
	sources, err := submit.Sources(paths)
	if err != nil {
		return err
	}
	j.Task.Private = append(j.Task.Private, paths...)
	submissions := submit.ReadAll(sources)
	table := report.NewTable(sources, j.Lang)
	rows := [][]string{report.Headings(j.Lang)}
	accepted := 0
	for i, file := range sources {
		progress := fmt.Sprintf("%s (%d/%d): ", term.Safe(file), i+1, len(sources))
		options, stop := j.follow(submit.ForClass(j.options), file, progress)
		result, err := j.Copy(ctx, submissions[i], options)
		stop()
		if err := cmp.Or(ctx.Err(), j.Err()); err != nil { // which is no fault of this file
			return err
		}
		row, object := j.describeFile(file, result, err)
		rows = append(rows, row)
		if err == nil && result.Verdict == judge.Accepted {
			accepted++
		}
		switch {
		case !j.isForPeople():
			j.out.print(string(object))
		case i == 0:
			j.out.line(table.Line(rows[0]))
			fallthrough
		default:
			j.out.line(table.Line(row))
		}
	}
	if j.isForPeople() {
		j.out.line(j.Say("\n%d of %d accepted.", "\n%[2]d개 중 %[1]d개 통과.", accepted, len(sources)))
		j.out.line(term.Safe(report.Subject(j.Puzzle).In(j.Lang)))
		if j.Task.Confine {
			j.out.line(report.Protections(j.Task.Confinement(), j.Lang))
		}
	}
	if j.csv.path != "" {
		if err := j.csv.write(string(report.CSV(rows))); err != nil {
			return err
		}
	}
	if accepted < len(sources) {
		return errRejected
	}
	return nil
}

func (j *judging) describeFile(file string, result *judge.Result, err error) (row []string, object []byte) {
	if err != nil {
		return report.UnjudgedRow(file, err, j.Lang), report.UnjudgedJSON(err, j.Lang, j.envelope(file))
	}
	r := report.New(result, j.Puzzle, j.Lang, report.Links{})
	return report.Row(file, r), report.JSON(r, j.envelope(file))
}
