package statement

import (
	_ "embed"
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
)

// Signature is near the start of every file that this package writes.
const Signature = "<!-- Made by hop statement -->"

//go:embed statement.css
var style string

func (s *Statement) exampleHeadings(i int) (input, output string) {
	return s.lang.Say("Example input %d", "예제 입력 %d", i+1), s.lang.Say("Example output %d", "예제 출력 %d", i+1)
}

// safeLines keeps the line breaks of a user's text, and no other control character.
func safeLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		lines = append(lines, term.Safe(strings.TrimSuffix(line, "\n")))
	}
	return lines
}

// Text returns the statement for a terminal.
func (s *Statement) Text(st term.Style) string {
	width := min(max(st.Columns, 30), 100)
	lines := append([]string{st.Bold(s.title)}, term.Wrap(s.facts, width)...)
	for _, section := range s.sections {
		lines = append(lines, "", st.Bold(section.heading))
		if section.lead != "" {
			lines = append(lines, "  "+strings.Join(term.Wrap(plain(section.lead), width-2), "\n  "))
		}
		for _, item := range section.items {
			lines = append(lines, "  - "+strings.Join(term.Wrap(plain(item), width-4), "\n    "))
		}
	}
	for i, example := range s.examples {
		input, output := s.exampleHeadings(i)
		lines = slices.Concat(lines, []string{"", st.Bold(input)}, safeLines(example.Input))
		lines = slices.Concat(lines, []string{"", st.Bold(output)}, safeLines(example.Output))
	}
	return strings.Join(lines, "\n") + "\n"
}

// Markdown returns the statement as CommonMark.
func (s *Statement) Markdown() string {
	sentence := func(text string) string { return render(text, escapeMarkdown, markdownCode) }
	blocks := []string{Signature, "# " + sentence(s.title), sentence(s.facts)}
	for _, section := range s.sections {
		blocks = append(blocks, "## "+section.heading)
		if section.lead != "" {
			blocks = append(blocks, sentence(section.lead))
		}
		var items []string
		for _, item := range section.items {
			items = append(items, "- "+sentence(item))
		}
		if items != nil {
			blocks = append(blocks, strings.Join(items, "\n"))
		}
	}
	fenced := func(text string) string {
		fence := "``" + fenceFor(text)
		return fence + "\n" + strings.Join(safeLines(text), "\n") + "\n" + fence
	}
	for i, example := range s.examples {
		input, output := s.exampleHeadings(i)
		blocks = append(blocks, "## "+input, fenced(example.Input), "## "+output, fenced(example.Output))
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

func escapeMarkdown(words string) string {
	var out strings.Builder
	for _, r := range words {
		if strings.ContainsRune("\\`*_[]<>#&|~$!", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

// fenceFor returns a run of backticks that is longer than any in a text.
func fenceFor(text string) string {
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence
}

func markdownCode(text string) string {
	fence := fenceFor(text)
	if len(fence) > 1 {
		text = " " + text + " "
	}
	return fence + text + fence
}

// Article returns the statement as an HTML element.
func (s *Statement) Article() string {
	sentence := func(text string) string {
		return render(
			text,
			html.EscapeString,
			func(f string) string { return "<code>" + html.EscapeString(f) + "</code>" },
		)
	}
	var out strings.Builder
	fmt.Fprintf(
		&out,
		"<article class=\"statement\">\n<h1>%s</h1>\n<p class=\"facts\">%s</p>\n",
		sentence(s.title),
		sentence(s.facts),
	)
	for _, section := range s.sections {
		fmt.Fprintf(&out, "<h2>%s</h2>\n", section.heading)
		if section.lead != "" {
			fmt.Fprintf(&out, "<p>%s</p>\n", sentence(section.lead))
		}
		out.WriteString("<ul>\n")
		for _, item := range section.items {
			fmt.Fprintf(&out, "<li>%s</li>\n", sentence(item))
		}
		out.WriteString("</ul>\n")
	}
	block := func(heading, text string) string {
		return "<div><h2>" + heading + "</h2><pre>\n" + html.EscapeString(
			strings.Join(safeLines(text), "\n"),
		) + "</pre></div>"
	}
	for i, example := range s.examples {
		input, output := s.exampleHeadings(i)
		fmt.Fprintf(
			&out,
			"<div class=\"example\">%s%s</div>\n",
			block(input, example.Input),
			block(output, example.Output),
		)
	}
	return out.String() + "</article>\n"
}

// HTML returns the statement as a page to print.
func (s *Statement) HTML() string {
	return fmt.Sprintf(`<!doctype html>
%s
<html lang="%s">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>%s</title>
<style>
%s</style>
</head>
<body>
%s</body>
</html>
`, Signature, s.lang, html.EscapeString(s.title), style, s.Article())
}
