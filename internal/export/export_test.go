package export

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/submit"
	"github.com/hopline/hopline/internal/testkit/scratch"
)

func TestMain(m *testing.M) { os.Exit(scratch.WithCache(m.Run)) }

// The command's tests run a package's validators.
func TestEachFormatGoesToAFolderOrAZipFileAndOverwritesNothing(t *testing.T) {
	const rules = "read n in 1..3\ncells 0..n\nmove x + 2\nfrom 0\nto n\nexample \"2\" gives \"1\""
	puzzle, _ := study.WithRules("p.hop", []byte(rules))
	j, err := submit.Open(t.Context(), puzzle, submit.DefaultSeed)
	if err != nil {
		t.Fatal(err)
	}
	defer j.Close()
	for format, firstOutput := range map[string]string{OJ: "example-01.out", Flat: "1.out", ICPC: "data/sample/*.ans"} {
		for _, name := range []string{"tests", "tests.zip"} {
			r := Request{Puzzle: puzzle, Format: format, To: filepath.Join(t.TempDir(), name)}
			if count, _, err := Write(t.Context(), j, r); err != nil || count != 3 {
				t.Fatalf("%+v: %d tests, %v", r, count, err)
			}
			if got := contentOf(t, r, firstOutput); got != "1\n" {
				t.Errorf("%+v: %s holds %q", r, firstOutput, got)
			}
			if _, _, err := Write(t.Context(), j, r); err == nil {
				t.Errorf("%+v was written over", r)
			}
		}
	}
}

func contentOf(t *testing.T, r Request, pattern string) string {
	written := os.DirFS(r.To)
	if r.IsZip() {
		archive, err := zip.OpenReader(r.To)
		if err != nil {
			t.Fatal(err)
		}
		defer archive.Close()
		written = archive
	}
	names, _ := fs.Glob(written, pattern)
	if len(names) != 1 {
		t.Fatalf("%+v: %s is %v", r, pattern, names)
	}
	content, _ := fs.ReadFile(written, names[0])
	return string(content)
}
