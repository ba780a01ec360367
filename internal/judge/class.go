package judge

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// An Entry is one file of a class, with its report or the reason that it has none.
type Entry struct {
	File   string
	Report *Report
	Err    error
}

// ClassRows returns a row of headings, and a row for each entry.
func ClassRows(entries []Entry, l i18n.Lang) [][]string {
	rows := [][]string{{
		l.Say("file", "파일"), l.Say("verdict", "결과"), l.Say("inputs", "입력 수"), l.Say("slowest ms", "최장 ms"),
		l.Say("failing input", "틀리는 입력"), l.Say("remark", "비고"),
	}}
	for _, e := range entries {
		if e.Err != nil {
			rows = append(rows, []string{e.File, "-", "", "", "", fault.Brief(e.Err).In(l)})
			continue
		}
		r, input := e.Report, ""
		remark, _, _ := strings.Cut(strings.TrimSpace(r.Compiler), "\n")
		if len(r.Notes) > 0 {
			remark = r.Notes[0].In(l)
		}
		if f := r.Failure; f != nil {
			input = strings.ReplaceAll(strings.TrimSpace(f.Input.Text[:min(len(f.Input.Text), 1000)]), "\n", " / ")
			input, remark = term.Cut(input, 200), cmp.Or(f.Hint.In(l), remark, r.Reason(l))
		}
		rows = append(rows, []string{
			e.File, string(r.Verdict), strconv.Itoa(r.Tried()), strconv.FormatInt(r.Slowest.Milliseconds(), 10),
			input, remark,
		})
	}
	return rows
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
			if first, _ := utf8.DecodeRuneInString(strings.TrimSpace(cell)); strings.ContainsRune(
				"=+-@",
				charset.Fold(first),
			) {
				cell = "'" + cell
			}
			cells = append(cells, cell)
		}
		_ = w.Write(cells) // a buffer takes everything
	}
	w.Flush()
	return out.Bytes()
}
