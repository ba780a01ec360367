// Package export writes a puzzle's suite for other judges, to a folder or a zip file.
package export

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/submit"
)

// The formats.
const (
	OJ   = "oj"   // NAME.in and NAME.out, for online-judge-tools
	Flat = "flat" // 1.in, 1.out, 2.in and so on
	ICPC = "icpc" // the legacy-icpc problem package
)

// Formats returns every format, the default first.
func Formats() []string { return []string{OJ, Flat, ICPC} }

// A Request says what to write, and where.
type Request struct {
	Puzzle *study.Folder
	Format string
	Lang   i18n.Lang // of the statement's page
	To     string    // a folder, or a name that ends in .zip
}

// A file is one of a package.
type file struct {
	name, content string
	isExecutable  bool
}

// IsZip reports whether the request is for a zip file.
func (r Request) IsZip() bool {
	return strings.EqualFold(filepath.Ext(r.To), ".zip") && !files.IsFolder(r.To)
}

// Check refuses, before any work, a place that cannot be written.
func (r Request) Check() error {
	switch {
	case !r.IsZip():
		return files.CanWriteIn(r.To)
	case files.Exists(r.To):
		return submit.AlreadyExists(r.To)
	}
	return files.CanWriteIn(filepath.Dir(r.To))
}

// Write writes every file or, if one of them exists, none.
func Write(ctx context.Context, j submit.Judge, r Request) (count int, summary suite.Summary, err error) {
	if r.Format == OJ && !r.IsZip() {
		return j.Export(ctx, r.To)
	}
	tests, summary, err := j.Wait(ctx)
	if err != nil {
		return 0, summary, err
	}
	contents, err := r.contents(ctx, tests)
	switch {
	case err != nil:
	case r.IsZip():
		err = writeZip(r.To, contents)
	default:
		err = writeFolder(r.To, contents)
	}
	return len(tests), summary, err
}

func (r Request) contents(ctx context.Context, tests []suite.Test) (contents []file, err error) {
	if r.Format == ICPC {
		return r.icpc(ctx, tests)
	}
	for i, t := range tests {
		name := t.Name()
		if r.Format == Flat {
			name = fmt.Sprint(i + 1)
		}
		contents = append(contents, file{name: name + ".in", content: t.Input}, file{name: name + ".out", content: t.Output})
	}
	return contents, nil
}

// HasSeveralAnswers reports whether an input can have right outputs that differ in more than white space.
func HasSeveralAnswers(p *syntax.Puzzle) bool { return p.PrintsAny(syntax.Route, syntax.Moves) }
