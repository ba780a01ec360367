package toolchain

import (
	"strings"

	"github.com/hopline/hopline/internal/base/charset"
)

// submitted returns what an editor's plug-in would send to LeetCode: the lines between its marks. Around
// them, leetgo keeps a driver that needs its own library. Those lines are left empty, so that messages
// keep their line numbers. A source without both marks is returned as it is.
func submitted(source []byte) []byte {
	var out strings.Builder
	isInside, isClosed := false, false
	for line := range strings.Lines(charset.Decode(source)) {
		switch strings.Trim(line, "#/ \t\r\n") {
		case "@lc code=begin", "@lc code=start":
			isInside = true
			line = "\n"
		case "@lc code=end":
			isClosed = isClosed || isInside
			isInside = false
		}
		if !isInside {
			line = "\n"
		}
		out.WriteString(line)
	}
	if !isClosed {
		return source
	}
	return []byte(out.String())
}
