package catalog

import (
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
)

func TestEveryPuzzleIsDescribed(t *testing.T) {
	entries, _ := builtIn.ReadDir("puzzles")
	if len(entries) != len(All()) {
		t.Errorf("there are %d files, and the index has %d", len(entries), len(All()))
	}
	for _, p := range All() {
		a := p.About
		texts := []i18n.Text{a.Title, a.Summary, topics[a.Topic]}
		for _, name := range p.ReadNames() {
			texts = append(texts, a.Names[name])
		}
		for _, text := range texts {
			if text.En == "" || text.Ko == "" || a.Matches == "" || len(a.Examples) == 0 {
				t.Errorf("%s lacks a part of its description: %+v", p.File, a)
			}
		}
		site, number, _ := strings.Cut(a.Matches, " ")
		if !slices.Contains([]string{"Baekjoon", "LeetCode", "Programmers"}, site) {
			continue
		}
		if byNumber, err := Find(number); err != nil || byNumber.File != p.File {
			t.Errorf("%s is not found as %s: %v", p.File, number, err)
		}
	}
}

func TestAPuzzleIsFoundByItsTitle(t *testing.T) {
	for typed, want := range map[string]string{
		"Hide and seek 3": "hide-and-seek-3", "숨바꼭질3": "hide-and-seek-3", "벽 부수고 이동하기": "break-one-wall",
		"\u1100\u1173\u1105\u1175\u11b7": "pictures", "leetcode 994": "rotting-oranges", "FROG": "frog",
	} {
		if p, err := Find(typed); err != nil || Name(p) != want {
			t.Errorf("%q: got %v, want %s", typed, err, want)
		}
	}
}

func TestAMistypedNameGetsTheNearest(t *testing.T) {
	for typed, want := range map[string]string{
		"13594": "nearest: 13549", "jump-jmup": "nearest: jump-jump", "seek": "hide-and-seek-3",
		"토마토": "tomatoes (Baekjoon 7576), tomatoes-3d", "zzz": "hop list", "": "hop list", "../catalog": "hop list",
	} {
		if _, err := Find(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", typed, err, want)
		}
	}
}
