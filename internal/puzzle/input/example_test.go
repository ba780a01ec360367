package input_test

import (
	"context"
	"fmt"
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/input"
)

func ExampleReader() {
	text := "Sample Input 1\nn = 3\n[10, 20, 300]\n"
	r := input.NewReader(strings.NewReader(text), limit.NewMeter(context.Background(), limit.Budget{}), input.Options{})

	n, err := r.Value(input.Field{Name: "n", Bounds: arith.Range{Lo: 1, Hi: 9}})
	fmt.Println(n, err)

	_, err = r.Array(input.Field{Name: "a", Bounds: arith.Range{Lo: 0, Hi: 99}}, arith.Box{{Lo: 1, Hi: n}})
	fmt.Println(err)
	// Output:
	// 3 <nil>
	// input line 3, column 10: a[3] is 300, above its greatest value 99 (outside 0..99)
	//     line 1 was skipped as a heading: "Sample Input 1"
}
