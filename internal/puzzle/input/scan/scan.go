// Package scan turns clean text into integers at the speed of memory. Text is clean if
// it holds only plain decimal numbers, with ASCII white space after each.
//
// A scanner has no errors. It takes some of the numbers at the start of a text, and stops
// at or before the first thing that it cannot take. The caller's lexer then reads or
// reports that, so the result never depends on which scanner ran.
//
// [Narrow] is the fastest, [Wide] takes signs and long numbers, and [Blocks] scans a file
// on several cores. A [ByteSet] does the like for the characters of a map.
package scan

import (
	"encoding/binary"

	"github.com/hopline/hopline/internal/base/arith"
)

// Margin is how many bytes Narrow reads before its start. They may hold anything.
const Margin = 8

// maxWideDigits is the most digits that cannot overflow.
const maxWideDigits = 18

// A Result is what a scanner took.
type Result[T int32 | int64] struct {
	Values     []T
	Length     int  // in bytes, up to the end of the last value
	SpacesOnly bool // those bytes are known to hold no line end
}

// IsSpace reports whether b is white space in clean text.
func IsSpace(b byte) bool { return b == ' ' || b == '\n' || b == '\r' || b == '\t' }

func isDigit(b byte) bool { return b-'0' <= 9 }

// Narrow fills out with short unsigned numbers from buf[pos], which is white space at
// least Margin bytes into buf. It works on whole chunks of 32 or 64 bytes, so it leaves the
// last few numbers of buf, and the last few places of out. If portable is set, it uses no assembly.
func Narrow(buf []byte, pos int, out []int32, portable bool) (found Result[int32]) {
	if !portable {
		found = scanVector(buf, pos, out)
	}
	if found.Values == nil { // the vector scanner did not run
		found = scanWords(buf, pos, out)
	}
	return found
}

// Wide fills out with the numbers at the start of buf, one at a time. It takes
// all that are clean, have at most 18 digits and are in allowed.
func Wide(buf []byte, out []int64, allowed arith.Range) Result[int64] {
	n, length := 0, 0
	for i := 0; n < len(out); n++ {
		// A grid of -1, 0 and 1 has signs that no branch could predict, so one digit is taken without such a branch.
		if i+2 < len(buf) {
			sign := arith.Truth(buf[i] == '-')
			end := i + int(sign) + 1
			digit := buf[end-1] - '0'
			if v := int64(digit) * (1 - 2*sign); buf[end] == ' ' && digit <= 9 && allowed.Has(v) {
				out[n] = v
				length = end
				i = end + 1
				continue
			}
		}
		for i < len(buf) && IsSpace(buf[i]) {
			i++
		}
		negative := arith.Truth(i < len(buf) && buf[i] == '-')
		i += int(negative)
		start := i
		var v int64
		if i+8 <= len(buf) {
			first, digits := leadingDigits(binary.LittleEndian.Uint64(buf[i:]))
			v = first
			i += digits
		}
		for ; i < len(buf) && buf[i]-'0' <= 9; i++ {
			v = 10*v + int64(buf[i]-'0')
		}
		v *= 1 - 2*negative
		if i == start || i-start > maxWideDigits {
			break
		}
		if i == len(buf) || !IsSpace(buf[i]) || !allowed.Has(v) { // at the end of buf, more digits may follow
			break
		}
		out[n] = v
		length = i
		i++
	}
	return Result[int64]{Values: out[:n], Length: length}
}
