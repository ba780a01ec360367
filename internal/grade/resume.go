package grade

import (
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/present/gradebook"
	"github.com/hopline/hopline/internal/submit"
)

// Marks are kept beside the stored suites, under a digest of all that they depend on. So a second run
// does only what is left or has changed, and nothing is written among the submissions.

func (r *run) digestOf(j submit.Judge, tests []suite.Test) []byte {
	digest := sha256.New()
	fmt.Fprintf(digest, "%q %d %d %v", j.Puzzle.Source, r.Seed, r.TimeLimit, j.Task.Confinement())
	for _, t := range tests {
		fmt.Fprintln(digest, t.Name(), len(t.Input), len(t.Output))
		io.WriteString(digest, t.Input)
		io.WriteString(digest, t.Output)
	}
	return digest.Sum(nil)
}

// key has a file's name, which its messages show, but not its folder, which may be renamed.
func (s *solution) key(ofPuzzle []byte) string {
	folder, name := path.Split(s.Path)
	digest := sha256.New()
	fmt.Fprintf(digest, "%x %q %q", ofPuzzle, name, s.Content)
	for _, helper := range s.helpers {
		fmt.Fprintf(digest, " %q %q", strings.TrimPrefix(helper.Path, folder), helper.Content)
	}
	return fmt.Sprintf("mark %x", digest.Sum(nil))
}

// A storedMark is kept as JSON in gzip, whose checksum shows any damage.
type storedMark struct {
	Key  string // so that no file passes for another
	Mark *gradebook.Mark
}

func (r *run) load(key string) *gradebook.Mark {
	var stored storedMark
	isRead := !r.Again && r.store.Load(key, func(content io.ReaderAt, size int64) error {
		unpacked, err := gzip.NewReader(io.NewSectionReader(content, 0, size))
		if err != nil {
			return err
		}
		text, err := io.ReadAll(unpacked)
		if err != nil {
			return err
		}
		return json.Unmarshal(text, &stored)
	})
	if !isRead || stored.Key != key {
		return nil
	}
	return stored.Mark
}

func (r *run) save(key string, mark *gradebook.Mark) {
	r.store.Save(key, func(w io.Writer) error {
		packed := gzip.NewWriter(w)
		if err := json.NewEncoder(packed).Encode(storedMark{key, mark}); err != nil {
			return err
		}
		return packed.Close()
	})
}
