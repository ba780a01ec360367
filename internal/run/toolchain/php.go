package toolchain

import (
	"slices"
	"time"
)

func php() *Language {
	return &Language{
		ID: "php", Name: "PHP", extensions: []string{".php"}, interpreters: []string{"php"}, lineComment: "//",
		allowance: allowance{timeFactor: 3, extraTime: 2 * time.Second, extraMemory: 512 << 20},
		build:     buildPHP, isWhole: isWholePHP,
		trivial: "<?php\n",
		Starter: "<?php\n$words = preg_split('/\\s+/', trim(stream_get_contents(STDIN)));\n",
	}
}

func isWholePHP(s source) bool { return s.mentions("STDIN", "stdin", "readline") }

func buildPHP(b *builder) error {
	php, err := b.findInterpreter([]string{"php"}, "-r", `echo "\n", PHP_BINARY;`)
	if err != nil {
		return err
	}
	// Whatever php.ini says, memory is ours to limit, a warning is no output, and <? opens code.
	command := []string{
		php, "-d", "memory_limit=-1", "-d", "display_errors=stderr", "-d", "log_errors=0", "-d", "short_open_tag=1",
	}
	source := b.saveSource("program.php", b.text)
	b.argv = slices.Concat(command, []string{source})
	return b.compile(append(command, "-l", source)...)
}
