package catalog

import (
	_ "embed"
	"strings"
)

// index has a line for each puzzle, in study order, with the fields of an Entry. A run by
// name or number thus parses one puzzle.
//
//go:embed index.txt
var index string

// An Entry is the place of a puzzle in the catalogue.
type Entry struct {
	Track         string
	Level         int // from 1 to 5: our own estimate, model-labelled
	Name          string
	Matches       string // the public problem, as on the puzzle's `matches` line
	OriginalTitle string // that problem's title on its site
}

// Entries yields the index, in study order.
func Entries(yield func(Entry) bool) {
	for line := range strings.Lines(index) {
		next := func() string {
			field, rest, _ := strings.Cut(line, "|")
			line = rest
			return strings.TrimSpace(field)
		}
		entry := Entry{Track: next(), Level: int(next()[0] - '0'), Name: next(), Matches: next(), OriginalTitle: next()}
		if !yield(entry) {
			return
		}
	}
}

// EntryOf returns the entry with a name.
func EntryOf(name string) (Entry, bool) {
	for entry := range Entries {
		if entry.Name == name {
			return entry, true
		}
	}
	return Entry{}, false
}

// Site returns the site of the public problem.
func (e Entry) Site() string {
	site, _, _ := strings.Cut(e.Matches, " ")
	return site
}

// Number returns what the site calls the public problem. On most sites that is a number.
func (e Entry) Number() string {
	_, number, _ := strings.Cut(e.Matches, " ")
	return number
}

// Tracks returns the names of the tracks, in study order.
func Tracks() (tracks []string) {
	for entry := range Entries {
		if len(tracks) == 0 || tracks[len(tracks)-1] != entry.Track {
			tracks = append(tracks, entry.Track)
		}
	}
	return tracks
}
