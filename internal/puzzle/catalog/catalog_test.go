package catalog

import (
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
)

func TestEveryPuzzleIsDescribed(t *testing.T) {
	folders, _ := rules.ReadDir("puzzles")
	if len(folders) != len(All()) {
		t.Errorf("there are %d folders, and the index has %d", len(folders), len(All()))
	}
	for entry, p := range described {
		a := p.About
		texts := []i18n.Text{a.Title, a.Summary, TrackTitle(entry.Track)}
		for _, name := range p.ReadNames() {
			texts = append(texts, a.Names[name])
		}
		isHalfMissing := func(text i18n.Text) bool { return text.En == "" || text.Ko == "" }
		if slices.ContainsFunc(texts, isHalfMissing) || len(a.Examples) == 0 || TopicTitle(a.Topic).Ko == a.Topic {
			t.Errorf("%s lacks a part of its description: %+v", p.File, a)
		}
		if p.Notes != nil {
			t.Errorf("%s has notes for its author: %v", p.File, p.Notes)
		}
		if entry.Matches != a.Matches || entry.Level < 1 || entry.Level > 5 || entry.OriginalTitle == "" {
			t.Errorf("the index is wrong about %s: %+v", p.File, entry)
		}
	}
	if tracks := Tracks(); len(slices.Compact(slices.Sorted(slices.Values(tracks)))) != len(tracks) {
		t.Errorf("a track is in two pieces: %v", tracks)
	}
}

func TestEveryPuzzleIsFoundByItsNumberAndTitles(t *testing.T) {
	for entry, p := range described {
		keys := []string{entry.Matches, entry.Site() + ":" + entry.Number(), entry.Number(), p.About.Title.En}
		for _, key := range keys {
			if found := Exact(key); !slices.Equal(found, []Entry{entry}) {
				t.Errorf("%q finds %v, not %s", key, found, entry.Name)
			}
		}
		isShared := slices.Contains([]string{"토마토", "탈출"}, p.About.Title.Ko)
		if found := Exact(p.About.Title.Ko); !slices.Contains(found, entry) || len(found) > 1 && !isShared {
			t.Errorf("%q finds %v, not %s", p.About.Title.Ko, found, entry.Name)
		}
	}
}

func TestAPuzzleIsFoundAsPeopleTypeIt(t *testing.T) {
	for want, keys := range map[string][]string{
		"break-one-wall": {
			"2206", "2206번", "백준 2206", "백준 2206번", "백준2206", "boj 2206", "BOJ 2206", "boj:2206", "BOJ_2206", "#2206",
			"[백준] 2206번: 벽 부수고 이동하기", "2206.\u2005벽 부수고 이동하기", "２２０６", "2206 백준", "벽 부수고 이동하기",
		},
		"fewest-jumps":        {"LC45", "LeetCode 45", "leetcode:45", "Jump Game II", "45. Jump Game II", "0045-jump-game-ii"},
		"frog":                {"FROG", "폴짝폴짝"},
		"four-digit-register": {"DSLR"},
		"make-one":            {"1로 만들기", "1 만들기"},
		"elevator":            {"스타트링크"},
		"hide-and-seek-3":     {"Hide and seek 3", "숨바꼭질3"},
		"pictures":            {"\u1100\u1173\u1105\u1175\u11b7"},
		"jump-jump":           {"점프 점프"},
		"fire":                {"불!"},
		"burning-building":    {"불"},
		"lettered-street":     {"BOJ 거리"},
		"zigzag-board":        {"leetcode snakes and ladders"},
		"two-buttons":         {"CF 520B"},
		"bug-goes-home":       {"1654", "leetcode-1654"},
	} {
		for _, key := range keys {
			if p, err := Find(key); err != nil || Name(p) != want {
				t.Errorf("%q: got %v, want %s", key, err, want)
			}
		}
	}
}

func TestAMissIsExplained(t *testing.T) {
	for typed, want := range map[string]string{
		"jump-jmup": "nearest: jump-jump", "seek": "hide-and-seek-2", "토마토": "tomatoes (Baekjoon 7576), tomatoes-3d",
		"zzz": "hop list", "": "hop list", "../catalog": "hop list", "0": "hop list",
		// Neither a near number nor another site's problem is offered.
		"13594": "hop list", "boj:1654": "hop list", "leetcode 2206": "hop list", "백준 Jump Game": "hop list",
	} {
		if _, err := Find(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", typed, err, want)
		}
	}
}

func TestABareNumberOfAnotherSiteIsInDoubt(t *testing.T) {
	for key, want := range map[string]bool{"1654": true, "1844번": true, "lc1654": false, "45": false, "2206": false} {
		if _, got := Doubt(key, Exact(key)[0]); got != want {
			t.Errorf("%q: doubt is %v", key, got)
		}
	}
}

func TestSearchPutsAnExactMatchFirst(t *testing.T) {
	for words, want := range map[string]string{
		"LeetCode 45": "fewest-jumps", "45": "fewest-jumps", "백준 1654": "", "2206번": "break-one-wall",
		"숨바꼭질 3": "hide-and-seek-3", "Jump Game II": "fewest-jumps jump-to-zero",
		"숨바꼭질 2":            "hide-and-seek-2",
		"programmers lever": "lever-maze",
	} {
		exact, others := Search(words)
		var names []string
		for _, entry := range append(exact, others...) {
			names = append(names, entry.Name)
		}
		got := strings.Join(names, " ")
		isOnlyNumber := parseQuery(words).rest == ""
		if !strings.HasPrefix(got, want) || isOnlyNumber && got != want {
			t.Errorf("%q finds %q, want %q", words, got, want)
		}
	}
	if _, all := Search(" "); len(all) != len(All()) {
		t.Errorf("no words find %d puzzles", len(all))
	}
}

func TestZeroIsANumberLikeAnyOther(t *testing.T) {
	if exact, others := Search("boj 0"); exact != nil || others != nil {
		t.Errorf("got %d exact matches and %d others", len(exact), len(others))
	}
}
