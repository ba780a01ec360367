package process

import (
	"io"
	"os"
	"testing"
	"time"

	"github.com/hopline/hopline/internal/testkit/needs"
)

// Each script ends just as its child leaves the group, so that we look while the child is changing.
// The children hold a pipe open, and so the end of the pipe shows that all have gone.
func TestAChildInASessionOfItsOwnIsEnded(t *testing.T) {
	needs.Program(t, "setsid")
	const leave = `exec 3<&0 2>/dev/null; mkfifo up; setsid sh -c "$0" >up & read line <up`
	for name, child := range map[string]string{
		"in the midst of exec": `echo; exec env env env env env env env env sleep 60`,
		"forking and ending":   `hop() { [ $1 = 0 ] && exec sleep 60; hop $(($1 - 1)) & }; echo; hop 20`,
	} {
		t.Run(name, func(t *testing.T) {
			gone, held, err := os.Pipe()
			if err != nil {
				t.Fatal(err)
			}
			defer gone.Close()
			for range 50 {
				spec := Spec{Argv: []string{"/bin/sh", "-c", leave, child}, Dir: t.TempDir(), Stdin: held, Time: time.Hour}
				if _, err := Run(t.Context(), spec); err != nil {
					t.Fatal(err)
				}
			}
			held.Close()
			gone.SetReadDeadline(time.Now().Add(30 * time.Second))
			if _, err := io.ReadAll(gone); err != nil {
				t.Errorf("a child is still there: %v", err)
			}
		})
	}
}
