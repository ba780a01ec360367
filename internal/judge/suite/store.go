package suite

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// A Store keeps the parts of suites between runs. It may lose or damage any of them.
type Store interface {
	Load(key string, read func(content io.ReaderAt, size int64) error) bool
	Save(key string, write func(io.Writer) error)
}

// A part is the small tests of a suite, or the large.
//
// It is stored as an uncompressed zip file, whose checksums show any damage: the manifest,
// and then each test's input and output.
type part struct {
	Key     string // so that no file passes for another
	Tests   []Test
	Summary Summary
}

var errDamaged = errors.New("the stored suite is damaged")

// key returns all that a part depends on, but for the version of Hopline, which is the Store's affair.
func (spec Spec) key(part string) string {
	var samples []string
	for _, sample := range slices.Concat(spec.Examples, spec.Traps) {
		samples = append(samples, sample.Input, sample.Output)
	}
	return fmt.Sprintf("%s %d %q %q %d %q", part, spec.Seed, spec.OracleID, spec.Puzzle.Source, len(spec.Examples), samples)
}

func (p part) write(w io.Writer) error {
	manifest := part{Key: p.Key, Summary: p.Summary}
	var texts []string
	for _, test := range p.Tests {
		texts = append(texts, test.Input, test.Output)
		manifest.Tests = append(manifest.Tests, Test{Group: test.Group, Number: test.Number, Cost: test.Cost})
	}
	encoded, err := json.Marshal(manifest)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	for i, text := range append([]string{string(encoded)}, texts...) {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: fmt.Sprint(i), Method: zip.Store})
		if err != nil {
			return err
		}
		if _, err := io.WriteString(file, text); err != nil {
			return err
		}
	}
	return archive.Close()
}

// read fills in a part that has its Key.
func (p *part) read(content io.ReaderAt, size int64) error {
	texts, err := unzip(content, size)
	if err != nil {
		return err
	}
	var stored part
	if len(texts) == 0 || json.Unmarshal([]byte(texts[0]), &stored) != nil {
		return errDamaged
	}
	if stored.Key != p.Key || len(texts) != 1+2*len(stored.Tests) {
		return errDamaged
	}
	for i := range stored.Tests {
		stored.Tests[i].Input = texts[1+2*i]
		stored.Tests[i].Output = texts[2+2*i]
	}
	*p = stored
	return nil
}

func unzip(content io.ReaderAt, size int64) (texts []string, err error) {
	archive, err := zip.NewReader(content, size)
	if err != nil {
		return nil, err
	}
	for _, file := range archive.File {
		if file.Method != zip.Store || file.UncompressedSize64 > uint64(size) {
			return nil, errDamaged
		}
		r, err := file.Open()
		if err != nil {
			return nil, err
		}
		var text strings.Builder
		text.Grow(int(file.UncompressedSize64))
		if _, err := io.Copy(&text, r); err != nil {
			return nil, err
		}
		texts = append(texts, text.String())
	}
	return texts, nil
}
