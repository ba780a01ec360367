package i18n

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A particle is one of those Korean endings whose form depends on the sound before it. A
// message cannot know what its arguments will be, so it writes both forms.
type particle struct{ both, afterConsonant, afterVowel string }

var particles = []particle{
	{"을(를)", "을", "를"}, {"은(는)", "은", "는"}, {"이(가)", "이", "가"}, {"과(와)", "과", "와"},
	{"(으)로", "으로", "로"}, {"(이)라는", "이라는", "라는"},
}

// chooseParticles keeps the right form after Hangul and digits. How other words are read
// is anyone's guess, so there both forms stay.
func chooseParticles(text string) string {
	for _, p := range particles {
		parts := strings.Split(text, p.both)
		for i := range len(parts) - 1 {
			switch final, isKnown := finalConsonant(parts[i]); {
			case !isKnown:
				parts[i] += p.both
			case final == 0, final == rieul && p.afterVowel == "로":
				parts[i] += p.afterVowel
			default:
				parts[i] += p.afterConsonant
			}
		}
		text = strings.Join(parts, "")
	}
	return text
}

// rieul is the number of the final consonant ㄹ.
const rieul = 8

// finalConsonant returns the number of the consonant that a text ends with when read aloud, or 0 for none.
func finalConsonant(text string) (final rune, isKnown bool) {
	// A remark in brackets straight after a word is not read out.
	if open := strings.LastIndexByte(text, '('); strings.HasSuffix(text, ")") && open > 0 &&
		text[open-1] > unicode.MaxASCII {
		text = text[:open]
	}
	text = strings.TrimRightFunc(
		text,
		func(r rune) bool { return unicode.IsControl(r) || strings.ContainsRune("\"`)", r) },
	)
	last, _ := utf8.DecodeLastRuneInString(text)
	if '0' <= last && last <= '9' {
		last = []rune("영일이삼사오육칠팔구")[last-'0']
	}
	return (last - '가') % 28, '가' <= last && last <= '힣'
}
