package toolchain

import (
	"fmt"
	"time"
)

func ruby() *Language {
	return &Language{
		ID: "ruby", Name: "Ruby", extensions: []string{".rb"}, interpreters: []string{"ruby"}, lineComment: "#",
		allowance: allowance{timeFactor: 3, extraTime: 2 * time.Second, extraMemory: 512 << 20},
		build:     buildRuby, isWhole: isWholeRuby,
		Starter: "words = $stdin.read.split\n",
	}
}

func isWholeRuby(s source) bool {
	return s.mentions("gets", "STDIN", "stdin", "ARGF", "$<", "readline")
}

func buildRuby(b *builder) error {
	ruby, err := b.findInterpreter([]string{"ruby"}, "-rrbconfig", "-e", "puts RbConfig.ruby")
	if err != nil {
		return err
	}
	// Ruby has a stack of its own, which holds about ten thousand calls unless it is told otherwise.
	b.env = append(b.env, fmt.Sprint("RUBY_THREAD_VM_STACK_SIZE=", min(b.task.Limits.Memory, 256<<20)))
	source := b.saveSource("program.rb", b.text)
	b.argv = []string{ruby, "-EUTF-8", source}
	return b.compile(ruby, "-c", source)
}
