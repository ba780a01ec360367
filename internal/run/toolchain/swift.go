package toolchain

import (
	"runtime"
	"strings"
)

func swift() *Language {
	return &Language{
		ID: "swift", Name: "Swift", extensions: []string{".swift"}, interpreters: []string{"swift"}, lineComment: "//",
		allowance: allowance{extraMemory: 512 << 20},
		build:     buildSwift, isWhole: isWholeSwift,
		Starter: "let words = readLine()!.split(separator: \" \")\n",
	}
}

func isWholeSwift(s source) bool {
	return s.mentions("readLine", "FileHandle", "stdin", "getchar", "scanf")
}

func buildSwift(b *builder) error {
	swiftc, err := b.find("swiftc")
	if err != nil {
		return err
	}
	b.saveSource("main.swift", b.text) // only a file of this name may have statements at its top level
	command := []string{swiftc, "-O", "-D", "ONLINE_JUDGE", "-o", b.runNatively(), "main.swift"}
	if b.has("@", "main") {
		command = append(command, "-parse-as-library")
	}
	if b.task.Confine { // the usual cache is shared
		command = append(command, "-module-cache-path", "modules")
	}
	if runtime.GOOS == "darwin" {
		option, size, _ := strings.Cut(b.stackOption(), ",")
		command = append(command, "-Xlinker", option, "-Xlinker", size)
	}
	return b.compile(command...)
}
