package study

import (
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Listing is a built-in puzzle in a list, as both front ends show it. Its JSON is a contract.
type Listing struct {
	Name     string `json:"name"`
	Title    string `json:"title"`
	Summary  string `json:"summary"`
	Matches  string `json:"matches"`
	Topic    string `json:"topic"`
	Track    string `json:"track"`
	Level    int    `json:"level"`
	IsSolved bool   `json:"solved"`
	IsNext   bool   `json:"next"` // it is the first unsolved one of the whole catalogue
}

// List returns the puzzles that some words find, an exact match first and the rest in study order.
func List(words string, l i18n.Lang, solved []string) (listings []Listing) {
	about := map[string]syntax.About{}
	for _, p := range catalog.All() {
		about[catalog.Name(p)] = p.About
	}
	next, _ := Next("", solved)
	for _, entry := range slices.Concat(catalog.Search(words)) {
		a := about[entry.Name]
		listings = append(listings, Listing{
			Name:     entry.Name,
			Title:    a.Title.In(l),
			Summary:  a.Summary.In(l),
			Matches:  entry.Matches,
			Topic:    catalog.TopicTitle(a.Topic).In(l),
			Track:    entry.Track,
			Level:    entry.Level,
			IsSolved: slices.Contains(solved, entry.Name),
			IsNext:   entry == next,
		})
	}
	return listings
}
