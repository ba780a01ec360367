package browsertest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/testkit/needs"
)

type fields = map[string]any

// A firefox is driven by Marionette, its own form of WebDriver, which needs no second program.
// Each message is a length, a colon and JSON.
type firefox struct {
	*testing.T
	connection net.Conn
	replies    *bufio.Reader
}

// Firefox writes the port that it has picked to the profile. With no names to look up, it stays on this computer.
const preferences = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
`

func openFirefox(t *testing.T) *browser {
	program := needs.Program(t, "firefox-esr", "firefox")
	b := build(t)
	profile := filepath.Join(shared, "firefox")
	os.Mkdir(profile, 0o777)
	os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o666)
	cmd := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	cmd.Env = append(os.Environ(), "HOME="+profile)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if b.fox != nil {
			b.fox.send("Marionette:Quit", fields{})
		}
		cmd.Process.Kill()
		cmd.Wait()
	})
	b.until(func() (string, bool) {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err != nil {
			return err.Error(), false
		}
		connection, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		if err != nil {
			return err.Error(), false
		}
		b.fox = &firefox{t, connection, bufio.NewReader(connection)}
		return "", true
	})
	b.fox.receive() // its greeting
	b.fox.must("WebDriver:NewSession", fields{})
	b.fox.must("WebDriver:SetWindowRect", fields{"width": laptop[0], "height": laptop[1] + 100})
	return b
}

func (f *firefox) receive() (message []byte, err error) {
	var length int
	if _, err := fmt.Fscanf(f.replies, "%d:", &length); err != nil {
		return nil, err
	}
	message = make([]byte, length)
	_, err = io.ReadFull(f.replies, message)
	return message, err
}

// send returns the value of a command's result.
func (f *firefox) send(command string, parameters fields) (any, error) {
	request, _ := json.Marshal([]any{0, 1, command, parameters})
	fmt.Fprintf(f.connection, "%d:%s", len(request), request)
	message, err := f.receive()
	if err != nil {
		return nil, err
	}
	var reply [4]any // its kind, its number, an error and a result
	if err := json.Unmarshal(message, &reply); err != nil || reply[2] != nil {
		return nil, fmt.Errorf("%s: %.300s", command, message)
	}
	result, _ := reply[3].(fields)
	return result["value"], nil
}

func (f *firefox) must(command string, parameters fields) any {
	f.Helper()
	value, err := f.send(command, parameters)
	if err != nil {
		f.Fatal(err)
	}
	return value
}

func (f *firefox) value(script string) string {
	value, err := f.send("WebDriver:ExecuteScript", fields{"script": "return String(" + script + ")", "args": []any{}})
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(value)
}

func (f *firefox) click(selector string) {
	f.Helper()
	for _, id := range f.must("WebDriver:FindElement", fields{"using": "css selector", "value": selector}).(fields) {
		f.must("WebDriver:ElementClick", fields{"id": id})
	}
}

// keys types a text, with Ctrl held if asked.
func (f *firefox) keys(text string, withCtrl bool) {
	const ctrl, enter = "\ue009", "\ue007"
	var actions []fields
	for key := range strings.SplitSeq(strings.ReplaceAll(text, "\r", enter), "") {
		actions = append(actions, fields{"type": "keyDown", "value": key}, fields{"type": "keyUp", "value": key})
	}
	if withCtrl {
		actions = slices.Insert(actions, 0, fields{"type": "keyDown", "value": ctrl})
		actions = append(actions, fields{"type": "keyUp", "value": ctrl})
	}
	f.must("WebDriver:PerformActions", fields{"actions": []fields{{"type": "key", "id": "keys", "actions": actions}}})
}
