package cli

import "testing"

func TestASuggestedInputIsNotTakenForAFile(t *testing.T) {
	for input, want := range map[string]string{
		"5 -17\n":      "5 -17",
		"1 2\n#.\n":    shellWord("1 2 #."),
		"..\n#.\n.#\n": ".. " + shellWord("#. .#"),
		"hit\n":        `hit " "`,
	} {
		if got := inputArgument(input); got != want {
			t.Errorf("%q: got %s, want %s", input, got, want)
		}
	}
}
