package scan

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// eachByte has a 1 in each byte of a word.
const eachByte = 0x0101010101010101

// scanWords is Narrow in plain Go, for numbers of up to seven digits. It finds the ends of
// the numbers in 64 bytes with a few operations on each word, and converts each number from
// the word that ends with it. No branch depends on a number's length.
func scanWords(buf []byte, pos int, out []int32) Result[int32] {
	const chunk = 64
	n := 0
	end := pos            // of the last number taken
	var afterDigit uint64 // 1 if the previous chunk ends with a digit
	var lineEnds uint64   // not 0 if there may be one
	for at := pos; at+chunk <= len(buf) && n+chunk/2 <= len(out); at += chunk {
		text := (*[Margin + chunk]byte)(buf[at-Margin:])
		digits, others := classify((*[chunk]byte)(text[Margin:]))
		if others != 0 && !onlyWhiteSpace(text[Margin:], others) {
			break
		}
		lineEnds |= others
		ends := (digits<<1 | afterDigit) &^ digits // the byte after each number
		if ends != 0 {
			count, fit := convert((*[chunk / 2]int32)(out[n:]), text, ends)
			if !fit {
				break
			}
			n += count
			end = at + bits.Len64(ends) - 1
		}
		afterDigit = digits >> 63
	}
	if n == 0 {
		return Result[int32]{}
	}
	return Result[int32]{Values: out[:n], Length: end - pos, SpacesOnly: lineEnds == 0}
}

// classify returns a bit for each byte that is a digit, and for each that is neither
// a digit nor a space.
func classify(text *[64]byte) (digits, others uint64) {
	const high = 0x80 * eachByte
	const toBits = 0x0002040810204081 // gathers the high bits of the bytes in the top byte

	// First suppose that there are only digits and spaces, which one bit tells apart.
	var odd uint64 // has a high bit set if that is wrong
	for i := 0; i < len(text); i += 8 {
		word := binary.LittleEndian.Uint64(text[i:])
		isDigit := word >> 4 & eachByte
		digits = digits>>8 | (isDigit<<7)*toBits&(0xff<<56)
		// What remains of a space is 0, and of a digit its value.
		rest := word ^ 0x20*eachByte ^ isDigit<<4
		odd |= rest | (rest + 0x7f*eachByte - 9*isDigit)
	}
	if odd&high == 0 {
		return digits, 0
	}

	// Otherwise compare every byte.
	digits = 0
	for i := 0; i < len(text); i += 8 {
		word := binary.LittleEndian.Uint64(text[i:])
		above := func(w uint64, most uint64) uint64 { return (w | (w&^high + (0x7f-most)*eachByte)) & high }
		notDigit := above(word^'0'*eachByte, 9)
		notSpace := above(word^' '*eachByte, 0)
		digits = digits>>8 | (notDigit^high)*toBits&(0xff<<56)
		others = others>>8 | (notDigit&notSpace)*toBits&(0xff<<56)
	}
	return digits, others
}

// onlyWhiteSpace reports whether each byte that has a bit in which is white space.
func onlyWhiteSpace(text []byte, which uint64) bool {
	for ; which != 0; which &= which - 1 {
		if !IsSpace(text[bits.TrailingZeros64(which)]) {
			return false
		}
	}
	return true
}

// convert reads the number before each end, and reports whether all have under eight digits.
func convert(out *[32]int32, text *[Margin + 64]byte, ends uint64) (count int, fit bool) {
	var fullWords uint64
	for ; ends != 0; ends &= ends - 1 {
		word := binary.LittleEndian.Uint64(text[bits.TrailingZeros64(ends)%64:])
		gaps := ^word & (0x10 * eachByte) // no white space has the bit that all digits have
		fullWords |= gaps - 1             // sets the top bit only if there is no gap
		// Keep the digits after the last gap.
		v := word & (0x0f * eachByte) & (math.MaxUint64 << (uint(bits.Len64(gaps|1)) % 64))
		out[count%32] = int32(joinDigits(v))
		count++
	}
	return count, fullWords>>63 == 0
}

// joinDigits returns the number that has a digit's value in each byte. It joins them in twos, in fours, and all eight.
func joinDigits(v uint64) uint64 {
	v = v * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	v = v * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return v * (10000<<32 + 1) >> 32
}

// leadingDigits returns the number that a word of text starts with, and its length, with no branch on that.
func leadingDigits(word uint64) (value int64, length int) {
	values := word ^ '0'*eachByte
	notDigits := (values | (values + (0x7f-9)*eachByte)) & (0x80 * eachByte) // a carry spoils only later bytes
	length = bits.TrailingZeros64(notDigits) / 8
	return int64(joinDigits(values << (64 - 8*uint(length)))), length
}
