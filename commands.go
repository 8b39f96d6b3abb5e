package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/adrg/xdg"
	"github.com/alecthomas/kong"

	"spellduel/data/campaign"
	"spellduel/data/duelfile"
	"spellduel/data/recap"
	"spellduel/engine"
	"spellduel/engine/dice"
	"spellduel/engine/view"
)

type commandLine struct {
	Campaign string           `type:"path" placeholder:"FILE" help:"The campaign file, created if it is missing (default: ${campaign})."`
	Version  kong.VersionFlag `help:"Print the version."`

	Window  windowCommand  `cmd:"" default:"1" hidden:""`
	Play    playCommand    `cmd:"" help:"Resolve a duel file and print its log."`
	Import  importCommand  `cmd:"" help:"Add casters from TOML, CSV or stat-block text."`
	Roster  rosterCommand  `cmd:"" help:"List or export the campaign's casters."`
	NPC     npcCommand     `cmd:"" name:"npc" help:"Print a generated caster as TOML."`
	History historyCommand `cmd:"" help:"List the campaign's duels."`
	Export  exportCommand  `cmd:"" help:"Write the recap of a duel in the history."`
}

// console is what a command works with.
type console struct {
	// campaignPath is blank unless --campaign was given.
	campaignPath   string
	stdout, stderr io.Writer
	window         func(campaignPath string) error
}

// run obeys a command line, and gives the exit status.
func run(args []string, stdout, stderr io.Writer, version string, window func(campaignPath string) error) int {
	var line commandLine
	answered := false // by --help or --version
	parser := kong.Must(&line, kong.Name("spellduel"),
		kong.Description("A game master's companion for duels of magic. With no command, it opens the window."),
		kong.Writers(stdout, stderr), kong.Exit(func(int) { answered = true }),
		kong.Vars{"version": "spellduel " + version, "campaign": defaultCampaign()})
	command, err := parser.Parse(args)
	switch {
	case answered:
		return 0
	case err != nil:
		err = fmt.Errorf("%w (see spellduel --help)", err)
	default:
		err = command.Run(console{campaignPath: line.Campaign, stdout: stdout, stderr: stderr, window: window})
	}
	if err != nil {
		fmt.Fprintln(stderr, "spellduel:", strings.ReplaceAll(err.Error(), "\n", " "))
		return 1
	}
	return 0
}

// defaultCampaign is in the user's data folder. Asking for it creates nothing.
func defaultCampaign() string { return filepath.Join(xdg.DataHome, "spellduel", "campaign.spellduel") }

func (c console) open() (*campaign.Campaign, error) {
	return campaign.Open(cmp.Or(c.campaignPath, defaultCampaign()))
}

func (c console) print(content []byte) error {
	_, err := c.stdout.Write(content)
	return err
}

func (c console) json() *json.Encoder {
	encoder := json.NewEncoder(c.stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder
}

type windowCommand struct{}

func (windowCommand) Run(c console) error { return c.window(c.campaignPath) }

type playCommand struct {
	File string `arg:"" help:"The duel, as TOML."`
	JSON bool   `help:"Print the figures as JSON, in place of the log."`
	Save bool   `help:"Also put the duel in the history, and print its id on standard error."`
}

func (p playCommand) Run(c console) error {
	duel, err := duelfile.Play(p.File, dice.Fresh())
	if err == nil && p.Save {
		err = c.save(duel)
	}
	switch {
	case err != nil:
		return err
	case p.JSON && duel.System == engine.PF1:
		return c.json().Encode(duel.FightReport())
	case p.JSON:
		return c.json().Encode(duel.Report())
	default:
		return c.print(recap.Log(duel.View(view.GM)))
	}
}

func (c console) save(duel duelfile.Duel) error {
	book, err := c.open()
	if err != nil {
		return err
	}
	defer book.Close()
	id, err := duel.Save(book)
	if err != nil {
		return fmt.Errorf("%s: %w", book.Path(), err)
	}
	_, err = fmt.Fprintln(c.stderr, id)
	return err
}

type historyCommand struct {
	JSON bool `help:"Print the list as JSON."`
}

type historyEntry struct {
	ID campaign.DuelID `json:"id"`
	engine.Summary
	Result  string    `json:"result"`
	Started time.Time `json:"started"`
	Played  time.Time `json:"played"`
}

func (h historyCommand) Run(c console) error {
	book, err := c.open()
	if err != nil {
		return err
	}
	defer book.Close()
	duels, err := book.History()
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", book.Path(), err)
	case h.JSON:
		entries := []historyEntry{}
		for _, d := range duels {
			entries = append(entries, historyEntry{d.ID, d.Summary, d.Result(), d.Started, d.Played})
		}
		return c.json().Encode(entries)
	case len(duels) == 0:
		return c.print([]byte("No duels yet. Run one in the window, or with: spellduel play FILE --save\n"))
	}
	table := tabwriter.NewWriter(c.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tPlayed\tDuel\tResult")
	for _, d := range duels {
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\n", d.ID, d.Played.Format(time.DateOnly), d.Title, d.Result())
	}
	return table.Flush()
}

type exportCommand struct {
	ID     campaign.DuelID `arg:"" help:"The duel's id, as history lists it."`
	Format recap.Format    `required:"" help:"The kind of file: md."`
	For    view.Audience   `default:"players" help:"Who will read it: players or gm."`
	Output string          `short:"o" type:"path" placeholder:"FILE" help:"Write it to a file, in place of printing it."`
}

func (e exportCommand) Run(c console) error {
	book, err := c.open()
	if err != nil {
		return err
	}
	defer book.Close()
	duel, err := book.View(e.ID, e.For)
	if err != nil {
		return fmt.Errorf("%s: %w", book.Path(), err)
	}
	content, err := recap.Render(duel, e.Format)
	switch {
	case err != nil:
		return err
	case e.Output == "":
		return c.print(content)
	default:
		return recap.Save(e.Output, content, book.Path())
	}
}
