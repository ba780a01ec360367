package input

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/arith"
)

var cleanNumber = regexp.MustCompile(`^[ \t\r\n]+(-?\d{1,18})[ \t\r\n]`)

// The portable scanner must take exactly the clean numbers at the start of a
// text, and the vector scanner some of the first of them.
func TestScannersAgainstARegexp(t *testing.T) {
	rng, fromVector := rand.New(rand.NewPCG(9, 9)), 0
	odd := []string{
		"-",
		" -",
		"--",
		"/",
		":",
		"\x00",
		"\x0b",
		"\x10",
		"\xb0",
		"\x8a",
		"\xa0",
		"\t",
		"\r\n",
		"  ",
		"12345678",
		"123456789012",
	}
	for range 20000 {
		text, oddity, longest := " ", 3+rng.IntN(100), 1+rng.IntN(5)*rng.IntN(3)
		for range rng.IntN(80) {
			text += strconv.Itoa(1e9 + rng.IntN(1e9))[1:][:1+rng.IntN(longest)] + " "
			if rng.IntN(oddity) == 0 {
				text = text[:len(text)-rng.IntN(2)] + odd[rng.IntN(len(odd))]
			}
		}
		room, want, ends := 1+rng.IntN(100), []int64{}, []int{0}
		for len(want) < room {
			at := ends[len(want)]
			match := cleanNumber.FindStringSubmatch(text[at:])
			if match == nil {
				break
			}
			v, _ := strconv.ParseInt(match[1], 10, 64)
			want, ends = append(want, v), append(ends, at+len(match[0])-1)
		}

		buf := []byte("99999999" + text)
		if got := scanPortable(buf[margin:], make([]int64, room), arith.All); !slices.Equal(got.values, want) ||
			got.length != ends[len(want)] {
			t.Fatalf("%q: portable gave %+v, want %v", text, got, want)
		}
		got := []func([]byte, int, []int32) scanned[int32]{scanVector, scanWords}[rng.IntN(2)](
			buf,
			margin,
			make([]int32, room),
		)
		n := len(got.values)
		fromVector += n
		if n > len(want) || got.length != ends[n] ||
			got.spacesOnly && strings.ContainsAny(text[:got.length], "\r\n") ||
			!slices.EqualFunc(got.values, want[:n], func(a int32, b int64) bool { return int64(a) == b }) {
			t.Fatalf("%q: vector gave %+v, want a start of %v", text, got, want)
		}
	}
	t.Logf("the vector scanner took %d values", fromVector)
}
