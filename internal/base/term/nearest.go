package term

import (
	"cmp"
	"slices"
	"strings"
)

// Nearest returns the candidates that word may be a slip for, likeliest first:
// those a few edits away, and those that contain it.
func Nearest(word string, candidates []string) []string {
	word = strings.ToLower(word)
	typed := []rune(word)
	distance := map[string]int{}
	var near []string
	for _, c := range candidates {
		lower := strings.ToLower(c)
		distance[c] = editDistance(typed, []rune(lower))
		isSlip := distance[c] <= (len(typed)+1)/3 // about one edit in three letters
		isPart := len(typed) >= 3 && strings.Contains(lower, word)
		if isSlip || isPart {
			near = append(near, c)
		}
	}
	slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(distance[a], distance[b]) })
	return near
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b []rune) int {
	// Of the table of distances between prefixes, a swap looks back two rows.
	older := make([]int, len(b)+1)
	last := make([]int, len(b)+1)
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, last, row = last, row, older
		row[0] = i + 1
		for j := range b {
			row[j+1] = 1 + min(row[j], last[j+1], last[j])
			if a[i] == b[j] {
				row[j+1] = last[j]
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
