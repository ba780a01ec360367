package study

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"github.com/hopline/hopline/internal/base/i18n"
)

const stairs = "read n in 1..9\ncells 0..n\nmove x + 1\nfrom 0\nto n\n"

// inFolderWith moves the test to a new folder that has some files, given as a path and a text each.
func inFolderWith(t *testing.T, pathsAndTexts ...string) {
	t.Chdir(t.TempDir())
	for file := range slices.Chunk(pathsAndTexts, 2) {
		os.MkdirAll(filepath.Dir(file[0]), 0o777)
		if err := os.WriteFile(file[0], []byte(file[1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func open(t *testing.T, arg string) *Folder {
	f, err := Open(arg)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestWhatAnArgumentOpens(t *testing.T) {
	inFolderWith(t, "mine/puzzle.hop", stairs, "lone.hop", stairs, "maze/puzzle.hop", stairs, "frog/puzzle.hop", stairs,
		"2206/puzzle.hop", stairs, "fire/main.py", "", "flood", "import sys")
	for arg, want := range map[string]string{
		"mine": "mine", "./mine/": "mine", "mine/puzzle.hop": "mine", "lone.hop": "lone", "maze": "maze", "./frog": "frog",
		"frog": "built-in frog", "2206": "built-in break-one-wall", "fire": "built-in fire", "flood": "built-in flood",
	} {
		f := open(t, arg)
		got := f.Name()
		if f.IsBuiltIn() {
			got = "built-in " + got
		}
		if isHiding := arg == "frog" || arg == "2206"; got != want || (len(f.Notes) > 0) != isHiding {
			t.Errorf("%s opens %s, with the notes %v", arg, got, f.Notes)
		}
	}
	if _, err := Open("./fire"); err == nil || !strings.Contains(err.Error(), "no puzzle.hop") {
		t.Error(err)
	}
	t.Chdir("mine")
	if name := open(t, ".").Name(); name != "mine" {
		t.Error(name)
	}
}

func TestAnyPartMayBeMissing(t *testing.T) {
	inFolderWith(t, "p/puzzle.hop", stairs+`example "2" gives "2"`, "p/ko.md", "## 힌트 1\n하나\n## 힌트 2\n<!-- 아직 -->\n")
	f := open(t, "p")
	page, err := f.Page(i18n.English)
	if err != nil || len(page.Hints) != 1 || page.Examples.Samples()[0].Input != "2\n" || page.Story != nil {
		t.Errorf("%+v, %v", page, err)
	}
	if _, err := f.Solution("java"); !f.HasHints() || f.HasEditorial() || err == nil {
		t.Error("a part is wrongly there, or not")
	}
}

func TestAPageIsReadAsPeopleSaveIt(t *testing.T) {
	const clean = "# 계단\n\n오릅니다.\n\n## 예제\n\n```input\n3\n```\n\n## 힌트\n\n위로\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	cp949, _ := korean.EUCKR.NewEncoder().String(windows)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	for _, text := range []string{clean, "\ufeff" + windows, cp949, utf16, strings.ReplaceAll(clean, "\n\n", "\n")} {
		inFolderWith(t, "p/puzzle.hop", stairs, "p/ko.md", text)
		page, err := open(t, "p").Page(i18n.Korean)
		if err != nil || page.Title != "계단" || page.Examples.Samples()[0].Input != "3\n" || page.Hints[0][0].Source != "위로" {
			t.Errorf("%q: %+v, %v", text, page, err)
		}
	}
}

func TestAMalformedPageIsAnErrorAtItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"# A\n\n## Hnit\nSecret.":                                       `en.md:3:1: there is no section called "Hnit"`,
		"# A\n\nStory.\n##Hint\nSecret.":                                "en.md:4:1: this line is not read as a heading",
		"##\u00a0Editorial\n\nSecret.":                                  "en.md:1:1: this line is not read as a heading",
		"# A\n\n# Hint":                                                 "en.md:3:1: only the title",
		"A\n## Example\nNo input.\n## Hint":                             "en.md:2:1: this example has no input",
		"## Example\n```input\n1\n## Hint\nB":                           "en.md:2:1: this block is never closed",
		"## Editorial\n\n```output\n1\n```":                             "en.md:3:1: this output has no input",
		"\n" + strings.Repeat("> ", 1000) + "deep":                      "en.md:2:1: this nests",
		strings.Repeat("A long story. ", maxFile/14) + "!!!!!!!!!!!!!!": "en.md is over",
	} {
		inFolderWith(t, "p/puzzle.hop", stairs, "p/en.md", text)
		if _, err := open(t, "p").Page(i18n.English); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %.200v, want %s", text, err, want)
		}
	}
}

func TestCreateWritesAWholePuzzleAndOverwritesNothing(t *testing.T) {
	inFolderWith(t, "taken/ko.md", "mine")
	for dir, from := range map[string]*Folder{"starter": nil, "copy": open(t, "maze")} {
		if _, err := Create(dir, from); err != nil {
			t.Fatal(err)
		}
		f := open(t, dir)
		examples, traps, err := f.Samples()
		if err != nil || len(examples) < 2 || len(traps) == 0 || !f.HasHints() || f.About.Matches != "" {
			t.Errorf("%s: %v, %v, %v", dir, examples, traps, err)
		}
		for _, sample := range append(examples, traps...) {
			mustFit(t, f, sample)
		}
	}
	_, err := Create("taken", nil)
	if entries, _ := os.ReadDir("taken"); err == nil || len(entries) != 1 {
		t.Errorf("%v, and %d files", err, len(entries))
	}
}

func TestProgressLeadsOn(t *testing.T) {
	inFolderWith(t, ".hopline-solved", "hide-and-seek\r\n")
	t.Setenv("HOP_SOLVED", filepath.Join("settings", "solved"))
	for range 2 {
		if err := UserRecord().Add("elevator"); err != nil {
			t.Fatal(err)
		}
	}
	solved := Solved(".")
	if !slices.Equal(solved, []string{"hide-and-seek", "elevator"}) {
		t.Error(solved)
	}
	for after, want := range map[string]string{"": "reachable-stones", "frog": "a-to-b", "pay-to-win": "reachable-stones"} {
		if next, _ := Next(after, solved); next.Name != want {
			t.Errorf("after %q comes %s", after, next.Name)
		}
	}
	if all := List("", i18n.English, solved); !all[1].IsSolved || !all[2].IsNext || all[3].IsSolved || all[3].IsNext {
		t.Error(all[:4])
	}
}

func TestACopyOfALoneFileHasItsReference(t *testing.T) {
	inFolderWith(t, "lone.hop", "read n in 1..9\nreference \"right.py\"\n", "right.py", "print(1)")
	names, err := Create("copy", open(t, "lone.hop"))
	if err != nil || !slices.Equal(names, []string{"puzzle.hop", "right.py"}) {
		t.Errorf("got %v, %v", names, err)
	}
}

func TestAPageThatIsAFolderIsNamed(t *testing.T) {
	inFolderWith(t, "p/puzzle.hop", stairs, "p/en.md/inside", "")
	if _, err := open(t, "p").Page(i18n.English); err == nil || !strings.Contains(err.Error(), "is a folder, not a file") {
		t.Error(err)
	}
}

func TestARecordMayHaveAnyLineEnds(t *testing.T) {
	inFolderWith(t, ".hopline-solved", "frog\rmaze\r\nfire\n")
	if names := RecordIn(".").Names(); !slices.Equal(names, []string{"frog", "maze", "fire"}) {
		t.Errorf("got %q", names)
	}
}

func TestARecordThatCannotBeReadWholeIsNotReplaced(t *testing.T) {
	huge := strings.Repeat("frog\n", 1<<18)
	inFolderWith(t, ".hopline-solved", huge)
	err := RecordIn(".").Add("maze")
	if kept, _ := os.ReadFile(".hopline-solved"); err == nil || string(kept) != huge {
		t.Errorf("got %v, with %d of %d bytes kept", err, len(kept), len(huge))
	}
}
