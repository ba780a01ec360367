//go:build !purego

package input

import (
	"sync"

	"golang.org/x/sys/cpu"

	"github.com/hopline/hopline/internal/arith"
	"github.com/hopline/hopline/internal/array"
)

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT

// A shuffle moves up to four numbers into 64-bit lanes, units first. It picks
// from a window of eight bytes and the eight before them.
type shuffle [4][8]byte

// shuffles is indexed by the mask of the window's bytes that end a number.
var shuffles = sync.OnceValue(func() *[256]shuffle {
	table := new([256]shuffle)
	for ends := range table {
		lane := 0
		for at := range 8 {
			if ends>>at&1 == 1 && lane < 4 {
				for i := range table[ends][lane] {
					table[ends][lane][i] = byte(margin + at - 1 - i)
				}
				lane++
			}
		}
	}
	return table
})

// scanVector is scanPortable for unsigned numbers of up to eight digits, from
// buf[pos], which is white space. It works on whole chunks of 32 bytes, and
// stops before one that holds anything else or might not fit in out.
func scanVector(buf []byte, pos int, out []int32) (n, length int, extent arith.Range) {
	if !hasAVX2 || len(buf)-pos < 32 || len(out) < 16 {
		return 0, 0, arith.None
	}
	n, length = scanAVX2(buf[pos-margin:], out, shuffles())
	return n, length, array.Extent(out[:n])
}

// scanAVX2 starts at buf[margin], and counts length from there.
//
//go:noescape
func scanAVX2(buf []byte, out []int32, shuffles *[256]shuffle) (n, length int)
