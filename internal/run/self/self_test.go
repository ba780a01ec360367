package self

import (
	"errors"
	"os/exec"
	"strings"
	"testing"
)

const complainer Role = "(hop-test)"

func init() {
	complainer.Play(func(args []string) error { return errors.New(strings.Join(args, "+")) })
}

func TestARoleGetsItsArgumentsAndReportsItsError(t *testing.T) {
	argv := complainer.Argv("a b", "-c")
	said, err := exec.Command(argv[0], argv[1:]...).CombinedOutput()
	if err == nil || string(said) != "(hop-test): a b+-c\n" {
		t.Errorf("got %q, %v", said, err)
	}
}
