package study

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/study/markdown"
)

// maxDepth bounds how deeply lists and quotations nest, since each level is indented anew.
const maxDepth = 30

// A pageParser deals the blocks of a page out to its sections.
type pageParser struct {
	Page
	file  string
	lines []string

	section     *Passage // the one that is being filled
	exampleLine int      // of an Example heading that has had no input yet; else 0
}

func parsePage(file, text string) (*Page, error) {
	p := &pageParser{file: file, lines: strings.Split(text, "\n")}
	p.section = &p.Story
	for _, block := range markdown.Parse(text) {
		if err := p.take(block); err != nil {
			return nil, err
		}
	}
	if err := p.endSection(); err != nil {
		return nil, err
	}
	p.Hints = slices.DeleteFunc(p.Hints, func(hint Passage) bool { return len(hint) == 0 })
	return &p.Page, nil
}

func (p *pageParser) faultAt(line int, msg, hint i18n.Text) *fault.Error {
	place := fault.Place{Line: line, Col: 1}
	return &fault.Error{Kind: fault.Puzzle, File: p.file, Place: place, Source: p.lines[line-1], Msg: msg, Hint: hint}
}

func (p *pageParser) take(block markdown.Block) error {
	if block.Depth() > maxDepth {
		return p.faultAt(block.Line, i18n.T("this nests more than %d deep", "중첩이 %d단계보다 깊습니다", maxDepth), i18n.Text{})
	}
	if fence, isFence := block.Fence(); isFence {
		return p.takeFence(block, fence)
	}
	isFirst := p.Title == "" && p.section == &p.Story && len(p.Story) == 0
	switch level, words := block.Heading(); {
	case level == 1 && isFirst:
		p.Title = words
	case level == 1:
		return p.faultAt(block.Line,
			i18n.T("only the title, at the top, has a heading with one #", "#이 하나인 제목은 맨 위에만 쓸 수 있습니다"),
			i18n.T("write ## before a section, or ### before a part of one", "절의 제목에는 ##을, 그 안의 소제목에는 ###을 쓰세요"))
	case level == 2:
		return p.startSection(block.Line, words)
	case !block.IsBlank():
		*p.section = append(*p.section, Part{Block: block})
		return p.checkSpacing(block)
	}
	return nil
}

// sectionOf returns our own name for the section that a heading opens, or "".
func sectionOf(heading string) string {
	switch strings.TrimRight(strings.ToLower(norm.NFKC.String(heading)), " 0123456789#:.") {
	case "statement", "problem", "task", "문제":
		return "story"
	case "input", "입력":
		return "input"
	case "output", "출력":
		return "output"
	case "constraints", "제한":
		return "constraints"
	case "note", "notes", "참고":
		return "notes"
	case "example", "examples", "예제", "예시":
		return "example"
	case "hint", "hints", "힌트":
		return "hint"
	case "editorial", "풀이", "해설":
		return "editorial"
	}
	return ""
}

// startSection refuses a heading that it does not know: a misspelt Hint would show in the statement.
func (p *pageParser) startSection(line int, heading string) error {
	if err := p.endSection(); err != nil {
		return err
	}
	switch sectionOf(heading) {
	case "story":
		p.section = &p.Story
	case "input":
		p.section = &p.Input
	case "output":
		p.section = &p.Output
	case "constraints":
		p.section = &p.Constraints
	case "notes":
		p.section = &p.Notes
	case "example":
		p.section = &p.Examples
		p.exampleLine = line
	case "hint":
		p.Hints = append(p.Hints, nil)
		p.section = &p.Hints[len(p.Hints)-1]
	case "editorial":
		p.section = &p.Editorial
	default:
		return p.faultAt(line, i18n.T("there is no section called %s", "알 수 없는 절입니다: %s", term.Quote(heading)),
			i18n.T("the sections are Input, Output, Constraints, Notes, Example, Hint and Editorial; "+
				"write ### before a part of one",
				"절은 입력, 출력, 제한, 참고, 예제, 힌트, 풀이입니다. 그 안의 소제목에는 ###을 쓰세요"))
	}
	return nil
}

// checkSpacing refuses a line such as "##Hint". Markdown takes it for prose, so the hint would
// show in the statement.
func (p *pageParser) checkSpacing(block markdown.Block) error {
	for i, line := range strings.Split(block.Source, "\n") {
		rest, hasMarks := strings.CutPrefix(line, "##")
		if hasMarks && sectionOf(strings.TrimSpace(rest)) != "" {
			return p.faultAt(block.Line+i,
				i18n.T("this line is not read as a heading", "이 줄은 제목으로 읽히지 않습니다"),
				i18n.T("put an empty line before it, and an ordinary space after ##", "앞에 빈 줄을 두고, ## 뒤에 보통의 공백을 넣으세요"))
		}
	}
	return nil
}

func (p *pageParser) endSection() error {
	if p.exampleLine == 0 {
		return nil
	}
	return p.faultAt(p.exampleLine, i18n.T("this example has no input", "이 예제에는 입력이 없습니다"),
		i18n.T("put it between a line ```input and a line ```", "입력을 ```input 줄과 ``` 줄 사이에 적으세요"))
}

func (p *pageParser) takeFence(block markdown.Block, fence markdown.Fence) error {
	if !fence.IsClosed {
		return p.faultAt(block.Line, i18n.T("this block is never closed", "이 블록이 닫히지 않았습니다"),
			i18n.T("end it with a line ```", "``` 줄로 닫으세요"))
	}
	kind := ""
	if len(fence.Info) > 0 {
		kind = strings.ToLower(fence.Info[0])
	}
	switch kind {
	case "input", "입력":
		p.addSample(block, Sample{Input: fence.Text})
	case "lesson":
		p.addSample(block, Sample{Input: fence.Text, Lesson: strings.Join(fence.Info[1:], " ")})
	case "output", "출력":
		return p.takeOutput(block, fence.Text)
	default:
		*p.section = append(*p.section, Part{Block: block})
	}
	return nil
}

func (p *pageParser) addSample(block markdown.Block, sample Sample) {
	sample.Fault = func(msg, hint i18n.Text) *fault.Error { return p.faultAt(block.Line, msg, hint) }
	*p.section = append(*p.section, Part{block, &sample})
	p.exampleLine = 0
}

// takeOutput gives an output to the latest input of the section.
func (p *pageParser) takeOutput(block markdown.Block, output string) error {
	for _, part := range slices.Backward(*p.section) {
		if part.Sample == nil {
			continue
		}
		if part.Sample.Output != "" {
			break
		}
		part.Sample.Output = strings.TrimSuffix(output, "\n") + "\n"
		return nil
	}
	return p.faultAt(block.Line, i18n.T("this output has no input", "이 출력에는 짝이 되는 입력이 없습니다"),
		i18n.T("put it after an ```input block, or leave it out to have it derived",
			"```input 블록 뒤에 적으세요. 지우면 출력은 자동으로 계산됩니다"))
}
