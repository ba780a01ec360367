package cli

import (
	"io"
	"testing"
	"testing/synctest"
	"time"
)

// typist returns a terminal that gives each line after its pause, and then blocks
// until the test ends. The pauses are on the test's own clock.
func typist(t *testing.T, pauses []time.Duration, lines ...string) io.Reader {
	reader, writer := io.Pipe()
	go func() {
		for i, line := range lines {
			time.Sleep(pauses[i])
			io.WriteString(writer, line)
		}
	}()
	t.Cleanup(func() { writer.Close() })
	return reader
}

func TestAKeyboardWaitsForASlowTypistUntilItIsHurried(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		keys := newKeyboard(typist(t, []time.Duration{time.Hour, time.Hour, pasteGap / 2}, "3\n", "1 1 0\n", "rest\n"))
		typed := make([]byte, len("3\n1 1 0\n"))
		if _, err := io.ReadFull(keys, typed); err != nil || string(typed) != "3\n1 1 0\n" {
			t.Fatalf("got %q, %v", typed, err)
		}
		keys.hurry()
		if rest, err := io.ReadAll(keys); err != nil || string(rest) != "rest\n" {
			t.Errorf("the rest of the paste is %q, %v", rest, err)
		}
	})
}

func TestDrainingTakesAWholePasteAndNoMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		keys := newKeyboard(typist(t, []time.Duration{0, pasteGap / 2, pasteGap / 2}, "a\n", "b\n", "c\n"))
		began := time.Now()
		keys.drain()
		if waited := time.Since(began); waited != 2*pasteGap {
			t.Errorf("waited %v", waited)
		}
	})
}
