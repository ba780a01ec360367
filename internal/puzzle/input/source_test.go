package input_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/hopline/hopline/internal/puzzle/input"
)

func TestAClaimedLengthAllocatesNothing(t *testing.T) {
	puzzle := parse(t, "11060")
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	read(t, puzzle, strings.NewReader("1000000000\n1 2"), false)
	read(t, puzzle, iotest.HalfReader(strings.NewReader("1000000000\n1 2")), false)
	runtime.ReadMemStats(&after)
	if bytes := after.TotalAlloc - before.TotalAlloc; bytes > 1<<20 {
		t.Errorf("allocated %d bytes", bytes)
	}
}

func TestAFailedReadIsNoAnswer(t *testing.T) {
	failure := errors.New("disk on fire")
	src := io.MultiReader(strings.NewReader("5 1"), iotest.ErrReader(failure))
	if _, _, err := load(t, parse(t, "13549"), src, input.Options{}); !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
}

// A terminal gives a line at a time, and would then block.
type terminal struct {
	lines    []string
	complete bool
}

func (term *terminal) Read(p []byte) (int, error) {
	switch {
	case len(term.lines) > 0:
		line := term.lines[0]
		term.lines = term.lines[1:]
		return copy(p, line), nil
	case term.complete:
		return 0, io.EOF
	}
	return 0, errors.New("this read would block")
}

func TestATerminalIsNotWaitedForAfterTheLastValue(t *testing.T) {
	for _, c := range []struct {
		puzzle string
		lines  []string
		ok     bool
	}{
		{"11060", []string{"3\n", "1 1 0\n"}, true},
		{"11060", []string{"[1, 1, 0]\n"}, true},
		{"make-one", []string{"5\n"}, true},
		{"11060", []string{"3\n", "1 1 0\n", "4\n"}, false},
	} {
		term := &terminal{lines: c.lines}
		options := input.Options{Complete: func() { term.complete = true }}
		if _, _, err := load(t, parse(t, c.puzzle), term, options); (err == nil) != c.ok {
			t.Errorf("%q: got %v", c.lines, err)
		}
	}
}

const manyValues = "read n in 0..9\nread a[1..n] in -1e17..1e8\nread t in 0..n\ncells 0..n\nmove x+1\nfrom 0\nto t\n"

// randomValues returns an input for manyValues, as its values and as text.
func randomValues(rng *rand.Rand, n int) ([]int64, string) {
	gaps := [][]string{{" "}, {"\n"}, {"\r\n"}, {" ", "\t", "\r", "\n", strings.Repeat(" ", 40)}}[rng.IntN(4)]
	bounds := []int64{10, 100, 256, 1e3, 1e4, 1e5, 1e7, 1e8, 1e9, 1e18}[:1+rng.IntN(10)]
	values := []int64{int64(n)}
	text := fmt.Append(nil, n)
	for range n {
		v := rng.Int64N(bounds[rng.IntN(len(bounds))])
		if len(bounds) > 8 && rng.IntN(50) == 0 {
			v = -v / 10
		}
		values = append(values, v)
		text = fmt.Append(text, gaps[rng.IntN(len(gaps))], v)
	}
	return append(values, 0), string(text) + "\n0\n"
}

func TestScannersAgreeOnLongArrays(t *testing.T) {
	puzzle := parse(t, manyValues)
	rng := rand.New(rand.NewPCG(1, 1))
	slips := []string{"x", ".", "/", ":", ",", "-", "\x00", "\x0b", "\x8a", "é", " -200000000000000000 "}
	for round := range 200 {
		n := rng.IntN([]int{50, 300, 300, 3000}[round%4])
		if round == 0 {
			n = 60_000 // many batches
		}
		want, clean := randomValues(rng, n)
		if got := firstLine(readEveryWay(t, puzzle, clean)); got != spaced(want) {
			t.Fatalf("%.200q read as %.200s", clean, got)
		}
		at := rng.IntN(len(clean))
		readEveryWay(t, puzzle, clean[:at]+slips[round%len(slips)]+clean[at:])
	}
}
