package web

import (
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// placePattern finds FILE:LINE, and the forms of Python, C# and PHP. Its groups are the file and the line.
var placePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`([^\s"'(/\\]+\.[a-z+]+)(?::|", line |\(|:line | on line )(\d+)`)
})

// faultyLine returns the line of a source that a compiler's messages or a crash's trace blames, or 0.
func faultyLine(messages, source string) (line int) {
	isInnermostLast := path.Ext(source) == ".py"
	for message := range strings.Lines(messages) {
		place := placePattern().FindStringSubmatch(message)
		isAside := strings.Contains(message, "warning") || strings.Contains(message, "note:")
		if place == nil || isAside || !isSourceIn(message, place[1], source) {
			continue
		}
		line, _ = strconv.Atoi(place[2]) // 0 if it is absurd
		if !isInnermostLast {
			break
		}
	}
	return line
}

// isSourceIn reports whether a file that a message names is the user's own.
func isSourceIn(message, file, source string) bool {
	name := path.Base(source)
	if strings.Contains(message, name) && strings.HasSuffix(name, file) { // file stops at a space
		return true
	}
	// Java's file is named after its class. The library's frames name their module, as in java.base/java.util.
	isLibrary := strings.Contains(message, "at java.") || strings.Contains(message, "at jdk.")
	isHarness := strings.HasPrefix(file, "Hop")
	return path.Ext(source) == ".java" && path.Ext(file) == ".java" && !isLibrary && !isHarness
}
