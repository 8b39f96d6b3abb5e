//go:build linux && !ci

package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// desktop is a display and a home folder of a test's own.
type desktop struct {
	testing.TB
	home string
	env  []string
}

func newDesktop(tb testing.TB) desktop {
	home := tb.TempDir()
	d := desktop{tb, home, append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home, "XDG_STATE_HOME="+home, "WAYLAND_DISPLAY=")}
	said, _ := d.start(exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x700x24"))
	display, err := said.ReadString('\n')
	d.must(err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(display))
	return d
}

// start runs a program until it is stopped, or the test ends.
func (d desktop) start(command *exec.Cmd) (said *bufio.Reader, stop func()) {
	d.Helper()
	command.Env = append(command.Env, d.env...)
	output, err := command.StdoutPipe()
	d.must(err)
	if err := command.Start(); err != nil {
		d.Fatalf("%v; `make test` and `make bench` install what they need", err)
	}
	stop = func() {
		_ = command.Process.Signal(os.Interrupt)
		_ = command.Wait()
	}
	d.Cleanup(stop)
	return bufio.NewReader(output), stop
}

func (d desktop) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d desktop) xdotool(args ...string) {
	d.Helper()
	patience, cancel := context.WithTimeout(d.Context(), time.Minute)
	defer cancel()
	command := exec.CommandContext(patience, "xdotool", args...)
	command.Env = d.env
	if said, err := command.CombinedOutput(); err != nil {
		d.Fatalf("xdotool %v: %v: %s", args, err, said)
	}
}

func (d desktop) focus(title string) {
	d.Helper()
	d.xdotool("search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync")
}

func (d desktop) press(keys string) {
	d.Helper()
	d.xdotool(append([]string{"key", "--delay", "60"}, strings.Fields(keys)...)...)
}
