package intake

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// zipped returns a zip file of names and contents, in turn. A name that ends in @ is a link, and one
// that ends in ! declares two gigabytes.
func zipped(t *testing.T, members ...string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for ; len(members) > 0; members = members[2:] {
		header := &zip.FileHeader{Name: strings.TrimRight(members[0], "@!"), NonUTF8: true}
		create := archive.CreateHeader
		if strings.HasSuffix(members[0], "@") {
			header.SetMode(fs.ModeSymlink)
		}
		if strings.HasSuffix(members[0], "!") {
			header.UncompressedSize64 = 2 << 30
			create = archive.CreateRaw
		}
		w, err := create(header)
		if err != nil {
			t.Fatal(err)
		}
		w.Write([]byte(members[1]))
	}
	archive.Close()
	return out.String()
}

func saved(t *testing.T, dir, name, content string) string {
	path := filepath.Join(dir, name)
	os.MkdirAll(filepath.Dir(path), 0o777)
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// mustHold compares the start of a line for each file.
func mustHold(t *testing.T, root string, want ...string) {
	t.Helper()
	files, err := Read(t.Context(), root)
	if err != nil || len(files) != len(want) {
		t.Fatalf("got %+v, %v; want %q", files, err, want)
	}
	for i, f := range files {
		got := f.Path + "=" + string(f.Content)
		if f.IsFolder {
			got = f.Path + "/"
		}
		if f.Err != nil {
			got = f.Path + ": " + f.Err.Error()
		}
		if !strings.HasPrefix(got, want[i]) {
			t.Errorf("got %q, want %q", got, want[i])
		}
	}
}

func TestACourseSitesZipFile(t *testing.T) {
	deep := zipped(t, "a.py", "")
	for range maxDepth {
		deep = zipped(t, "z.zip", deep)
	}
	mustHold(t, saved(t, t.TempDir(), "class.ZIP", zipped(t,
		"\xb1\xe8/1.py", "in CP949",
		"\xc4\xa1/1.py", "also valid as UTF-8",
		"__MACOSX/a/._1.py", "",
		`a\hw.zip`, zipped(t, "\u1100\u1161.py", "decomposed"),
		"b/.DS_Store", "",
		"c.zip", "not a zip file",
		"d.zip", zipped(t, "ok.py", "", "../1.py", ""),
		"e.zip", zipped(t, "1.txt!", ""),
		"f.py@", "/etc/passwd",
		"g.py", strings.Repeat("#", maxSource+1),
		"h.zip", deep,
	)),
		"a/", "a/hw.zip/", "a/hw.zip/가.py=decomposed", "b/", "c.zip: the zip file is damaged",
		"d.zip: the zip file would unpack ../1.py outside", "e.zip: it unpacks to more than 100 MB", "f.py: it is a link",
		"g.py: it is over 1 MB", "h.zip/", "h.zip/z.zip/", "h.zip/z.zip/z.zip/", "h.zip/z.zip/z.zip/z.zip: zip files are nested",
		"김/", "김/1.py=in CP949", "치/", "치/1.py=also")
}

func TestRefusals(t *testing.T) {
	whole := zipped(t, "kim/1.py", "print(1)")
	for content, want := range map[string]string{
		"":                   "is damaged",
		whole[:len(whole)-9]: "is damaged",
		strings.Replace(whole, "print(1)", "print(2)", 1): "is damaged at kim/1.py",
		zipped(t, "a/../../1.py", ""):                     "a/../../1.py outside",
		zipped(t, `..\1.py`, ""):                          "../1.py outside",
		zipped(t, "/tmp/1.py", ""):                        "/tmp/1.py outside",
		zipped(t, `C:\1.py`, ""):                          "C:/1.py outside",
		zipped(t, "1.txt!", ""):                           "more than 1 GB",
	} {
		_, err := Read(t.Context(), saved(t, t.TempDir(), "class.zip", content))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "class.zip") {
			t.Errorf("got %v, want %q and the file's name", err, want)
		}
	}
}

func TestAFolder(t *testing.T) {
	dir := t.TempDir()
	saved(t, dir, "kim/1.py", "source")
	saved(t, dir, "kim/.git/2.py", "")
	saved(t, dir, "lee.zip", zipped(t, "util.h", "header"))
	if err := os.Symlink(filepath.Dir(saved(t, t.TempDir(), "1.py", "elsewhere")), filepath.Join(dir, "park")); err != nil {
		t.Skip("links cannot be made here")
	}
	mustHold(t, dir, "kim/", "kim/1.py=source", "lee.zip/", "lee.zip/util.h=header", "park: it is a link")
}
