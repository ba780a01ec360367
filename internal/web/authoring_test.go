package web

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/study"
)

func TestTheHandoutAndTheTestsFollowTheRules(t *testing.T) {
	t.Parallel()
	c := serve(t)
	id := ask[string](c, "create", fields{"puzzle": "2178", "name": "내-미로"})
	rules := strings.NewReplacer("sides", "around", "100", "4").Replace(c.content(id))
	edit := fields{"puzzle": id, "rules": rules, "page": "# Corners\n\n## Example\n\n```input\n2 3\n111\n111\n```\n"}
	handout := string(ask[download](c, "handout", edit).Content)
	if !strings.Contains(handout, "<h1>Corners</h1>") || !strings.Contains(handout, "output 1</div><pre>\n3</pre>") {
		t.Errorf("the handout is %s", handout[strings.Index(handout, "<body>"):])
	}

	c.write("내-미로/en.md", edit["page"].(string))
	c.write("내-미로/ko.md", "")
	content := ask[download](c, "tests", edit).Content
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		t.Fatal(err)
	}
	outputs, _ := fs.Glob(archive, "*example*.out")
	if first, _ := fs.ReadFile(archive, append(outputs, "")[0]); string(first) != "3\n" || len(archive.File) < 20 {
		t.Errorf("%d files, and the example gives %q", len(archive.File), first)
	}

	edit["page"] = "# Corners\n\n## Example\n\n```input\n2 x\n```\n"
	c.expect("statement", edit, `"file":"내-미로/en.md","line":5`)
}

func TestAPuzzleIsFoundRenamedAndDeleted(t *testing.T) {
	c := serve(t)
	id := ask[string](c, "create", fields{"name": "steps"})
	c.write("steps.py", "mine")
	c.write("steps.old.hop", "cells 0..1")
	c.write("steps.old.py", "another puzzle's")
	ask[bool](c, "keep-inputs", fields{"puzzle": id, "text": "[1]"})
	c.server.folder.markSolved(id)
	for words, want := range map[string]int{"": 2, "BROKEN steps": 1, "부서진": 1, "lava": 0} {
		if got := ask[struct{ Own []study.Listing }](c, "catalogue", fields{"text": words}).Own; len(got) != want {
			t.Errorf("%q finds %v", words, got)
		}
	}

	for _, name := range []string{"", "../up", "a.b", "a b", "-x", "maze", "2178", "steps"} {
		c.expect("create", fields{"name": name}, `"error"`)
		c.expect("rename", fields{"puzzle": id, "name": name}, `"error"`)
	}
	c.write("taken.py", "somebody's")
	c.expect("rename", fields{"puzzle": id, "name": "taken"}, "already has")
	c.expect("delete", fields{"puzzle": "maze"}, "built-in")

	id = ask[string](c, "rename", fields{"puzzle": id, "name": "stairs"})
	c.expect("files", nil, `"solved":["stairs/puzzle.hop"]`)
	if c.content("stairs.py") != "mine" || c.content("steps.old.py") == "" || c.content("taken.py") != "somebody's" ||
		ask[string](c, "inputs", fields{"puzzle": id}) != "[1]" {
		t.Error("the renaming moved too little, or too much")
	}

	bin := ask[string](c, "delete", fields{"puzzle": id})
	c.expect("overview", fields{"puzzle": id}, `"error"`)
	c.expect("files", nil, `"solved":[]`)
	if c.content(bin+"/stairs/en.md") == "" || c.content("stairs.py") != "mine" {
		t.Error("the deletion lost something")
	}
}

func TestNoLinkIsFollowedFromAPuzzlesFolderOrTheHistory(t *testing.T) {
	c := serve(t)
	id := ask[string](c, "create", fields{"name": "steps"})
	outside := t.TempDir()
	os.WriteFile(filepath.Join(outside, "puzzle.hop"), []byte("private"), 0o600)
	for link, target := range map[string]string{"linked": "", historyFolder: "", "steps/solution.cpp": "puzzle.hop"} {
		path := filepath.Join(c.server.Folder(), link)
		if os.Symlink(filepath.Join(outside, target), path) != nil || !files.Exists(path) { // Wine makes none, and says nothing
			t.Skip("links cannot be made here")
		}
	}
	const refusal = "is not a solution or a puzzle"
	for _, file := range []string{"linked/puzzle.hop", "steps/solution.cpp", "steps/../../a.py", "notes.md"} {
		c.expect("open", fields{"file": file}, refusal)
	}
	c.expect("solutions", fields{"puzzle": id}, refusal)
	c.expect("keep-inputs", fields{"puzzle": "maze"}, "is in the way")
	serve(t).expect("submission", fields{"puzzle": "maze", "name": "../../a.py"}, "is not a file of")
}
