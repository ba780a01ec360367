package answer

import (
	"encoding/binary"
	"math/bits"
	"strconv"
)

const longestNumber = len("-9223372036854775808")

// appendNumbers appends values with a gap between them. out has room for the longest.
func appendNumbers(out []byte, values []int64, gap string) []byte {
	for i, v := range values {
		switch {
		case i == 0:
		case len(gap) == 1:
			out = append(out, gap[0])
		default:
			out = append(out, gap...)
		}
		if uint64(v) >= 1e8 {
			out = strconv.AppendInt(out, v, 10)
			continue
		}
		// One word is written whatever the length is, so no branch depends on that.
		digits := eightDigits(uint64(v))
		zeros := bits.TrailingZeros64(digits|1<<56) / 8
		binary.LittleEndian.PutUint64(out[len(out):len(out)+8], (digits|0x3030303030303030)>>(8*zeros))
		out = out[:len(out)+8-zeros]
	}
	return out
}

// eightDigits returns the decimal digits of a number below 10^8, one to a byte, with the first in the lowest.
// It halves the number's parts three times, and divides all the parts of a word by one multiplication.
func eightDigits(v uint64) uint64 {
	fours := v/10000 | v%10000<<32
	hundreds := fours * 10486 >> 20 & 0x7f_0000007f
	twos := hundreds | (fours-100*hundreds)<<16
	tens := twos * 103 >> 10 & 0x000f_000f_000f_000f
	return tens | (twos-10*tens)<<8
}
