package markdown

import "testing"

func TestTeX(t *testing.T) {
	for source, want := range map[string]string{
		"**a** `b_c` 5% ≤ \\input{x}": `\textbf{a} \texttt{b\_c} 5\% $\le$ \textbackslash{}input\{x\}`,
		"## Input":                    `\section*{Input}`,
		"- [a]\n- b":                  "\\begin{itemize}\n\\item{} [a]\n\\item{} b\n\\end{itemize}",
		"```\n# .\n```":               "\\begin{flushleft}\\ttfamily\n\\mbox{\\#~.}\n\\end{flushleft}",
		"|a|b|\n|-|-|\n|1|2|":         "\\begin{tabular}{ll}\n{}a & b \\\\\n{}1 & 2 \\\\\n\\end{tabular}",
	} {
		if got := Parse(source + "\n")[0].TeX(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
