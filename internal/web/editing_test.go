package web

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/testkit/needs"
)

type fields = map[string]any

// ask returns the answer to a call, which must have one.
func ask[T any](c *client, route string, f fields) T {
	c.Helper()
	_, body := c.do(c.request(c.Context(), route, f))
	lines := strings.Split(strings.TrimSpace(body), "\n")
	var reply struct{ Answer *T }
	if err := json.Unmarshal([]byte(lines[len(lines)-1]), &reply); err != nil || reply.Answer == nil {
		c.Fatalf("%s %.100v: %v in %.600s", route, f, err, lines[len(lines)-1])
	}
	return *reply.Answer
}

func (c *client) write(name, content string) {
	c.Helper()
	if err := os.WriteFile(filepath.Join(c.server.Folder(), name), []byte(content), 0o666); err != nil {
		c.Fatal(err)
	}
}

func (c *client) content(name string) string {
	content, _ := os.ReadFile(filepath.Join(c.server.Folder(), name))
	return string(content)
}

func edited(file textFile, text string) fields {
	return fields{
		"file": file.File, "text": text, "version": file.Version, "encoding": file.Encoding, "lineEnd": file.LineEnd,
	}
}

func TestAFileKeepsItsEncodingAndLineEnds(t *testing.T) {
	c := serve(t)
	for _, test := range []struct{ before, text, after string }{
		{"가\n", "가\n", "가\nb나\n"},
		{"\xef\xbb\xbf가\r\n", "가\n", "\xef\xbb\xbf가\r\nb나\r\n"},
		{"\xb0\xa1\r\n", "가\n", "\xb0\xa1\r\nb\xb3\xaa\r\n"},
		{"가\r", "가\n", "가\rb나\r"},
		{"\xff\xfe\x00\xac\n\x00", "가\n", "\xff\xfe\x00\xac\n\x00b\x00\x98\xb0\n\x00"},
		{"\xfe\xff\xac\x00\x00\n", "가\n", "\xfe\xff\xac\x00\x00\n\x00b\xb0\x98\x00\n"},
		{"a\x00\n\x00", "a\n", "a\x00\n\x00b\x00\x98\xb0\n\x00"},
	} {
		c.write("a.py", test.before)
		file := ask[textFile](c, "open", fields{"file": "a.py"})
		// On its way the file is empty, which says nothing of its encoding or its line ends.
		emptied := ask[textFile](c, "save", edited(file, ""))
		ask[textFile](c, "save", edited(emptied, test.text+"b나\n"))
		if got := c.content("a.py"); file.Text != test.text || got != test.after {
			t.Errorf("%q opens as %q, and is saved as %q", test.before, file.Text, got)
		}
	}

	c.write("a.py", "a\r\nb\nc\r\n")
	ask[textFile](c, "save", edited(ask[textFile](c, "open", fields{"file": "a.py"}), "new\na\nb\nc\n"))
	if got := c.content("a.py"); got != "new\r\na\r\nb\nc\r\n" {
		t.Errorf("mixed line ends became %q", got)
	}
}

func TestLineEndsNeverChangeTheLines(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	random := func() (text string) {
		for range rng.IntN(9) {
			text += []string{"a", "b", "\n", "\r", "\r\n"}[rng.IntN(5)]
		}
		return text
	}
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace
	for range 5000 {
		before, edit := random(), plain(random())
		usual := usualLineEnd(before)
		if got := withLineEnds(withNewlines(before), usual, before); got != before {
			t.Fatalf("%q, unedited, is saved as %q", before, got)
		}
		if got := withLineEnds(edit, usual, before); plain(got) != edit {
			t.Fatalf("%q over %q is saved as %q", edit, before, got)
		}
	}
}

func TestAnEditThatTheEncodingCannotHoldIsRefusedPlainly(t *testing.T) {
	c := serve(t)
	for before, says := range map[string]string{
		"\xb0\xa1\n":            `a.py is in CP949, which cannot hold the \"😀\" on line 2","unwritable":true`,
		"\xff\xfea\x00\x00\xd8": `cannot be written back as they are","unwritable":true`,
	} {
		c.write("a.py", before)
		file := ask[textFile](c, "open", fields{"file": "a.py"})
		c.expect("save", edited(file, "가\n😀!"), says)
		if c.content("a.py") != before {
			t.Errorf("the refused edit changed %q", before)
		}
		file.Encoding = utf8Name
		if ask[textFile](c, "save", edited(file, "가\n😀!")); c.content("a.py") != "가\n😀!" {
			t.Errorf("in UTF-8 it is %q", c.content("a.py"))
		}
	}
}

func TestAnEditorsOwnSaveIsNoConflict(t *testing.T) {
	c := serve(t)
	for _, save := range [][3]string{{"me", "one", "a.py"}, {"me", "two", "a.py"}, {"other", "three", "a.copy.py"}} {
		got := ask[textFile](c, "save", fields{"file": "a.py", "writer": save[0], "text": save[1]})
		if got.File != save[2] {
			t.Errorf("%v went to %s", save, got.File)
		}
	}
	c.write("a.py", "from the disk")
	c.expect("save", fields{"file": "a.py", "writer": "me", "text": "four"}, `"file":"a.copy-2.py"`)
}

func TestASourceIsRunInItsFilesEncoding(t *testing.T) {
	needs.Program(t, "python3", "python")
	c := serve(t)
	c.write("a.py", "# coding: cp949\n# \xb0\xa1\n")
	source := "# coding: cp949\nprint(len('가나'))\n"
	c.expect("run", fields{"puzzle": "13549", "file": "a.py", "text": source, "input": "5 17"}, `"verdict":"AC"`)
}
