package scan

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/arith"
)

func TestWide(t *testing.T) {
	for _, c := range []struct {
		text   string
		want   []int64
		length int
	}{
		{" 12\n-3\t0 ", []int64{12, -3, 0}, 8},
		{"1 2 3 4 5 ", []int64{1, 2, 3, 4}, 7}, // out is full
		{"1 23", []int64{1}, 1},                // 23 may go on
		{"1 2x 3 ", []int64{1}, 1},
		{"1 - 3 ", []int64{1}, 1},
		{"1 100 3 ", []int64{1}, 1}, // not allowed
		{"0000000000000000001 ", nil, 0},
	} {
		got := Wide([]byte(c.text), make([]int64, 4), arith.Range{Lo: -9, Hi: 99})
		if !slices.Equal(got.Values, c.want) || got.Length != c.length {
			t.Errorf("%q: got %+v, want %v in %d bytes", c.text, got, c.want, c.length)
		}
	}
}

// padded returns text after a margin of digits, which no scanner may count.
func padded(text string) []byte { return []byte(strings.Repeat("9", Margin) + text) }

func TestNarrowTakesWholeChunks(t *testing.T) {
	text := strings.Repeat(" 1 22 333 765432", 8) + " 4 "      // 128 bytes and a bit
	want := slices.Repeat([]int32{1, 22, 333, 765432}, 8)[:31] // the 32nd ends in the next chunk
	for _, portable := range []bool{false, true} {
		got := Narrow(padded(text), Margin, make([]int32, 100), portable)
		if !slices.Equal(got.Values, want) || got.Length != 121 || !got.SpacesOnly {
			t.Errorf("portable %v: got %+v", portable, got)
		}
	}
}

// randomText returns mostly clean text, with a few bytes that are close to being clean.
func randomText(rng *rand.Rand) string {
	oddities := []string{
		"-", " -", "--", "/", ":", "\x00", "\x0b", "\x10", "\xb0", "\x8a", "\xa0",
		"\t", "\r\n", "  ", "12345678", "123456789012",
	}
	rarity := 3 + rng.IntN(100)
	longest := 1 + rng.IntN(5)*rng.IntN(3)
	text := []byte(" ")
	for range rng.IntN(80) {
		for range 1 + rng.IntN(longest) {
			text = append(text, byte('0'+rng.IntN(10)))
		}
		isOdd := rng.IntN(rarity) == 0
		if !isOdd || rng.IntN(2) == 0 {
			text = append(text, ' ')
		}
		if isOdd {
			text = append(text, oddities[rng.IntN(len(oddities))]...)
		}
	}
	return string(text)
}

var cleanNumber = regexp.MustCompile(`^[ \t\r\n]+(-?\d{1,18})[ \t\r\n]`)

// cleanPrefix returns up to most clean numbers. The first n of them take lengths[n] bytes.
func cleanPrefix(text string, most int) (values []int64, lengths []int) {
	lengths = []int{0}
	for at := 0; len(values) < most; {
		match := cleanNumber.FindStringSubmatch(text[at:])
		if match == nil {
			break
		}
		v, _ := strconv.ParseInt(match[1], 10, 64)
		at += len(match[0]) - 1
		values = append(values, v)
		lengths = append(lengths, at)
	}
	return values, lengths
}

// Wide must take exactly the clean numbers at the start of a text, and Narrow some of the first of them.
func TestScannersAgainstARegexp(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	same := func(a int32, b int64) bool { return int64(a) == b }
	for range 10_000 {
		text := randomText(rng)
		room := 1 + rng.IntN(100)
		want, lengths := cleanPrefix(text, room)

		wide := Wide([]byte(text), make([]int64, room), arith.All)
		if !slices.Equal(wide.Values, want) || wide.Length != lengths[len(want)] {
			t.Fatalf("%q: Wide gave %+v, want %v", text, wide, want)
		}
		for _, portable := range []bool{false, true} {
			got := Narrow(padded(text), Margin, make([]int32, room), portable)
			n := len(got.Values)
			isPrefix := n <= len(want) && slices.EqualFunc(got.Values, want[:n], same) && got.Length == lengths[n]
			if !isPrefix || got.SpacesOnly && strings.ContainsAny(text[:got.Length], "\r\n") {
				t.Fatalf("%q: Narrow, portable %v, gave %+v, want a start of %v", text, portable, got, want)
			}
		}
	}
}

func TestBlocksComeInOrder(t *testing.T) {
	text := "7" // the number before the start
	var all []int32
	for v := range int32(200) {
		text += " " + strconv.Itoa(1000+int(v))
		all = append(all, 1000+v)
	}
	// A block of 100 bytes holds 20 numbers.
	for _, c := range []struct {
		name           string
		text           string
		accepts, taken int // blocks
	}{
		{"the last block is short", text, 99, 9},
		{"a block is refused", text, 4, 4},
		{"a block is not clean", strings.Replace(text, "1050", "10x0", 1), 99, 2},
	} {
		var got []int32
		take := func(b *Block) bool {
			if len(got) == 20*c.accepts {
				return false
			}
			got = append(got, b.Values...)
			return true
		}
		end := Blocks(strings.NewReader(c.text), 1, BlockOptions{Size: 100, Workers: 3}, take)
		if !slices.Equal(got, all[:20*c.taken]) || end != int64(1+100*c.taken) {
			t.Errorf("%s: got %v, up to byte %d", c.name, got, end)
		}
	}
}

func TestByteSetPrefix(t *testing.T) {
	set := NewByteSet(".#S벽")
	for _, c := range []struct {
		text, want string
		extent     arith.Range
	}{
		{"....#......\nS", "....#......", arith.Range{Lo: '#', Hi: '.'}},
		{"............S", "............", arith.Point('.')}, // most is reached
		{"S.벽.......", "S.", arith.Range{Lo: '.', Hi: 'S'}},
		{"x", "", arith.None},
	} {
		if got, extent := set.Prefix([]byte(c.text), 12); string(got) != c.want || extent != c.extent {
			t.Errorf("%q: got %q in %v, want %q in %v", c.text, got, extent, c.want, c.extent)
		}
	}
}
