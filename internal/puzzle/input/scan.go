package input

import "github.com/hopline/hopline/internal/base/arith"

// A scanned is what a scanner took.
type scanned[T any] struct {
	values     []T
	length     int  // in bytes, up to the end of the last value
	spacesOnly bool // it is known to hold no line end
}

// maxPortableDigits is the most digits that cannot overflow.
const maxPortableDigits = 18

func isSpace(b byte) bool { return b == ' ' || b == '\n' || b == '\r' || b == '\t' }

// scanPortable fills out with the numbers at the start of buf: plain decimals
// in allowed, each followed by ASCII white space.
func scanPortable(buf []byte, out []int64, allowed arith.Range) scanned[int64] {
	n, length := 0, 0
	for i := 0; n < len(out); n++ {
		for i < len(buf) && isSpace(buf[i]) {
			i++
		}
		negative := i < len(buf) && buf[i] == '-'
		if negative {
			i++
		}
		start, v := i, int64(0)
		for ; i < len(buf) && buf[i]-'0' <= 9; i++ {
			v = 10*v + int64(buf[i]-'0')
		}
		if negative {
			v = -v
		}
		if i == start || i-start > maxPortableDigits || i == len(buf) || !isSpace(buf[i]) || !allowed.Has(v) {
			break
		}
		out[n], length = v, i
		i++
	}
	return scanned[int64]{values: out[:n], length: length}
}
