//go:build linux && !ci

package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"spellduel/data/campaign"
)

// windowCampaign, when set, makes the test binary the app itself, so that no second build is needed.
const windowCampaign = "SPELLDUEL_TEST_WINDOW"

func TestMain(m *testing.M) {
	if path := os.Getenv(windowCampaign); path != "" {
		os.Exit(run([]string{"--campaign", path}, os.Stdout, os.Stderr, "test", openWindow))
	}
	os.Exit(m.Run())
}

// desktop is the real window on a display of its own.
type desktop struct {
	*testing.T
	env      []string
	campaign *campaign.Campaign
}

func (d desktop) start(command *exec.Cmd) {
	d.Helper()
	command.Env = append(d.env, command.Env...)
	if err := command.Start(); err != nil {
		d.Fatalf("%v; `make test` installs what the tests need", err)
	}
	d.Cleanup(func() {
		_ = command.Process.Signal(os.Interrupt)
		_ = command.Wait()
	})
}

func newDesktop(t *testing.T) desktop {
	home := t.TempDir()
	d := desktop{T: t, env: append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home, "XDG_STATE_HOME="+home, "WAYLAND_DISPLAY=")}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x700x24")
	said, err := server.StdoutPipe()
	d.must(err)
	d.start(server)
	display, err := bufio.NewReader(said).ReadString('\n')
	d.must(err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(display))

	d.campaign, err = campaign.Open(filepath.Join(home, "test.spellduel"))
	d.must(err)
	t.Cleanup(func() { _ = d.campaign.Close() })
	app := exec.Command(os.Args[0])
	app.Env = []string{windowCampaign + "=" + d.campaign.Path()}
	d.start(app)
	d.xdotool("search", "--sync", "--onlyvisible", "--name", "Spellduel", "windowfocus", "--sync")
	return d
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

func (d desktop) press(keys string) {
	d.xdotool(append([]string{"key", "--delay", "60"}, strings.Fields(keys)...)...)
}

// await waits for the first duel's pools to be saved so.
func (d desktop) await(first, second int) {
	d.Helper()
	var pools []int
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if duel, err := d.campaign.Spellduel(1); err == nil {
			if pools = []int{duel.State().Duelists[0].Pool, duel.State().Duelists[1].Pool}; pools[0] == first && pools[1] == second {
				return
			}
		}
	}
	d.Fatalf("the pools are %v, not %d and %d", pools, first, second)
}

func TestARoundByKeyboardInTheRealWindow(t *testing.T) {
	d := newDesktop(t)
	d.press("Return Return Return")
	d.await(30, 22)
	// Attack 10 and Brace 4, against Attack 3 and Brace 10; then the dice, 16 and 2.
	d.press("1 0 Tab 4 Return 3 Tab 1 0 KP_Enter 1 6 Return 2 Return")
	d.await(16, 8)
	d.press("ctrl+z")
	d.await(30, 22)
	d.press("ctrl+y")
	d.await(16, 8)
}
