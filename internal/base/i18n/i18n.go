// Package i18n chooses between English and Korean. Both wordings of a message
// stand side by side where it is used, so neither can be changed unseen.
package i18n

import (
	"fmt"
	"strings"
)

// A Lang is a language of reports and explanations.
type Lang string

// The languages, by their ISO 639 codes.
const (
	English Lang = "en"
	Korean  Lang = "ko"
)

// Text is one message in both languages.
type Text struct{ En, Ko string }

// Both formats the same arguments in both languages.
func Both(en, ko string, args ...any) Text {
	return Text{English.Say(en, ko, args...), Korean.Say(en, ko, args...)}
}

// In returns the wording in l, or the other one if that is missing.
func (t Text) In(l Lang) string {
	if l == Korean && t.Ko != "" || t.En == "" {
		return t.Ko
	}
	return t.En
}

// Say formats the wording in l. Korean word order uses indexes, as in %[2]d.
func (l Lang) Say(en, ko string, args ...any) string {
	return fmt.Sprintf(Text{en, ko}.In(l), args...)
}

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
	if code := strings.ToLower(locale) + "_"; strings.HasPrefix(code, "ko") && strings.ContainsAny(code[2:3], "_-.") {
		return Korean
	}
	return English
}
