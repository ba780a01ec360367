package cli

import (
	"errors"
	"os"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/search/engine"
)

// A parsedFlag is a flag whose text goes through a function.
type parsedFlag[T any] struct {
	into  *T
	kind  string
	parse func(string) (T, error)
}

func (f parsedFlag[T]) String() string { return "" }
func (f parsedFlag[T]) Type() string   { return f.kind }

func (f parsedFlag[T]) Set(s string) (err error) {
	*f.into, err = f.parse(s)
	return err
}

func durationFlag(cmd *cobra.Command, into *time.Duration, name, usage string) {
	cmd.Flags().Var(parsedFlag[time.Duration]{into, "D", func(s string) (time.Duration, error) {
		if _, err := strconv.ParseFloat(s, 64); err == nil {
			s += "s"
		}
		d, err := time.ParseDuration(s)
		if err != nil || d <= 0 {
			return 0, errors.New("write a time above zero, such as 500ms, 2s or 1m")
		}
		return d, nil
	}}, name, usage)
}

func choiceFlag(cmd *cobra.Command, name string, choices []string) {
	// This fails only for a flag that is not there, which every transcript would show.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

func engineFlag(cmd *cobra.Command, into *string, usage string) {
	cmd.Flags().Var(parsedFlag[string]{into, "NAME", func(s string) (string, error) { return s, engine.CheckName(s) }}, "engine", usage)
	choiceFlag(cmd, "engine", engine.Names())
}

func langFlag(cmd *cobra.Command) *i18n.Lang {
	l := i18n.FromLocale(os.Getenv)
	cmd.Flags().Var(parsedFlag[i18n.Lang]{&l, "en|ko", func(s string) (i18n.Lang, error) {
		if l := i18n.Lang(s); l == i18n.English || l == i18n.Korean {
			return l, nil
		}
		return "", errors.New("the languages are en and ko")
	}}, "lang", "the language (default: from the locale)")
	choiceFlag(cmd, "lang", []string{"en", "ko"})
	return &l
}

func seedFlag(cmd *cobra.Command) *uint64 {
	seed := uint64(1)
	cmd.Flags().Var(parsedFlag[uint64]{&seed, "N", func(s string) (uint64, error) {
		if n, err := strconv.ParseUint(s, 10, 64); err == nil {
			return n, nil
		}
		return 0, errors.New("write a whole number, 0 or more")
	}}, "seed", "fixes the random inputs (default 1)")
	return &seed
}
