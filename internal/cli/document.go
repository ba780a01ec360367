package cli

import (
	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/present/document"
)

// A documentOutput prints a document, or writes it to the file that -o names.
type documentOutput struct {
	app
	*output
	cmd *cobra.Command
}

func (a app) documentFlags(cmd *cobra.Command) documentOutput {
	usage := a.Say("write `FILE`.md or FILE.html instead of text", "글 대신 `FILE`.md나 FILE.html을 만듭니다")
	return documentOutput{a, a.outputFlags(cmd, usage), cmd}
}

func (o documentOutput) isText() bool { return !o.cmd.Flags().Changed("output") }

func (o documentOutput) show(d *document.Document) error {
	defer o.remark(d.Notes...)
	if o.isText() {
		return o.write(d.Text(stdoutStyle()))
	}
	var content string
	switch o.extension() {
	case ".md":
		content = d.Markdown()
	case ".html", ".htm":
		content = d.HTML()
	default:
		return usageError(o.cmd, i18n.T("-o takes a name that ends in .md or .html", "-o에는 .md나 .html로 끝나는 이름을 적으세요"))
	}
	if err := o.check(d.Signature); err != nil {
		return err
	}
	return o.write(content)
}

// A suggestion is a command, with what it is for.
type suggestion struct{ purpose, command string }

// suggest ends a document with what its reader might do next.
func suggest(d *document.Document, suggestions ...suggestion) {
	var options []document.Option
	for _, s := range suggestions {
		options = append(options, document.Option{Name: s.purpose, Code: s.command})
	}
	d.Say("---")
	d.Choice(options)
}
