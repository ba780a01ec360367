package statement

import (
	"strings"

	"github.com/hopline/hopline/internal/present/document"
	"github.com/hopline/hopline/internal/puzzle/function"
	"github.com/hopline/hopline/internal/run/toolchain"
)

// function adds the signature in each language, if a solution may be a function.
func (b builder) function(w *writer) {
	signature := function.Of(w.Puzzle)
	if signature == nil {
		return
	}
	s := section{heading: w.Say("As a function", "함수로 제출하기"), lead: w.Say(
		"A solution may instead be this function, alone or in a class Solution. It returns what would be printed. "+
			"An array comes as a list that counts from 0.",
		"프로그램 대신 아래의 함수 하나를 제출해도 됩니다. Solution 클래스 안에 두어도 되며, 출력할 값을 반환하면 됩니다. "+
			"배열은 0부터 세는 리스트로 전달됩니다.")}
	for i, arg := range w.Function.Args {
		if !arg.IsRows {
			continue
		}
		var columns []string
		for _, slot := range arg.Slots {
			columns = append(columns, w.Steps[slot].Name)
		}
		s.lead += w.Say(" Each element of %s is one line of the input, %s.", " %s의 각 원소는 입력의 한 줄에 해당합니다: %s.",
			code(signature.Parameters[i].Name), code("["+strings.Join(columns, ", ")+"]"))
	}
	b.derived(s)

	var options []document.Option
	for _, language := range toolchain.Languages() {
		if language.HasFunctions() {
			options = append(options, document.Option{Name: language.Name, Code: language.Declaration(signature)})
		}
	}
	b.Choice(options)
}
