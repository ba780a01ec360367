package markdown

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	tables "github.com/yuin/goldmark/v2/extension/ast"

	"github.com/hopline/hopline/internal/base/term"
)

// Words in bold stand between these marks until the lines are wrapped. The marks have no
// width, and no user's text holds them, since term.Safe writes them as escapes.
const (
	openBold  = "\u2062"
	closeBold = "\u2063"
	noBreak   = "\u00a0" // a space at which no line ends
)

func unmarked(text string) string {
	return strings.NewReplacer(openBold, "", closeBold, "", noBreak, " ").Replace(text)
}

// Text returns the lines of a block for a terminal, wrapped to the style's columns.
func (b Block) Text(st term.Style) []string {
	lines := b.lines(b.node, st.Columns)
	depth := 0 // of the bold words that are open, which may go on from the line before
	for i, line := range lines {
		var out strings.Builder
		for line != "" {
			at := strings.IndexAny(line, openBold+closeBold)
			if at < 0 {
				at = len(line)
			}
			if depth > 0 {
				out.WriteString(st.Bold(line[:at]))
			} else {
				out.WriteString(line[:at])
			}
			var opens bool
			if line, opens = strings.CutPrefix(line[at:], openBold); opens {
				depth++
			} else if line != "" {
				line = line[len(closeBold):]
				depth--
			}
		}
		lines[i] = strings.TrimRight(unmarked(out.String()), " ")
	}
	return lines
}

func (b Block) lines(node ast.Node, columns int) []string {
	switch node := node.(type) {
	case *ast.Heading:
		return wrap(openBold+b.inline(node)+closeBold, columns)
	case *ast.Paragraph:
		return wrap(b.inline(node), columns)
	case *ast.CodeBlock:
		return indent(SafeLines(node.Value.Str(b.whole)), "    ", "    ")
	case *ast.HTMLBlock:
		return SafeLines(visibleHTML(node, b.whole))
	case *ast.ThematicBreak:
		return []string{"* * *"}
	case *ast.Blockquote:
		return indent(b.children(node, columns-2, false), "> ", "> ")
	case *ast.List:
		return b.list(node, columns)
	case *tables.Table:
		return indent(term.Table(b.rows(node)), "    ", "    ")
	}
	return nil
}

// children returns the lines of a node's blocks, with empty ones between unless they are tight.
func (b Block) children(node ast.Node, columns int, isTight bool) (lines []string) {
	for child := range node.Children() {
		if lines != nil && !isTight {
			lines = append(lines, "")
		}
		lines = append(lines, b.lines(child, columns)...)
	}
	return lines
}

func (b Block) list(list *ast.List, columns int) (lines []string) {
	number := list.Start
	for item := range list.Children() {
		marker := "  - "
		if list.IsOrdered() {
			marker = "  " + strconv.Itoa(number) + ". "
		}
		number++
		inside := b.children(item, columns-len(marker), list.IsTight)
		lines = append(lines, indent(inside, marker, strings.Repeat(" ", len(marker)))...)
	}
	return lines
}

// rows returns the cells of a table, or of its head or its body.
func (b Block) rows(node ast.Node) (rows [][]string) {
	var cells []string
	for child := range node.Children() {
		if _, isCell := child.(*tables.TableCell); isCell {
			cells = append(cells, b.inline(child))
		} else {
			rows = append(rows, b.rows(child)...)
		}
	}
	if cells != nil {
		return [][]string{cells}
	}
	return rows
}

// inline returns the words in a node, safe for a terminal, with \n for a forced line break.
func (b Block) inline(node ast.Node) string {
	var out strings.Builder
	for child := range node.Children() {
		switch child := child.(type) {
		case *ast.Text:
			out.WriteString(term.Safe(child.Value.Value(b.whole)))
			if child.HardLineBreak() {
				out.WriteString("\n")
			} else if child.SoftLineBreak() {
				out.WriteString(" ")
			}
		case *ast.CodeSpan:
			out.WriteString(openBold + unbroken(oneLine(child.Value.Value(b.whole))) + closeBold)
		case *ast.Strong:
			out.WriteString(openBold + b.inline(child) + closeBold)
		case *ast.Link:
			out.WriteString(b.inline(child) + " (" + term.Safe(child.Destination.Value(b.whole)) + ")")
		case *ast.AutoLink:
			out.WriteString(term.Safe(child.Label.Value(b.whole)))
		case *ast.RawHTML:
			out.WriteString(oneLine(visibleHTML(child, b.whole)))
		default:
			out.WriteString(b.inline(child))
		}
	}
	return out.String()
}

func oneLine(text string) string { return term.Safe(strings.ReplaceAll(text, "\n", " ")) }

// unbroken keeps a short formula on one line. Broken, n - 1 would seem to start a list.
func unbroken(formula string) string {
	const short = 24
	if term.Width(formula) > short {
		return formula
	}
	return strings.ReplaceAll(formula, " ", noBreak)
}

func wrap(text string, columns int) (lines []string) {
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, term.Wrap(line, columns)...)
	}
	return lines
}

func indent(lines []string, first, others string) []string {
	for i := range lines {
		lines[i] = first + lines[i]
		first = others
	}
	return lines
}

// SafeLines keeps the line breaks of a user's text, and no other control character.
func SafeLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		lines = append(lines, term.Safe(strings.TrimSuffix(line, "\n")))
	}
	return lines
}
