//go:build !purego

package input

import (
	"sync"

	"golang.org/x/sys/cpu"
)

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT

// A shuffle moves up to four numbers into lanes, units first. It picks from a
// window of eight bytes and the eight before them. The tables are indexed by
// the mask of the window's bytes that end a number.
type shuffleTables struct {
	long  [256][4][8]byte
	short [256][4][4]byte
}

var shuffles = sync.OnceValue(func() *shuffleTables {
	tables := new(shuffleTables)
	for ends := range 256 {
		lane := 0
		for at := range 8 {
			if ends>>at&1 == 1 && lane < 4 {
				digits := &tables.long[ends][lane]
				for i := range digits {
					digits[i] = byte(margin + at - 1 - i)
				}
				tables.short[ends][lane] = [4]byte(digits[:])
				lane++
			}
		}
	}
	return tables
})

// scanVector is scanPortable for unsigned numbers of up to eight digits, from
// buf[pos], which is white space. It works on whole chunks of 32 bytes, and
// stops before one that holds anything else or might not fit in out.
func scanVector(buf []byte, pos int, out []int32) (b scanned[int32]) {
	if hasAVX2 && len(buf)-pos >= 32 && len(out) >= 16 {
		var n int
		n, b.length, b.spacesOnly = scanAVX2(buf[pos-margin:], out, shuffles())
		b.values = out[:n]
	}
	return b
}

// scanAVX2 starts at buf[margin], and counts length from there.
//
//go:noescape
func scanAVX2(buf []byte, out []int32, shuffles *shuffleTables) (n, length int, spacesOnly bool)
