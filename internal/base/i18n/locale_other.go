//go:build !windows

package i18n

// Outside Windows the locale variables are the system's setting.
func systemLocale() string { return "" }
