package input

import (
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

// A reader that hides its ReadAt is the twin. Both must give the same values, or the same error at the same place.
func TestBlocksReadAsOneCoreDoes(t *testing.T) {
	defer func(size int) { blockSize = size }(blockSize)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	blockSize = 128
	rare := []string{"-5", "123456789", "99999999999", "x", "1,", "３", "1.5", strings.Repeat(" ", 200), "2000000000"}
	for seed := range uint64(1500) {
		rng := rand.New(rand.NewPCG(seed, 0))
		count, gaps := 600+rng.IntN(900), []string{" ", " ", "\n", "\r\n", "  \t"}[:1+rng.IntN(5)]
		var text strings.Builder
		for range count + []int{0, 0, -1, 300}[rng.IntN(4)] {
			word := strconv.Itoa(rng.IntN([]int{10, 1000, 1e8}[seed%3]))
			if rng.IntN(1500) == 0 {
				word = rare[rng.IntN(len(rare))]
			}
			text.WriteString(word + gaps[rng.IntN(len(gaps))])
		}
		read := func(src io.Reader) string {
			r := NewReader(src, limit.NewMeter(t.Context(), limit.Budget{}), Options{Portable: seed%2 == 0})
			values, err := r.Array(
				Field{Name: "a", Bounds: arith.Range{Lo: -9, Hi: 1e9}},
				arith.Box{{Lo: 1, Hi: int64(count)}},
			)
			if err != nil {
				return err.Error()
			}
			return fmt.Sprint(values.Ints(), r.End())
		}
		if got, want := read(strings.NewReader(text.String())), read(io.MultiReader(strings.NewReader(text.String()))); got != want {
			t.Fatalf("seed %d:\n%.300s\nwant\n%.300s", seed, got, want)
		}
	}
}
