// Package i18n holds messages in English and Korean. Both wordings stand side by
// side where a message is made, so neither can be changed unseen, and one is
// chosen only when the message is shown.
package i18n

import (
	"fmt"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
)

// A Lang is a language of messages.
type Lang string

// The languages, by their ISO 639 codes.
const (
	English Lang = "en"
	Korean  Lang = "ko"
)

// A Message can be worded in either language.
type Message interface{ In(Lang) string }

// Text is one message in both languages. The zero Text says nothing.
type Text struct {
	En, Ko string // formats, if there are args
	args   []any
}

// T returns a message. Korean word order uses indexes, as in %[2]d. An argument
// that is itself a Message is worded in the same language.
func T(en, ko string, args ...any) Text { return Text{en, ko, args} }

// Plain returns a text that is the same in both languages, such as code.
func Plain(s string) Text { return Text{En: s, Ko: s} }

// Count returns a number with its noun: "1 value", "2,000 values", "값 2,000개".
func Count[N int | int64](n N, en, ko string) Text {
	if n != 1 {
		en += "s"
	}
	return Text{En: term.Grouped(n) + " " + en, Ko: ko + " " + term.Grouped(n) + "개"}
}

// Join returns the texts one after another.
func Join(texts []Text, between string) Text {
	var en, ko []string
	for _, t := range texts {
		en = append(en, t.In(English))
		ko = append(ko, t.In(Korean))
	}
	return Text{En: strings.Join(en, between), Ko: strings.Join(ko, between)}
}

// IsZero reports whether t says nothing.
func (t Text) IsZero() bool { return t.En == "" && t.Ko == "" }

// String returns the English wording.
func (t Text) String() string { return t.In(English) }

// In returns the wording in l, or the other one if that is missing.
func (t Text) In(l Lang) string {
	wording := t.En
	if l == Korean && t.Ko != "" || t.En == "" {
		wording = t.Ko
	}
	if len(t.args) == 0 {
		return wording
	}
	args := make([]any, len(t.args))
	for i, arg := range t.args {
		args[i] = arg
		if message, ok := arg.(Message); ok {
			args[i] = message.In(l)
		}
	}
	if l == Korean {
		return chooseParticles(fmt.Sprintf(wording, args...))
	}
	return fmt.Sprintf(wording, args...)
}

// Say words a message at once.
func (l Lang) Say(en, ko string, args ...any) string { return Text{en, ko, args}.In(l) }

// FromLocale returns the user's language: that of the POSIX locale variables,
// or else that of the system.
func FromLocale(getenv func(string) string) Lang {
	locale := ""
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale == "" {
			locale = getenv(name)
		}
	}
	if locale == "" {
		locale = systemLocale()
	}
	rest, isKorean := strings.CutPrefix(strings.ToLower(locale), "ko")
	if isKorean && (rest == "" || strings.ContainsAny(rest[:1], "_-.")) {
		return Korean
	}
	return English
}
