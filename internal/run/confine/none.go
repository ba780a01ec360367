//go:build !linux && !darwin

package confine

const isSupported = false

func systemFolders() []string { return nil }

func (*Rules) wrap(argv []string) []string { return argv }
