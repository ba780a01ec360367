//go:build !windows

package lang

// Outside Windows the locale variables are the system's setting.
func systemLocale() string { return "" }
