package input

import "github.com/hopline/hopline/internal/arith"

// maxPortableDigits is the most digits that cannot overflow.
const maxPortableDigits = 18

func isSpace(b byte) bool { return b == ' ' || b == '\n' || b == '\r' || b == '\t' }

// scanPortable fills out with the numbers at the start of buf: plain decimals
// in allowed, each followed by ASCII white space. It returns how many, and the
// bytes up to the end of the last.
func scanPortable(buf []byte, out []int64, allowed arith.Range) (n, length int) {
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
	return n, length
}
