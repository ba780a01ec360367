package cli

import (
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/submit"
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
			return 0, fault.New(fault.Usage,
				"write a time above zero, such as 500ms, 2s or 1m", "500ms, 2s, 1m처럼 0보다 긴 시간을 적으세요")
		}
		return d, nil
	}}, name, usage)
}

func choiceFlag(cmd *cobra.Command, name string, choices []string) {
	// This fails only for a flag that is not there, which every transcript would show.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

func engineFlag(cmd *cobra.Command, into *string, usage string) {
	parse := func(s string) (string, error) { return s, engine.CheckName(s) }
	cmd.Flags().Var(parsedFlag[string]{into, "NAME", parse}, "engine", usage)
	choiceFlag(cmd, "engine", engine.Names())
}

// langFlag only checks the flag: languageOf has read it already.
func (a app) langFlag(root *cobra.Command) {
	languages := []string{string(i18n.English), string(i18n.Korean)}
	root.PersistentFlags().Var(parsedFlag[string]{new(string), "en|ko", func(s string) (string, error) {
		if !slices.Contains(languages, s) {
			return "", fault.New(fault.Usage, "the languages are en and ko", "언어는 en과 ko입니다")
		}
		return s, nil
	}}, "lang", a.Say("the language (default: from the locale)", "언어 (기본값: 로케일을 따름)"))
	choiceFlag(root, "lang", languages)
}

// numberFlag is a flag for a whole number from 0 to most.
func numberFlag(cmd *cobra.Command, into *uint64, name string, most uint64, usage string) {
	cmd.Flags().Var(parsedFlag[uint64]{into, "N", func(s string) (uint64, error) {
		n, err := strconv.ParseUint(s, 10, 64)
		if err != nil || n > most {
			return 0, fault.New(fault.Usage, "write a whole number from 0 to %d", "0부터 %d까지의 정수를 적으세요", most)
		}
		return n, nil
	}}, name, usage)
}

func (a app) seedFlag(cmd *cobra.Command, into *uint64) {
	*into = submit.DefaultSeed
	numberFlag(cmd, into, "seed", math.MaxUint64, a.Say("fixes the random inputs (default 1)", "무작위 입력의 시드 (기본값 1)"))
}
