package report

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// Headings returns the first row of a class's table.
func Headings(l i18n.Lang) []string {
	return []string{
		l.Say("file", "파일"), l.Say("verdict", "결과"), l.Say("inputs", "입력 수"), l.Say("slowest ms", "최장 ms"),
		l.Say("failing input", "틀리는 입력"), l.Say("remark", "비고"),
	}
}

// Row returns a file's row in a class's table.
func Row(file string, r *Report) []string {
	const inputColumns = 200
	input := ""
	if r.Failure != nil {
		input = oneLine(r.Failure.Input, inputColumns)
	}
	firstNote := ""
	if len(r.Notes) > 0 {
		firstNote = r.Notes[0]
	}
	firstError, _, _ := strings.Cut(strings.TrimSpace(r.Compiler), "\n")
	remark := cmp.Or(r.Hint, firstNote, firstError, r.Reason)
	return []string{file, string(r.Verdict), fmt.Sprint(r.Inputs()), fmt.Sprint(r.Slowest.Milliseconds()), input, remark}
}

// UnjudgedRow returns the row of a file that could not be judged.
func UnjudgedRow(file string, why error, l i18n.Lang) []string {
	return []string{file, "-", "", "", "", fault.Brief(why).In(l)}
}

// A Table lays out each row of a class as soon as it is known, so its columns have fixed widths.
type Table struct{ widths []int }

// NewTable returns a table with room for the names of some files.
func NewTable(files []string, l i18n.Lang) Table {
	const inputColumn, inputWidth = 4, 30
	var t Table
	for _, heading := range Headings(l) {
		t.widths = append(t.widths, term.Width(heading))
	}
	for _, file := range files {
		t.widths[0] = max(t.widths[0], term.Width(term.Safe(file)))
	}
	t.widths[inputColumn] = inputWidth
	return t
}

// Line returns a row as a line of text.
func (t Table) Line(row []string) string {
	var line string
	last := len(row) - 1
	for i, cell := range row[:last] {
		line += term.Pad(term.Short(cell, t.widths[i]), t.widths[i]) + "  "
	}
	return strings.TrimRight(line+term.Safe(row[last]), " ")
}

// CSV writes rows for a spreadsheet. The byte order mark makes Excel read Hangul, and an
// apostrophe keeps it from taking a cell for a formula.
func CSV(rows [][]string) []byte {
	out := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(out)
	w.UseCRLF = true
	for _, row := range rows {
		var cells []string
		for _, cell := range row {
			cell = term.Safe(norm.NFC.String(cell))
			first, _ := utf8.DecodeRuneInString(strings.TrimSpace(cell))
			if strings.ContainsRune("=+-@", charset.Fold(first)) {
				cell = "'" + cell
			}
			cells = append(cells, cell)
		}
		_ = w.Write(cells) // a buffer takes everything
	}
	w.Flush()
	return out.Bytes()
}
