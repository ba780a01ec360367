package markdown

import (
	"html"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/renderer"
	htmlrenderer "github.com/yuin/goldmark/v2/renderer/html"

	"github.com/hopline/hopline/internal/base/term"
)

// newRenderer leaves goldmark's guard on, which drops links that would run a script.
var newRenderer = sync.OnceValue(func() htmlrenderer.Renderer {
	asText := func(htmlrenderer.NodeRenderer) htmlrenderer.NodeRenderer {
		return htmlrenderer.NodeRendererFunc(renderAsText)
	}
	// The practice page's content policy forbids style attributes.
	tables := extension.NewTableHTMLRenderer(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))
	return htmlrenderer.New(
		htmlrenderer.WithExtensions(tables),
		htmlrenderer.WithNodeRendererDecorator(ast.KindHTMLBlock, asText),
		htmlrenderer.WithNodeRendererDecorator(ast.KindRawHTML, asText),
	)
})

func renderAsText(w io.Writer, whole []byte, node ast.Node, entering bool, _ renderer.Context) (ast.WalkStatus, error) {
	text := html.EscapeString(visibleHTML(node, whole))
	if !entering || text == "" {
		return ast.WalkSkipChildren, nil
	}
	if node.Kind() == ast.KindHTMLBlock {
		text = "<p>" + text + "</p>\n"
	}
	_, err := io.WriteString(w, text)
	return ast.WalkSkipChildren, err
}

// HTML returns a block as part of a page.
func (b Block) HTML() string {
	var out strings.Builder
	_ = newRenderer().Render(&out, b.whole, b.node) // only a writer can fail, and a Builder does not
	if fence, _ := b.Fence(); slices.Contains(fence.Info, "text") {
		return alignWide(out.String())
	}
	return out.String()
}

// alignWide marks the characters that take two columns in a terminal. A browser's fonts draw them
// narrower, which would pull a diagram out of line.
func alignWide(markup string) string {
	var out strings.Builder
	for _, r := range markup {
		if term.Width(string(r)) == 2 {
			out.WriteString(`<span class="wide">` + string(r) + "</span>")
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
