package document

import (
	_ "embed"
	"fmt"
	"html"
	"strings"

	"github.com/hopline/hopline/internal/present/picture"
)

// Style is the style sheet of an Article. It takes its colours from picture.Style.
//
//go:embed document.css
var Style string

// Body returns the parts of the document as HTML, without its title.
func (d *Document) Body() string {
	var out strings.Builder
	for _, p := range d.parts {
		out.WriteString(p.html())
	}
	return out.String()
}

// Article returns the document as an HTML element.
func (d *Document) Article() string {
	return fmt.Sprintf("<article class=\"statement\">\n<h1>%s</h1>\n%s</article>\n", html.EscapeString(d.Title), d.Body())
}

// HTML returns the document as one page, which works offline and can be printed.
func (d *Document) HTML() string {
	return fmt.Sprintf(pageFormat, d.Signature, d.Lang, html.EscapeString(d.Title), picture.Style, Style, d.Article())
}

const pageFormat = `<!doctype html>
%s
<html lang="%s">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>%s</title>
<style>
%s%s
@page { margin: 18mm; }
body {
  max-width: 46em; margin: 2em auto; padding: 0 1em; color: var(--ink); background: var(--paper);
  font: 12pt/1.6 system-ui, "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif;
}
@media print { body { max-width: none; margin: 0; font-size: 10.5pt; } }
</style>
</head>
<body>
%s</body>
</html>
`
