package gradebook

import (
	_ "embed"
	"fmt"
	"html"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/present/report"
)

// Signature is near the start of every page.
const Signature = "<!-- Made by hop grade -->"

//go:embed page.css
var style string

const head = `<!doctype html>
%s
<html lang="%s">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>%s</title>
<style>
%s%s</style>
</head>
<body>
<h1>%[3]s</h1>
`

// markup is HTML of our own making.
type markup string

type page struct {
	strings.Builder
	book *Book
	l    i18n.Lang
	ids  map[*Entry]int // of the failures
}

// add writes HTML. Every string among the arguments stays text.
func (p *page) add(format string, args ...any) {
	for i, arg := range args {
		if text, isText := arg.(string); isText {
			args[i] = html.EscapeString(term.Safe(text))
		}
	}
	fmt.Fprintf(p, format, args...)
}

// HTML shows the book as one page, which works offline and has no script.
func (b *Book) HTML(l i18n.Lang) string {
	p := &page{book: b, l: l, ids: map[*Entry]int{}}
	var failures []*Entry
	for _, e := range b.Entries() {
		if e.Mark != nil && !e.Mark.isAccepted() {
			failures = append(failures, e)
			p.ids[e] = len(failures)
		}
	}
	p.add(head, markup(Signature), l, l.Say("Gradebook: %s", "성적표: %s", b.Title), markup(picture.Style), markup(style))
	for _, sentence := range b.totals(l) {
		p.add("<p class=\"quiet\">%s</p>\n", sentence)
	}
	p.add("<div class=\"scrolls\"><table>\n")
	if b.IsClass() {
		p.students()
	} else {
		p.solutions()
	}
	p.add("</table></div>\n<p class=\"quiet\">%s</p>\n", l.Say(
		"A score is the share of the tests passed. Choose a failure to open it. - is no file, ! a file not judged, ? a guess.",
		"점수는 통과한 테스트의 비율입니다. 틀린 칸을 누르면 자세히 볼 수 있습니다. -는 미제출, !는 채점하지 못한 파일, ?는 추정입니다."))
	if failures != nil {
		p.mistakes()
	}
	p.files(l.Say("Guessed", "추정한 파일"), b.guesses(l))
	p.files(l.Say("Several files for one puzzle", "한 퍼즐에 낸 여러 파일"), b.repeats(l))
	p.files(l.Say("Not judged", "채점하지 않은 파일"), b.unjudged(l))
	for _, e := range failures {
		p.failure(e)
	}
	p.add("</body>\n</html>\n")
	return p.String()
}

func (p *page) students() {
	p.add("<tr><th scope=\"col\">%s</th>", p.l.Say("Student", "학생"))
	for _, puzzle := range p.book.Puzzles {
		p.add("<th scope=\"col\">%s<small>%s</small></th>", puzzle.Name, puzzle.Matches)
	}
	p.add("<th scope=\"col\">%s</th><th scope=\"col\">%s</th></tr>\n", p.l.Say("Total", "합계"), p.l.Say("Remarks", "비고"))
	for _, row := range p.book.Rows {
		p.add("<tr><th scope=\"row\">%s</th>", row.name(p.l))
		for _, puzzle := range p.book.Puzzles {
			p.cell(row.cell(puzzle.Name))
		}
		p.add("<td>%d</td><td class=\"remarks\">", row.total(p.book.Puzzles))
		for _, doubt := range row.doubts(p.book.Puzzles, p.l) {
			p.add("<div>%s</div>", doubt)
		}
		p.add("</td></tr>\n")
	}
}

func (p *page) solutions() {
	p.add("<tr><th scope=\"col\">%s</th><th scope=\"col\">%s</th><th scope=\"col\">%s</th></tr>\n",
		p.l.Say("Puzzle", "퍼즐"), p.l.Say("Score", "점수"), p.l.Say("File", "파일"))
	for _, e := range p.book.Entries() {
		if e.Kind == Solution {
			p.add("<tr><th scope=\"row\">%s</th>", e.Puzzle)
			p.cell(e.cell())
			p.add("<td class=\"remarks\">%s</td></tr>\n", e.File)
		}
	}
}

func (p *page) cell(c cell) {
	switch {
	case c.best == nil:
		p.add("<td>%s</td>", c.String())
	case c.best.Mark.isAccepted():
		p.add("<td class=\"passed\">%s</td>", c.String())
	default:
		p.add("<td class=\"failed\">")
		p.link(c.best, c.String())
		p.add("</td>")
	}
}

// link shows a text, which opens a file's failure if it has one.
func (p *page) link(e *Entry, text string) {
	if id, hasFailed := p.ids[e]; hasFailed {
		p.add("<a href=\"#failure-%d\">%s</a>", id, text)
	} else {
		p.add("%s", text)
	}
}

func (p *page) mistakes() {
	p.add("<h2>%s</h2>\n", p.l.Say("What went wrong", "틀린 이유"))
	for _, puzzle := range p.book.Puzzles {
		groups := p.book.mistakes(puzzle.Name, p.l)
		if groups == nil {
			continue
		}
		p.add("<h3>%s</h3>\n<ul>\n", puzzle.String())
		for _, g := range groups {
			p.add("<li><b>%d ×</b> %s<br>", len(g.entries), g.about)
			for i, e := range g.entries {
				if i > 0 {
					p.add(", ")
				}
				p.link(e, e.owner())
			}
			p.add("</li>\n")
		}
		p.add("</ul>\n")
	}
}

func (p *page) files(title string, groups []group) {
	if groups != nil {
		p.add("<h2>%s</h2>\n", title)
	}
	for _, g := range groups {
		p.add("<h3>%s</h3>\n<ul>\n", strings.Join(strings.Fields(g.about), " "))
		for _, e := range g.entries {
			p.add("<li>")
			p.link(e, e.File)
			p.add("</li>\n")
		}
		p.add("</ul>\n")
	}
}

func (p *page) failure(e *Entry) {
	l, w := p.l, e.Mark.Words[p.l]
	// A link to no element closes it without scrolling.
	p.add("<section id=\"failure-%d\">\n<a class=\"close\" href=\"#closed\">%s</a>\n", p.ids[e], l.Say("Close", "닫기"))
	p.add("<h3>%s: %s</h3>\n<p class=\"quiet\">%s", e.owner(), e.Puzzle, e.File)
	if e.Mark.Tests > 0 {
		p.add(" · %s", l.Say("%d of %d tests passed", "테스트 %[2]d개 중 %[1]d개 통과", e.Mark.Passed, e.Mark.Tests))
	}
	p.add("</p>\n<p><b>%s</b> %s</p>\n", w.Headline, w.Reason)
	if w.Hint != "" {
		p.add("<p>%s</p>\n", l.Say("Hint: %s.", "힌트: %s.", w.Hint))
	}
	for _, note := range w.Notes {
		p.add("<p>%s</p>\n", l.Say("Note: %s.", "참고: %s.", note))
	}
	p.add("<div class=\"blocks\">\n")
	for _, block := range w.Blocks {
		const narrowColumns = 30
		lines := strings.Split(block.Text, "\n")
		class := ""
		if block.Kind == report.Compiler || term.Widest(lines) > narrowColumns {
			class = "wide"
		}
		p.add("<div class=\"%s\"><small>%s</small><pre>\n", class, block.Title)
		for _, line := range lines {
			p.add("%s\n", line)
		}
		p.add("</pre></div>\n")
	}
	p.add("</div>\n</section>\n")
}
