package document

import (
	"strings"

	"github.com/hopline/hopline/internal/study/markdown"
)

// TeX returns the prose and the cases as LaTeX, without the title. It has no pictures.
func (d *Document) TeX() string {
	var blocks []string
	for _, p := range d.parts {
		switch p := p.(type) {
		case prose:
			blocks = append(blocks, p.block.TeX())
		case Case:
			for _, box := range p.boxes() {
				blocks = append(blocks, `\textbf{`+markdown.EscapeTeX(box.Label)+"}", markdown.LinesTeX(box.Text))
			}
		}
	}
	return strings.Join(blocks, "\n\n") + "\n"
}
