package input

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

// longArray returns about count values, mostly clean.
func longArray(rng *rand.Rand, count int) string {
	pick := func(choices ...string) string { return choices[rng.IntN(len(choices))] }
	gaps := []string{" ", " ", "\n", "\r\n", "  \t"}[:1+rng.IntN(5)]
	bound := []int{10, 1000, 1e8}[rng.IntN(3)]
	surplus := []int{0, 0, -1, 300}[rng.IntN(4)]
	var text strings.Builder
	for range count + surplus {
		word := strconv.Itoa(rng.IntN(bound))
		if rng.IntN(1500) == 0 {
			word = pick("-5", "123456789", "99999999999", "x", "1,", "３", "1.5", strings.Repeat(" ", 200), "2000000000")
		}
		text.WriteString(word + pick(gaps...))
	}
	return text.String()
}

// useSmallBlocks makes a few hundred values enough for several cores.
func useSmallBlocks(t *testing.T) {
	size := blockSize
	cores := runtime.GOMAXPROCS(3)
	blockSize = 128
	t.Cleanup(func() {
		blockSize = size
		runtime.GOMAXPROCS(cores)
	})
}

// A source that hides its ReadAt is the twin. Both must give the same values, or the same error at the same place.
func TestBlocksReadAsOneCoreDoes(t *testing.T) {
	useSmallBlocks(t)
	field := Field{Name: "a", Bounds: arith.Range{Lo: -9, Hi: 1e9}}
	for seed := range uint64(400) {
		rng := rand.New(rand.NewPCG(seed, 0))
		count := 600 + rng.IntN(900)
		text := longArray(rng, count)
		read := func(src io.Reader) string {
			r := NewReader(src, limit.NewMeter(t.Context(), limit.Budget{}), Options{Portable: seed%2 == 0})
			values, err := r.Array(field, arith.Box{{Lo: 1, Hi: int64(count)}})
			if err != nil {
				return err.Error()
			}
			return fmt.Sprint(values.Ints(), r.End())
		}
		got := read(strings.NewReader(text))
		want := read(io.MultiReader(strings.NewReader(text)))
		if got != want {
			t.Fatalf("seed %d:\n%.300s\nwant\n%.300s", seed, got, want)
		}
	}
}

func TestTheMeterStopsBlocks(t *testing.T) {
	useSmallBlocks(t)
	meter := limit.NewMeter(t.Context(), limit.Budget{Work: 300})
	r := NewReader(strings.NewReader(strings.Repeat("7 ", 1000)), meter, Options{})
	err := limit.Try(func() { r.Array(Field{Bounds: arith.All}, arith.Box{{Lo: 1, Hi: 1000}}) })
	if !errors.Is(err, limit.ErrWork) {
		t.Errorf("got %v", err)
	}
}
