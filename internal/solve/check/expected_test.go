package check

import "testing"

func TestTokensSaysWhereAnOutputFirstDiffers(t *testing.T) {
	for output, want := range map[string]string{
		" 1 2\r\n3": "",
		"1\n2 4":    `expected "3" as value 2 of line 2, found "4"`,
		"1 2":       `the output ends where "3" should come`,
		"1 2 3 3":   `the output goes on after the answer, with "3"`,
	} {
		got := ""
		if wrong := Tokens("1\n2 3\n", output); wrong != nil {
			got = wrong.String()
		}
		if got != want {
			t.Errorf("%q: got %s", output, got)
		}
	}
}
