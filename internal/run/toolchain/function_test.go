package toolchain

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/signature"
	"github.com/hopline/hopline/internal/run/runner"
)

func typeOf(scalar signature.Scalar, depth int) signature.Type {
	return signature.Type{Scalar: scalar, Depth: depth}
}

func functionTask(name string, result signature.Type, parameters ...signature.Parameter) Task {
	task := wholeTask()
	task.Function = &signature.Signature{Name: name, Parameters: parameters, Result: result, Joint: " "}
	return task
}

// coinTask is for int coinChange(int[] c, int n), with coins as its input.
func coinTask() Task {
	return functionTask("coinChange", typeOf(signature.Int, 0),
		signature.Parameter{Name: "c", Type: typeOf(signature.Int, 1)}, signature.Parameter{Name: "n"})
}

const coins = "2\n[1,20]\n300\n"

// everyTypeTask has a parameter of each type, with everyType as its input.
func everyTypeTask(name string, result signature.Type) Task {
	return functionTask(name, result,
		signature.Parameter{Name: "n", Type: typeOf(signature.Long, 0)},
		signature.Parameter{Name: "s", Type: typeOf(signature.String, 0)},
		signature.Parameter{Name: "a", Type: typeOf(signature.Int, 1)},
		signature.Parameter{Name: "g", Type: typeOf(signature.Int, 2)},
		signature.Parameter{Name: "w", Type: typeOf(signature.String, 1)},
		signature.Parameter{Name: "c", Type: typeOf(signature.Char, 2)},
		signature.Parameter{Name: "in", Type: typeOf(signature.Char, 0)},
	)
}

const everyType = `7
-5000000000
"a\"b"
[1,-2,3]
[[4,5],[6,7]]
["x","yzzy"]
[["0","1"],["2","3"]]
"q"
`

// Each is the body of a function that returns a grid of n, s[1], a[1] and g[1][0], and of the length of w[1] and
// c[1][0]. Characters count by their codes. The declaration around it is our own.
func TestEveryTypeReachesAFunctionAndAGridComesBack(t *testing.T) {
	const script = "return [[n, s.charCodeAt(1), a[1]], [g[1][0], w[1].length, c[1][0].charCodeAt(0)]];"
	const rowsInC = "static long long r[2][3], *rows[] = {r[0], r[1]}; r[0][0] = n; r[0][1] = s[1]; r[0][2] = a[1];" +
		"r[1][0] = g[1][0]; r[1][1] = __builtin_strlen(w[1]); r[1][2] = c[1][0];"
	forEach(t, map[string]string{
		"leetCode.py":   "return [[n, ord(s[1]), a[1]], [g[1][0], len(w[1]), ord(c[1][0])]]",
		"leetCode.js":   script,
		"leetCode.ts":   script,
		"solution.cpp":  "return {{n, s[1], a[1]}, {g[1][0], (int) w[1].size(), c[1][0]}};",
		"leetCode.java": "return new long[][] {{n, s.charAt(1), a[1]}, {g[1][0], w[1].length(), c[1][0]}};",
		"leetCode.kt": "return arrayOf(longArrayOf(n, s[1].toLong(), a[1].toLong()), " +
			"longArrayOf(g[1][0].toLong(), w[1].length.toLong(), c[1][0].toLong()))",
		"leetCode.go": "return [][]int64{{n, int64(s[1]), int64(a[1])}, {int64(g[1][0]), int64(len(w[1])), int64(c[1][0])}}",
		"leetCode.rs": "vec![vec![n, s.as_bytes()[1] as i64, a[1] as i64], vec![g[1][0] as i64, w[1].len() as i64, c[1][0] as i64]]",
		"leetCode.cs": "return new[] {new long[] {n, s[1], a[1]}, new long[] {g[1][0], w[1].Length, c[1][0]}};",
		"solution.cs": "return new long[,] {{n, s[1], a[1]}, {g[1, 0], w[1].Length, c[1, 0]}};",
		"leetCode.c": rowsInC + "static int sizes[2]; sizes[0] = aSize; sizes[1] = gColSize[1] + 1;" +
			"*returnSize = gSize; *returnColumnSizes = sizes; return rows;",
		"solution.c": rowsInC + "return a_len == 3 && g_rows == 2 && g_cols == 2 ? rows : NULL;",
	}, func(t *testing.T, name, body string) {
		function, _, _ := strings.Cut(name, ".")
		task := everyTypeTask(function, typeOf(signature.Long, 2))
		task.Confine = true // so that each language is built and run confined at least once
		stub := LanguageOf(name).declare(task.Function)
		stub.body = body
		mustPrint(t, mustBuild(t, task, name, stub.source()), everyType, "-5000000000 34 -2\n6 4 50")
	})
}

