package study

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/catalog"
)

// FindTrack returns the name of the track with a name or a title.
func FindTrack(key string) (string, error) {
	tracks := catalog.Tracks()
	for _, track := range tracks {
		title := catalog.TrackTitle(track)
		isKey := func(name string) bool { return strings.EqualFold(name, key) }
		if slices.ContainsFunc([]string{track, title.En, title.Ko}, isKey) {
			return track, nil
		}
	}
	return "", fault.New(fault.Usage, "there is no track %s; the tracks are %s", "%s 트랙은 없습니다. 트랙: %s",
		term.Quote(key), strings.Join(tracks, ", "))
}

// TrackPage returns the page on the technique of a track.
func TrackPage(track string, l i18n.Lang) (*Page, error) {
	file := "tracks/" + track + "/" + pageFile(l)
	text, err := catalog.Material.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return parsePage(file, string(text))
}
