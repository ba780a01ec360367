package statement

import (
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// truth stands in the notation for a number used as a condition, or the reverse.
const truth = "0 and 1"

// notations are the signs and words that a formula may use, each with its token.
var notations = []struct {
	token, form string
	means       i18n.Text
}{
	{"/", "a/b", i18n.T("division, rounded down", "나눗셈의 몫 (내림)")},
	{"%", "a % b", i18n.T("the remainder, which has the sign of b", "나머지 (부호는 b와 같음)")},
	{"in", "v ∈ S", i18n.T("v is one of the values of S; a..b is the integers from a to b",
		"v가 S의 값 중 하나. a..b는 a 이상 b 이하의 정수")},
	{"not in", "v ∉ S", i18n.T("v is none of the values of S", "v가 S의 어느 값과도 다름")},
	{"not", "not c", i18n.T("c does not hold", "c가 성립하지 않음")},
	{"for", "[e for v ∈ S if c]", i18n.T("the list of e for each v of S in order, where c holds",
		"S의 각 v에 대해 차례로, c가 성립할 때의 e를 모은 리스트")},
	{"if(", "if(c, a, b)", i18n.T("a if c holds, and otherwise b", "c가 성립하면 a, 아니면 b")},
	{"abs(", "abs(v)", i18n.T("the absolute value of v", "v의 절댓값")},
	{"pow(", "pow(b, e)", i18n.T("b to the power of e", "b의 e제곱")},
	{"sqrt(", "sqrt(v)", i18n.T("the square root of v, rounded down", "v의 제곱근 (내림)")},
	{"digits(", "digits(v)", i18n.T("how many decimal digits v has", "v의 십진 자릿수")},
	{"digit(", "digit(v, i)", i18n.T("decimal digit i of v, the units being digit 0", "v의 i번째 자리 숫자 (일의 자리가 0번째)")},
	{"prime(", "prime(v)", i18n.T("v is a prime number", "v가 소수임")},
	{"bit(", "bit(v, i)", i18n.T("binary digit i of v, the lowest being digit 0", "v의 i번째 비트 (가장 낮은 비트가 0번째)")},
	{"xor(", "xor(u, v)", i18n.T("the bitwise exclusive or", "비트 XOR")},
	{"bitand(", "bitand(u, v)", i18n.T("the bitwise and", "비트 AND")},
	{"bitor(", "bitor(u, v)", i18n.T("the bitwise or", "비트 OR")},
	{"count(", "count(L, v)", i18n.T("how many values of L are v", "L에서 v의 개수")},
	{"find(", "find(L, v)", i18n.T("the first place at which L holds v", "L에서 v가 처음 나오는 위치")},
	{"distinct(", "distinct(L, ...)", i18n.T("no value comes twice in these lists", "이 리스트들에 같은 값이 두 번 나오지 않음")},
	{"len(", "len(L)", i18n.T("how many values L has", "L의 길이")},
	{"sum(", "sum(L)", i18n.T("the sum of the values of L", "L의 값의 합")},
	{"sorted(", "sorted(L)", i18n.T("the values of L, the least first", "L을 오름차순으로 정렬한 것")},
	{"unique(", "unique(L)", i18n.T("L without its later repeats", "L에서 다시 나오는 값을 뺀 것")},
	{"connected(", "connected(u, v)", i18n.T("the links between u[k] and v[k] join all the cells",
		"u[k], v[k] 사이를 이으면 모든 칸이 연결됨")},
	{"acyclic(", "acyclic(u, v)", i18n.T("the links from u[k] to v[k] have no cycle", "u[k]에서 v[k]로 가는 간선들에 사이클이 없음")},
	{"sides", "sides", i18n.T("the steps of one along one axis", "한 축을 따라 한 칸 가는 방향들")},
	{"around", "around", i18n.T("the steps of at most one along each axis", "각 축으로 최대 한 칸 가는 방향들")},
	{"knight", "knight", i18n.T("the steps of a chess knight", "체스의 나이트가 가는 방향들")},
	{"case", "case", i18n.T("the number of the case, from 1", "케이스 번호 (1부터)")},
}

// An answerWord is one that a search gives a value to.
type answerWord struct {
	kind  syntax.Kind
	word  string
	means i18n.Text // where the least cost is best
}

var answers = []answerWord{
	{syntax.Cost, "cost", i18n.T("the least cost", "최소 비용")},
	{syntax.Ways, "ways", i18n.T("the number of different least-cost routes", "서로 다른 최소 비용 경로의 수")},
	{syntax.Reached, "reached", i18n.T("the number of cells that can be reached, starts included",
		"갈 수 있는 칸의 수 (출발 칸 포함)")},
	{syntax.Costs, "costs", i18n.T("the least cost of each cell in order, -1 where there is no route",
		"각 칸까지의 최소 비용을 차례로 (갈 수 없으면 -1)")},
	{syntax.Route, "route", i18n.T("the cells of a least-cost route, from start to goal",
		"최소 비용 경로가 지나는 칸들 (출발부터 도착까지)")},
	{syntax.Moves, "moves", i18n.T("the names of the moves of a least-cost route", "최소 비용 경로의 이동 이름들")},
	{syntax.Regions, "regions", i18n.T("the number of regions", "영역의 수")},
	{syntax.Sizes, "sizes", i18n.T("the number of cells in each region", "각 영역의 칸 수")},
	{syntax.Reach, "reach", i18n.T("for each cell, 1 if it can be reached and 0 if not", "각 칸에 갈 수 있으면 1, 없으면 0")},
	{syntax.Region, "region", i18n.T("the number of each cell's region, from 1, or 0 if it is in none",
		"각 칸이 속한 영역의 번호 (1부터, 어디에도 속하지 않으면 0)")},
}

func isGreatestBest(o syntax.Objective) bool {
	return o == syntax.GreatestSum || o == syntax.GreatestMin
}

// meaning says what a word means under an objective.
func (a answerWord) meaning(o syntax.Objective) i18n.Text {
	if !isGreatestBest(o) {
		return a.means
	}
	return i18n.Text{
		En: strings.ReplaceAll(a.means.En, "least", "greatest"),
		Ko: strings.ReplaceAll(a.means.Ko, "최소", "최대"),
	}
}

// glossary explains the notation that the other sections have used.
func (w *writer) glossary() section {
	s := section{heading: w.Say("Notation", "표기")}
	for _, n := range notations {
		if w.notation[n.token] {
			s.items = append(s.items, code(n.form)+": "+n.means.In(w.Lang))
		}
	}
	for _, a := range answers {
		if w.notation[a.word] {
			s.items = append(s.items, code(a.word)+": "+a.meaning(w.Objective).In(w.Lang))
		}
	}
	if w.notation[truth] {
		s.items = append(s.items, w.Say(
			"A condition counts as 1 if it holds and 0 if not; a number holds if it is not 0.",
			"조건은 성립하면 1, 아니면 0으로 계산하고, 수는 0이 아니면 성립하는 것으로 봅니다."))
	}
	return s
}
