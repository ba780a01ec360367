package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	tables "github.com/yuin/goldmark/v2/extension/ast"

	"github.com/hopline/hopline/internal/base/term"
)

// TeX returns a block as LaTeX that needs no package. No command in the prose is run.
func (b Block) TeX() string { return b.tex(b.node) }

func (b Block) tex(node ast.Node) string {
	switch node := node.(type) {
	case *ast.Text:
		text := EscapeTeX(node.Value.Value(b.whole))
		if node.SoftLineBreak() || node.HardLineBreak() {
			text += "\n"
		}
		return text
	case *ast.CodeSpan:
		return `\texttt{` + EscapeTeX(oneLine(node.Value.Value(b.whole))) + "}"
	case *ast.Strong:
		return `\textbf{` + b.texOfChildren(node, "") + "}"
	case *ast.Emphasis:
		return `\emph{` + b.texOfChildren(node, "") + "}"
	case *ast.AutoLink:
		return EscapeTeX(node.Label.Value(b.whole))
	case *ast.RawHTML, *ast.HTMLBlock:
		return EscapeTeX(oneLine(visibleHTML(node, b.whole)))
	case *ast.Heading:
		return `\section*{` + b.texOfChildren(node, "") + "}"
	case *ast.CodeBlock:
		return LinesTeX(node.Value.Str(b.whole))
	case *ast.Blockquote:
		return environment("quote", "", b.texOfChildren(node, "\n\n"))
	case *ast.ListItem:
		return `\item{} ` + b.texOfChildren(node, "\n\n")
	case *ast.List:
		if node.IsOrdered() {
			return environment("enumerate", "", b.texOfChildren(node, "\n"))
		}
		return environment("itemize", "", b.texOfChildren(node, "\n"))
	case *tables.Table:
		columns := "{" + strings.Repeat("l", len(b.rows(node)[0])) + "}"
		return environment("tabular", columns, b.texOfChildren(node, "\n"))
	}
	if _, isRow := node.FirstChild().(*tables.TableCell); isRow {
		return "{}" + b.texOfChildren(node, " & ") + ` \\` // a [ or a * after \\ would be its argument
	}
	return b.texOfChildren(node, "")
}

func (b Block) texOfChildren(node ast.Node, between string) string {
	var parts []string
	for child := range node.Children() {
		parts = append(parts, b.tex(child))
	}
	return strings.Join(parts, between)
}

func environment(name, arguments, body string) string {
	return `\begin{` + name + "}" + arguments + "\n" + body + "\n" + `\end{` + name + "}"
}

// LinesTeX returns LaTeX that shows lines as they are. A verbatim environment could be ended by its text.
func LinesTeX(text string) string {
	var lines []string
	for _, line := range SafeLines(text) {
		lines = append(lines, `\mbox{`+strings.ReplaceAll(EscapeTeX(line), " ", "~")+"}")
	}
	return environment("flushleft", `\ttfamily`, strings.Join(lines, `\\`+"\n"))
}

// EscapeTeX returns LaTeX that shows some words, with the signs that statements use.
func EscapeTeX(words string) string {
	return strings.NewReplacer(
		`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "%", `\%`, "_", `\_`,
		"^", `\textasciicircum{}`, "~", `\textasciitilde{}`, "<", `\textless{}`, ">", `\textgreater{}`, "|", `\textbar{}`,
		"--", "-{}-{}", "≤", `$\le$`, "≥", `$\ge$`, "≠", `$\ne$`, "×", `$\times$`, "±", `$\pm$`, "−", "$-$", "·", `$\cdot$`,
		"→", `$\to$`, "√", `$\surd$`, "…", `\dots{}`, "–", "--", "⁰", "$^0$", "¹", "$^1$", "²", "$^2$", "³", "$^3$",
		"⁴", "$^4$", "⁵", "$^5$", "⁶", "$^6$", "⁷", "$^7$", "⁸", "$^8$", "⁹", "$^9$",
	).Replace(term.Safe(words))
}
