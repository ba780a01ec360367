package web

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The folder was written by the page of a release, and the replies are those that it gave.
// Add to them, and never change what they expect.
func TestAReleasedPracticeFolderOpensWhole(t *testing.T) {
	const released = "testdata/released/practice-1"
	c := serve(t)
	if err := os.CopyFS(c.server.Folder(), os.DirFS(released)); err != nil {
		t.Fatal(err)
	}
	listed := c.expect("files", nil, `"solved":["jump-jump","my-maze.hop"`)
	entries, _ := os.ReadDir(released)
	for _, entry := range entries {
		name := entry.Name()
		if strings.HasPrefix(name, ".") {
			continue
		}
		content, _ := os.ReadFile(filepath.Join(released, name))
		text, _ := json.Marshal(string(content))
		c.expect("open", map[string]any{"file": name}, `"text":`+string(text))
		if !strings.Contains(listed, `"`+name+`":`) {
			t.Errorf("%s is not in %s", name, listed)
		}
	}
	if len(entries) != 6 {
		t.Errorf("%d files", len(entries))
	}

	c.expect("statement", map[string]any{"puzzle": "my-maze.hop"}, `"title":"Maze"`)
	c.expect("solve", map[string]any{"puzzle": "my-maze.hop", "input": "2 2 10 01"}, `"output":"2\n"`)
	for _, field := range strings.Fields("name title summary matches topic languages folder lang") {
		c.expect("catalogue", map[string]any{"text": "2206"}, `"`+field+`":`)
	}
	for _, field := range strings.Fields("title html rules example") {
		c.expect("statement", map[string]any{"puzzle": "maze"}, `"`+field+`":`)
	}
}
