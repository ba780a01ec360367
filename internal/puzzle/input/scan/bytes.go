package scan

import (
	"math/bits"
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/arith"
)

// A ByteSet scans rows of characters. It gives each member a bit, in increasing order,
// so that one pass over a row both checks it and finds its extent.
type ByteSet struct {
	bitOf   [256]uint64
	members []byte // by bit
}

const (
	maxMembers = 63
	notMember  = 1 << maxMembers
)

// NewByteSet returns the set of the ASCII characters in s, or of the least 63 of them.
func NewByteSet(s string) *ByteSet {
	set := &ByteSet{}
	for b := range set.bitOf {
		set.bitOf[b] = notMember
		if b < unicode.MaxASCII && len(set.members) < maxMembers && strings.IndexByte(s, byte(b)) >= 0 {
			set.bitOf[b] = 1 << len(set.members)
			set.members = append(set.members, byte(b))
		}
	}
	return set
}

// Prefix returns the longest start of text, up to most bytes, that is all in the set,
// with its least and greatest byte.
func (s *ByteSet) Prefix(text []byte, most int64) ([]byte, arith.Range) {
	text = text[:min(int64(len(text)), most)]
	var seen uint64
	n := 0
	for ; n+8 <= len(text); n += 8 {
		b := (*[8]byte)(text[n:])
		eight := s.bitOf[b[0]] | s.bitOf[b[1]] | s.bitOf[b[2]] | s.bitOf[b[3]] |
			s.bitOf[b[4]] | s.bitOf[b[5]] | s.bitOf[b[6]] | s.bitOf[b[7]]
		if eight >= notMember {
			break
		}
		seen |= eight
	}
	for ; n < len(text) && s.bitOf[text[n]] != notMember; n++ {
		seen |= s.bitOf[text[n]]
	}
	if n == 0 {
		return nil, arith.None
	}
	least := s.members[bits.TrailingZeros64(seen)]
	greatest := s.members[bits.Len64(seen)-1]
	return text[:n], arith.Range{Lo: int64(least), Hi: int64(greatest)}
}
