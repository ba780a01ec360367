package input

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/base/charset"
)

// A heading is any line before the first value: a title, "Sample Input 1", or a whole
// statement. This file tells headings from data.

// maxHeadings is more than any pasted statement has, and ends a stream of prose.
const maxHeadings = 1000

// A skippedLine is kept for error messages, in case it was data after all.
type skippedLine struct {
	number int
	text   string
}

// skipHeadings moves to the first value. It reports whether there is one, outside
// a sample's output.
func (r *Reader) skipHeadings() (hasData bool, err error) {
	afterInput, inOutput := false, false
	for {
		c, size := r.look()
		if unicode.IsSpace(c) || charset.Invisible(c) {
			r.meter.Tick(1)
			r.advance(c, size)
			continue
		}
		line := r.foldedLine()
		if err := r.checkText(line); err != nil {
			return false, err
		}
		label, isData := r.dataLine(line)
		mayBeRow := r.options.FirstCharset != "" && isData && label == ""
		switch {
		case mayBeRow: // a row such as "output" is still data
		case isOutputHeading(line):
			inOutput = afterInput || isData // otherwise it is a title
		case mentionsInput(line):
			afterInput = true
			inOutput = false
		}
		switch {
		case c == endOfInput || isData && inOutput:
			return false, nil
		case isData:
			r.skipRunes(utf8.RuneCountInString(label))
			r.label = strings.Trim(label, ":* \t")
			return true, nil
		case len(r.skipped) == maxHeadings:
			return false, r.refuse(r.place, "no value in the first %d lines", "처음 %d줄에 값이 없습니다", maxHeadings)
		}
		r.skipHeading(line)
	}
}

// skipHeading moves past one heading. The last that has words may name the columns.
func (r *Reader) skipHeading(line string) {
	if !charset.IsFence(line) {
		r.skipped = append(r.skipped, skippedLine{r.place.Line, line})
		if hasWords(line) {
			r.columns = parseColumnNames(line, r.place, r.options.Names)
		}
	}
	r.skipLine()
}

// dataLine reports whether a line before the first value holds values, and
// returns the `word:` that they follow, if any.
func (r *Reader) dataLine(line string) (label string, isData bool) {
	switch {
	case charset.IsFence(line):
		return "", false
	case opensObject(line), r.options.HasText && startsWithText(line):
		return "", true
	case r.options.FirstCharset != "" && onlyCharacters(line, r.options.FirstCharset):
		return "", true
	case r.isIntegersAndCharacters(line):
		return "", true
	}
	if startsWithAssignment(line) || !hasWords(line) {
		return "", strings.ContainsAny(line, "0123456789"+openers)
	}
	for i, c := range line {
		if !strings.ContainsRune(labelEnds, c) || !hasWords(line[:i]) || joinsDigits(line, i) {
			continue
		}
		rest := strings.TrimLeft(line[i+utf8.RuneLen(c):], "* \t") // Markdown's **Input:**
		label = line[:len(line)-len(rest)]
		if r.isDataAfter(label, rest) {
			return label, true
		}
	}
	return "", false
}

// isIntegersAndCharacters reports whether a line has the puzzle's first integers, and then nothing but
// its characters and more integers.
func (r *Reader) isIntegersAndCharacters(line string) bool {
	words := strings.FieldsFunc(line, isGap)
	leading := slices.IndexFunc(words, func(word string) bool { return strings.Trim(word, "-0123456789") != "" })
	if leading < max(r.options.IntegersFirst, 1) {
		return false
	}
	rest := strings.Join(words[leading:], "")
	if !onlyCharacters(rest, r.options.Characters+"-0123456789") {
		return false
	}
	// One integer and a word may well be a title, as `12026 BOJ` is. It is not if the integer can be a length.
	length, _ := strconv.Atoi(words[0])
	return leading > 1 || length <= len(rest) || len(line) >= lookahead/2
}

// isDataAfter reports whether the rest of a line, after a label, holds values.
func (r *Reader) isDataAfter(label, rest string) bool {
	switch {
	case startsWithAssignment(rest):
		return true
	case mentionsInput(label):
		return startsWithValue(rest) || r.options.HasText && startsWithText(rest)
	}
	return startsWithValue(rest) && !hasWords(rest) && !hasDate(rest) // not "Time limit: 2 s"
}

// labelEnds are a colon, and the two forms of the mark that Programmers puts after a label.
const labelEnds = ":\u3009\u232a"
