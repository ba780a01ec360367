//go:build !purego

package scan

import (
	"sync"

	"golang.org/x/sys/cpu"
)

// The vector scanner takes 32 bytes at a time. One comparison marks the digits, and shifts
// of that mask give the ends of the numbers. A table then turns each eight bits of ends into
// a shuffle that puts every number in a lane of its own, where multiply-adds convert them all.
const (
	chunkSize   = 32
	mostInChunk = chunkSize / 2
)

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT

// A shuffle moves up to four numbers into lanes, units first. It picks from a
// window of eight bytes and the eight before them. The tables are indexed by
// the mask of the window's bytes that end a number.
type shuffleTables struct {
	long  [256][4][8]byte // for numbers of up to eight digits
	short [256][4][4]byte // and of up to four
}

var shuffles = sync.OnceValue(func() *shuffleTables {
	tables := new(shuffleTables)
	for ends := range 256 {
		lane := 0
		for at := range 8 {
			if ends>>at&1 == 1 && lane < 4 {
				digits := &tables.long[ends][lane]
				for i := range digits {
					digits[i] = byte(Margin + at - 1 - i)
				}
				tables.short[ends][lane] = [4]byte(digits[:])
				lane++
			}
		}
	}
	return tables
})

// scanVector is Narrow for numbers of up to eight digits. It stops before a chunk that holds
// anything else or might not fit in out. Values is nil only if it did not run.
func scanVector(buf []byte, pos int, out []int32) Result[int32] {
	if !hasAVX2 || len(buf)-pos < chunkSize || len(out) < mostInChunk {
		return Result[int32]{}
	}
	n, length, spacesOnly := scanAVX2(buf[pos-Margin:], out, shuffles())
	return Result[int32]{Values: out[:n], Length: length, SpacesOnly: spacesOnly}
}

// scanAVX2 starts at buf[Margin], and counts length from there.
//
//go:noescape
func scanAVX2(buf []byte, out []int32, shuffles *shuffleTables) (n, length int, spacesOnly bool)
