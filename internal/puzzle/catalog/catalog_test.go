package catalog

import (
	"strings"
	"testing"
)

func TestEveryPuzzleIsDescribed(t *testing.T) {
	for _, name := range Names() {
		p, err := Find(name)
		if err != nil {
			t.Fatal(err)
		}
		a := p.About
		if a.Title.En == "" || a.Title.Ko == "" || a.Summary.En == "" || a.Summary.Ko == "" || a.Matches == "" || len(a.Examples) == 0 {
			t.Errorf("%s lacks a part of its description: %+v", name, a)
		}
		if number, ok := strings.CutPrefix(a.Matches, "Baekjoon "); ok {
			if byNumber, err := Find(number); err != nil || byNumber.File != p.File {
				t.Errorf("%s is not found as %s: %v", name, number, err)
			}
		}
	}
}

func TestAMistypedNameGetsTheNearest(t *testing.T) {
	for typed, want := range map[string]string{
		"13594": "nearest: 13549", "jumpjump": "nearest: jump-jump", "FROG": "nearest: frog", "seek": "hide-and-seek-3",
		"Frog": "nearest: frog", "zzz": "hop list", "": "hop list", "../catalog": "hop list",
	} {
		if _, err := Find(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", typed, err, want)
		}
	}
}