func TestDeclarationsAreThoseOfTheSites(t *testing.T) {
	leetCode := coinTask().Function
	programmers := *leetCode
	programmers.Name = "solution"
	for file, want := range map[string]string{
		"a.py":   "def coinChange(self, c: List[int], n: int) -> int | def solution(c, n)",
		"a.cpp":  "int coinChange(vector<int>& c, int n) | int solution(vector<int> c, int n)",
		"a.c":    "int coinChange(int* c, int cSize, int n) | int solution(int c[], size_t c_len, int n)",
		"a.java": "public int coinChange(int[] c, int n) | public int solution(int[] c, int n)",
		"a.js":   "var coinChange = function(c, n) | function solution(c, n)",
		"a.cs":   "public int CoinChange(int[] c, int n) | public int solution(int[] c, int n)",
		"a.rs":   "pub fn coin_change(c: Vec<i32>, n: i32) -> i32 | pub fn solution(c: Vec<i32>, n: i32) -> i32",
		"a.rb":   " | ",
	} {
		l := LanguageOf(file)
		if got := l.Declaration(leetCode) + " | " + l.Declaration(&programmers); got != want {
			t.Errorf("%s: got %s", file, got)
		}
	}
}

func TestStartersBuildAndRun(t *testing.T) {
	skipSlow(t)
	for _, l := range Languages() {
		if l.ID == "swift" {
			continue // it has only a stand-in
		}
		name := "a" + l.Extension()
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			mustPrint(t, mustBuild(t, wholeTask(), name, l.Starter), "1\n", "")
			for want, task := range map[string]Task{
				"false": everyTypeTask("canJump", typeOf(signature.Bool, 0)),
				"":      everyTypeTask("solution", typeOf(signature.String, 1)),
			} {
				if l.HasFunctions() {
					mustPrint(t, mustBuild(t, task, name, l.FunctionStarter(task.Function)), everyType, want)
				}
			}
		})
	}
}

// Each returns the sum of its coins and its amount, as its site would run it.
func TestFunctionsRunAsOnTheirSites(t *testing.T) {
	forEach(t, map[string]string{
		"modules.py": "def coinChange(c, n):\n  print(7)\n" +
			"  return sum(copy.deepcopy(copy(c))) + n + bisect.bisect_left(c, 0) + bisect(c, 0) + len(deque())",
		"dataclass.py": "from __future__ import annotations\nfrom dataclasses import dataclass\n" +
			"@dataclass\nclass A:\n  n: int\ndef solution(c, n): return sum(c) + A(n).n",
		"selftest.py": "def solution(c, n): return sum(c) + n\nif __name__ == '__main__':\n  print(solution([], 1)); exit(1)",
		"queues.js": "var coinChange = function(c, n) { const q = new Queue(c), h = new MinPriorityQueue((e) => -e);\n" +
			"console.log(7); h.enqueue(5).enqueue(n).enqueue(9); return q.dequeue() + q.front() + h.dequeue(); };",
		"old-queues.js": "function coinChange(c, n) { const h = new MaxPriorityQueue(); h.enqueue(n, 2); h.enqueue(999, 1);\n" +
			"return c[0] + c[1] + h.dequeue().element; }",
		"own-queue.js": "class Queue { n = 21 }\nconst coinChange = (c, n) => new Queue().n + n;",
		"export.ts":    "export function coinChange(c: number[], n: number): number { return new Queue<number>(c).front() + 20 + n; }",
		"overload.cpp": "class Solution { int coinChange(int a, int b) { return a + b; } public:\n" +
			"int coinChange(vector<int>& c, int n) { cout << 7; return coinChange(c[0] + c[1], n); } };",
		"macro.cpp": "#include <vector>\n#define int long long\nint link;\n" +
			"int solution(std::vector<int> c, int n) { register int sum = c[0] + c[1]; return sum + n; }",
		"pair.java": "package week1;\nclass Solution { int coinChange(int[] c, int n) { System.out.println(new ArrayList<>());\n" +
			"return new Pair<>(c[0], 0).getKey() + c[1] + n; }\npublic static void main(String[] a) {} }",
		"imports.go": "package leetcode\nimport \"fmt\"\ntype heap []int\nfunc min(a, b int) int { return a }\n" +
			"func coinChange(c []int, n int) int { fmt.Println(7); sort.Ints(c); return c[0] + c[1] + int(math.Abs(-300)) }",
		"imports.kt": "package a\nfun coinChange(c: List<Int>, n: Int): Int { println(7); return LinkedList(c).sum() + abs(-n) }",
		"imports.cs": "namespace A { class Solution { int CoinChange(IList<int> c, int n) { Console.Write(7); return c.Sum() + n; } } }",
		"imports.c":  "int coinChange(int* c, int size, int n) { bool ok = INT_MAX; puts(\"7\"); return ok * c[0] + c[size-1] + n; }",
	}, func(t *testing.T, name, source string) {
		mustPrint(t, mustBuild(t, coinTask(), name, source), coins, "321")
	})
}

