// Package markdown reads the prose beside a puzzle as a list of blocks, and shows a block in
// a terminal or on a page. The prose may be a stranger's, so HTML in it stays text.
package markdown

import (
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
)

// A Block is a paragraph, a heading, a list, a table or the like, at the top level of a text.
type Block struct {
	Source string // its own lines
	Line   int    // the first of them, from 1

	node  ast.Node
	whole []byte // the text that the node points into
}

// newParser takes the simple rule for emphasis, since CommonMark's own misses **`n`**이 in Korean.
var newParser = sync.OnceValue(func() parser.Parser {
	return parser.New(
		parser.WithExtensions(extension.NewTableParser()),
		parser.WithParseDelimiterFunc(parser.ParseDelimiterSimple),
	)
})

// Parse splits a text into blocks. Its lines must end in \n.
func Parse(text string) []Block {
	whole := []byte(text)
	var blocks []Block
	start := 0
	line := 1
	for node := range newParser().Parse(whole).Children() {
		end := len(text)
		if next := node.NextSibling(); next != nil {
			end = max(start, strings.LastIndexByte(text[:startOf(next)], '\n')+1)
		}
		lines := strings.TrimLeft(text[start:end], "\n")
		emptyLines := end - start - len(lines)
		blocks = append(blocks, Block{strings.TrimRight(lines, " \n"), line + emptyLines, node, whole})
		line += strings.Count(text[start:end], "\n")
		start = end
	}
	return blocks
}

// startOf returns an offset in the first line of a node.
func startOf(node ast.Node) int {
	for node.Pos() < 0 && node.HasChildren() {
		node = node.FirstChild()
	}
	return max(node.Pos(), 0)
}

// Heading returns the level and the words of a heading. The level of any other block is 0.
func (b Block) Heading() (level int, words string) {
	heading, ok := b.node.(*ast.Heading)
	if !ok {
		return 0, ""
	}
	return heading.Level, unmarked(b.inline(heading))
}

// A Fence is a fenced block of code.
type Fence struct {
	Info     []string // the words after the opening backticks
	Text     string
	IsClosed bool // if not, it has swallowed the rest of the text
}

// Fence returns the block as a Fence, if it is one.
func (b Block) Fence() (Fence, bool) {
	code, ok := b.node.(*ast.CodeBlock)
	if !ok || code.CodeBlockKind != ast.CodeBlockKindFenced {
		return Fence{}, false
	}
	text := code.Value.Str(b.whole)
	linesAfterFirst := strings.Count(b.Source, "\n")
	return Fence{
		Info:     strings.Fields(code.Info.Value(b.whole)),
		Text:     text,
		IsClosed: linesAfterFirst > len(code.Value.Segments()),
	}, true
}

// IsBlank reports whether a block shows nothing, as a comment does.
func (b Block) IsBlank() bool {
	return b.node.Kind() == ast.KindHTMLBlock && visibleHTML(b.node, b.whole) == ""
}

// Depth returns how deeply the parts of a block nest.
func (b Block) Depth() int { return depthOf(b.node) }

func depthOf(node ast.Node) (depth int) {
	for child := range node.Children() {
		depth = max(depth, depthOf(child))
	}
	return depth + 1
}

// isComment reports whether some HTML is a comment, which its author means nobody to see.
func isComment(html string) bool {
	inside, opens := strings.CutPrefix(strings.TrimSpace(html), "<!--")
	_, after, closes := strings.Cut(inside, "-->")
	return opens && closes && after == ""
}

// visibleHTML returns the source of a node of raw HTML, or "" for a comment.
func visibleHTML(node ast.Node, whole []byte) string {
	var html string
	switch node := node.(type) {
	case *ast.HTMLBlock:
		html = node.Value.Str(whole)
	case *ast.RawHTML:
		html = node.Value.Str(whole)
	}
	if isComment(html) {
		return ""
	}
	return html
}
