package toolchain

import "testing"

func TestOnlyTheMarkedPartOfASourceIsJudged(t *testing.T) {
	for source, want := range map[string]string{
		"import driver\n# @lc code=begin\nf\n# @lc code=end\nmain\n": "\n\nf\n\n\n",
		"// @lc code=start\r\nf\r\n// @lc code=end\r\n":              "\nf\r\n\n",
		"f\n# @lc code=end\n": "f\n# @lc code=end\n",
	} {
		if got := string(submitted([]byte(source))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
