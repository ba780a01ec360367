package suite

import (
	"bytes"
	"io"
	"reflect"
	"slices"
	"testing"
)

// A shelf is a store in memory.
type shelf struct {
	files map[string][]byte
	saves int
}

func (s *shelf) Load(key string, read func(io.ReaderAt, int64) error) bool {
	content, ok := s.files[key]
	return ok && read(bytes.NewReader(content), int64(len(content))) == nil
}

func (s *shelf) Save(key string, write func(io.Writer) error) {
	var content bytes.Buffer
	write(&content)
	s.files[key] = content.Bytes()
	s.saves++
}

const stairs = "read n in 0..30\ncells 0..n\nmove x + 2\nmove x + 3\nfrom 0\nto n\nprint cost / (n - 4)"

func TestASuiteIsMadeOnce(t *testing.T) {
	store := &shelf{files: map[string][]byte{}}
	first, summary, _ := made(t, specOf(t, stairs, 1), store)
	again, summaryAgain, _ := made(t, specOf(t, stairs, 1), store)
	if len(first) == 0 || !slices.Equal(first, again) || !reflect.DeepEqual(summary, summaryAgain) || store.saves != 2 {
		t.Errorf("%d tests, then %d; %+v, then %+v; %d saves", len(first), len(again), summary, summaryAgain, store.saves)
	}
	made(t, specOf(t, stairs, 2), store)
	made(t, specOf(t, stairs+" + 1", 1), store)
	if store.saves != 6 {
		t.Errorf("another seed and other rules made %d saves", store.saves-2)
	}
}

func TestNoDamageChangesAStoredTest(t *testing.T) {
	whole := part{Key: "key", Tests: []Test{{"1 2\n", "3\n", Tiny, 1, 3}, {"4 5\n", "9\n", Tiny, 2, 9}}}
	var file bytes.Buffer
	whole.write(&file)
	for at := range file.Len() {
		flipped := bytes.Clone(file.Bytes())
		flipped[at] ^= 1
		for _, damaged := range [][]byte{flipped, flipped[:at]} {
			p := part{Key: "key"}
			if p.read(bytes.NewReader(damaged), int64(len(damaged))) == nil && !reflect.DeepEqual(p, whole) {
				t.Fatalf("damage at byte %d gave %+v", at, p)
			}
		}
	}
	for key, want := range map[string]error{"key": nil, "another": errDamaged} {
		if err := (&part{Key: key}).read(bytes.NewReader(file.Bytes()), int64(file.Len())); err != want {
			t.Errorf("under %s: got %v", key, err)
		}
	}
}