func TestProgrammersImportsNothing(t *testing.T) {
	forEach(t, map[string]string{
		"a.py":   "def solution(c, n): return len(deque())",
		"a.js":   "function solution(c, n) { return new Queue().size(); }",
		"a.cpp":  "#include <vector>\nint solution(std::vector<int> c, int n) { return std::deque<int>().size(); }",
		"a.java": "class Solution { int solution(int[] c, int n) { return new ArrayDeque<Integer>().size(); } }",
		"a.go":   "func solution(c []int, n int) int { return list.New().Len() }",
		"a.cs":   "class Solution { int solution(int[] c, int n) { return new Queue<int>().Count; } }",
	}, func(t *testing.T, name, source string) {
		skipSlowFailure(t, name)
		var said string
		program, err := built(t, coinTask(), name, source)
		if failure, ok := errors.AsType[*CompileError](err); ok {
			said = failure.Output
		} else if err == nil {
			said = run(t, program, coins, runner.Fresh).Stderr
		}
		if !regexp.MustCompile(`(?i)deque|queue|list`).MatchString(said) {
			t.Errorf("got %v, %q", err, said)
		}
	})
}

func TestAFunctionsErrorsHaveItsOwnNameAndLines(t *testing.T) {
	forEach(t, map[string]string{
		"a.py":   "class Solution:\n  def coinChange(self, c, n):\n    return n BAD",
		"a.js":   "var coinChange = function(c, n) {\n\n  return n BAD;\n};",
		"a.ts":   "function coinChange(c: number[], n: number) {\n\n  return n BAD;\n};",
		"a.java": "package a;\nclass Solution { int coinChange(int[] c, int n) {\n return n BAD; } }",
		"a.go":   "package a\nfunc coinChange(c []int, n int) int {\n return n BAD }",
		"a.c":    "int coinChange(int* c, int size, int n) {\n\n return n BAD; }",
		"a.cpp":  "int solution(std::vector<int> c, int n) {\n\n return n BAD; }",
		"a.cs":   "class Solution {\nint CoinChange(int[] c, int n) {\n return n BAD; } }",
		"a.rs":   "impl Solution {\nfn coin_change(c: Vec<i32>, n: i32) -> i32 {\n n BAD } }",
	}, func(t *testing.T, name, source string) {
		skipSlowFailure(t, name)
		_, err := built(t, coinTask(), name, source)
		failure, ok := errors.AsType[*CompileError](err)
		place := regexp.MustCompile(fmt.Sprintf(`(^|[\s"])%s(:|\(|", line )3\b`, regexp.QuoteMeta(name)))
		if !ok || !place.MatchString(failure.Output) {
			t.Errorf("got %#v", err)
		}
	})
}

func TestTheHeapOfLeetCodeSorts(t *testing.T) {
	task := functionTask("sorted", typeOf(signature.Int, 1), signature.Parameter{Name: "a", Type: typeOf(signature.Int, 1)})
	program := mustBuild(t, task, "a.js", `function sorted(a) {
		const heap = PriorityQueue.fromArray(a, (x, y) => x - y), deque = new Deque();
		while (!heap.isEmpty()) deque.pushFront(heap.dequeue());
		return a.map(() => deque.popBack()); }`)
	mustPrint(t, program, "1\n[5,3,9,0,3,8,1,7,2,6,4]\n", "0 1 2 3 3 4 5 6 7 8 9")
}
