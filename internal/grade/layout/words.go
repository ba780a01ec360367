package layout

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hopline/hopline/internal/puzzle/catalog"
)

// A name is one part of a path, without its extension, in words: "BOJ2206_김철수" has three.
type name struct {
	text  string
	words []word
}

// A word is a run of digits, of ASCII letters or of other letters.
type word struct {
	text       string // in lower case
	start, end int    // in the name's text
}

func parse(text string) name {
	n := name{text: norm.NFKC.String(text)}
	last := separator
	for at, r := range n.text {
		kind := kindOf(r)
		if kind != separator && kind != last {
			n.words = append(n.words, word{start: at})
		}
		if kind != separator {
			w := &n.words[len(n.words)-1]
			w.text += string(unicode.ToLower(r))
			w.end = at + len(string(r))
		}
		last = kind
	}
	return n
}

// The kinds of character.
const (
	separator = iota
	digit
	asciiLetter
	otherLetter
)

func kindOf(r rune) int {
	switch {
	case '0' <= r && r <= '9':
		return digit
	case unicode.In(r, unicode.Latin, unicode.Mark):
		return asciiLetter // with those of José, whose name is one word
	case unicode.IsLetter(r):
		return otherLetter
	}
	return separator
}

func joined(words []word) string {
	var out strings.Builder
	for _, w := range words {
		out.WriteString(w.text)
	}
	return out.String()
}

func (w word) isNumber() bool { return kindOf(rune(w.text[0])) == digit }

// isCount reports whether a word is a number as small as that of a week or a version.
func (w word) isCount() bool { return w.isNumber() && len(w.text) <= 2 }

// mayBeProblem reports whether a word is a number of the length that sites give problems.
func (w word) mayBeProblem() bool { return w.isNumber() && 3 <= len(w.text) && len(w.text) <= 6 }

func (w word) number() string { return strings.TrimLeft(w.text, "0") }

func (w word) isIn(list string) bool { return strings.Contains(list, " "+w.text+" ") }

// The lists have a space on each side of each word.
const (
	// fillers say nothing of whose a file is, even beside a name.
	fillers = " main solution solutions sol solve answer code source src problem problems prob question p q no ex" +
		" hw homework assignment assignments lab week day task submission submissions submit attachment s final" +
		" v ver version copy old new fixed late 번 문제 풀이 과제 주차 주 차 실습 제출 제출물 최종 수정 복사본 소스 코드 "
	// categories are how one person sorts files. Some are also people's names.
	categories = " bronze silver gold platinum diamond ruby unrated easy medium hard level lv class 브론즈 실버 골드 플래티넘" +
		" python py pypy java cpp c cc cs csharp go golang js javascript ts typescript kotlin rust swift php" +
		" bfs dfs dp dijkstra graph graphs greedy search tree math string sort sorting implementation simulation" +
		" algorithm algorithms algo 그래프 탐색 구현 정렬 최단경로 최단 경로 다익스트라 알고리즘 그리디 수학 문자열" +
		" readme notes index input output testcases test tests data docs images util utils lib build out bin "
	// sequels after a title make it another problem's.
	sequels = " ii iii iv v vi vii viii ix x "
	// otherSites have no built-in puzzle, so their numbers must select none.
	otherSites = " swea jungol 정올 codeup 코드업 codetree 코드트리 goorm softeer 소프티어 hackerrank algospot uva spoj kattis "
)

// site returns the site that a word names, or "".
func (w word) site() string {
	switch {
	case w.isIn(otherSites):
		return w.text
	case w.isIn(" leethub leetgo "):
		return catalog.LeetCode
	case w.isIn(" baekjoonhub "): // it saves other sites' problems too
		return ""
	}
	return catalog.SiteOf(w.text)
}

// site returns the one site that a name has, or "". Two letters may be someone's initials, so they
// count only before a number.
func (n name) site() string {
	var sites []string
	for i, w := range n.words {
		isBeforeNumber := i+1 < len(n.words) && n.words[i+1].isNumber() && len(n.words[i+1].text) <= 6
		if site := w.site(); site != "" && (len(w.text) > 2 || isBeforeNumber) && !slices.Contains(sites, site) {
			sites = append(sites, site)
		}
	}
	if len(sites) != 1 {
		return ""
	}
	return sites[0]
}
