package lesson

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file says what was found, and how the output comes from that.

const maxOutput = 70 // columns

// outcome is the answer in a phrase.
func (ls *Lesson) outcome() string {
	say := ls.names.Say
	switch {
	case ls.IsEndless():
		return say("a cycle improves the %s without end", "%s을 끝없이 개선하는 사이클이 있음", ls.names.RouteCost())
	case ls.Result.Found():
		return ls.names.Best() + " " + ls.cost(ls.Result.Cost)
	case ls.Failed():
		return say("no route", "경로 없음")
	case picture.CountsRegions(ls.Case):
		return i18n.Count(ls.Result.Sizes.Len(), "region", "영역").In(ls.lang)
	case ls.Wants.Reached:
		return say("%s reached", "%s에 닿음", ls.names.In(i18n.Count(ls.Result.Reached, "cell", "칸")))
	}
	return say("%s of every cell", "모든 칸의 %s", ls.names.Best())
}

// printed says what the puzzle prints, and what that is if it is not just the cost.
func (ls *Lesson) printed() string {
	if ls.whole.Output == nil {
		return ""
	}
	const enoughBytes = 1000
	start := strings.TrimSuffix(string(first(ls.whole.Output, enoughBytes)), "\n")
	output := term.Short(strings.ReplaceAll(start, "\n", " / "), maxOutput)
	if meaning := ls.outputMeaning(); meaning != "" {
		return ls.lang.Say("Output: %s (%s)", "출력: %s (%s)", output, meaning)
	}
	return ls.lang.Say("Output: %s", "출력: %s", output)
}

func (ls *Lesson) outputMeaning() string {
	switch {
	case ls.whole.IsEndless():
		return ls.lang.Say("what the puzzle prints when there is such a cycle", "그런 사이클이 있을 때 출력하는 값")
	case ls.whole.Failed():
		return ls.lang.Say("what the puzzle prints when there is no route", "경로가 없을 때 출력하는 값")
	}
	if named := ls.names.Meaning(syntax.OutputName); named != "" {
		return named
	}
	var items []*syntax.Expr
	for _, line := range ls.whole.Lines() {
		items = append(items, line.Items...)
	}
	items = slices.DeleteFunc(items, func(e *syntax.Expr) bool { return e.Kind == syntax.String })
	if !slices.ContainsFunc(items, isWorthWords) {
		return ""
	}
	var meanings []string
	for _, item := range items {
		meanings = append(meanings, ls.itemMeaning(item))
	}
	return term.Short(strings.Join(meanings, "; "), 2*maxOutput)
}

// isWorthWords reports whether a printed item is more than the cost or a constant.
func isWorthWords(item *syntax.Expr) bool {
	return item.Kind != syntax.Cost && item.Kind != syntax.Number
}

var answerWords = [...]i18n.Text{
	syntax.Cost:    i18n.T("the cost", "비용"),
	syntax.Ways:    i18n.T("how many routes have that cost", "그 비용인 경로의 수"),
	syntax.Reached: i18n.T("how many cells are reached", "닿은 칸의 수"),
	syntax.Costs:   i18n.T("the cost of each cell", "각 칸의 비용"),
	syntax.Route:   i18n.T("the cells of the route", "경로가 지나는 칸들"),
	syntax.Moves:   i18n.T("the moves of the route", "경로의 이동들"),
	syntax.Regions: i18n.T("the number of regions", "영역의 수"),
	syntax.Sizes:   i18n.T("the size of each region", "각 영역의 크기"),
}

// itemMeaning words the simple forms of what is printed. Any other is left as its formula.
func (ls *Lesson) itemMeaning(item *syntax.Expr) string {
	if int(item.Kind) < len(answerWords) && !answerWords[item.Kind].IsZero() {
		return ls.names.In(answerWords[item.Kind])
	}
	isCost := func(e *syntax.Expr) bool { return e.Kind == syntax.Cost }
	isOne := func(e *syntax.Expr) bool { return e.Equal(syntax.Literal(1)) }
	isCostPlusOne := item.Is(expr.Add) && slices.ContainsFunc(item.Args, isCost) && slices.ContainsFunc(item.Args, isOne)
	if isCostPlusOne && ls.hasUnitPrices() {
		return ls.names.Say("the cost counts the moves, and the route has one more cell than that",
			"비용은 이동 횟수이고, 경로가 지나는 칸은 그보다 하나 많습니다")
	}
	return ls.lang.Say("the puzzle asks for %s", "문제가 요구하는 값: %s", term.Safe(ls.puzzle().TextOf(item)))
}
