package gui

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"spellduel/data/campaign"
	"spellduel/engine"
	"spellduel/gui/kit"
)

const momentLayout = "2 Jan 2006, 15:04"

// askForFile asks where a new campaign file should go.
func (a *App) askForFile(title, about, confirm, name string, use func(path string) error) {
	destination := kit.NewDestination(a.host, nil)
	destination.Name(name + campaign.Extension)
	a.host.Open(&kit.Dialog{
		Title: title, Confirm: confirm, Width: 720, Content: kit.Column(kit.Hint(about), destination.Container),
		OnConfirm: func() error {
			path, err := destination.Path()
			if err != nil {
				return err
			}
			if filepath.Ext(path) == "" {
				path += campaign.Extension
			}
			return use(path)
		},
	})
}

func (a *App) askToCreate() {
	a.askForFile("A new campaign", "A campaign is one file, with its own roster, history and calendar.", "Create", "New campaign",
		func(path string) error { return a.adopt(campaign.Create(path)) })
}

// askToOpen takes a path, typed, browsed for, or picked from the recent ones.
func (a *App) askToOpen() {
	path, recent := kit.NewField("The campaign file", "", nil), kit.Spaced(4)
	dialog := &kit.Dialog{Title: "Open a campaign", Confirm: "Open", Width: 720}
	open := func(path string) error {
		err := a.openExisting(path)
		if backup, found := campaign.LatestGood(path); err != nil && found {
			kit.Fill(recent, kit.Row(kit.Primary("Open its backup of "+backup.Made.Format(momentLayout), func() {
				dialog.Close()
				a.host.Failed(a.revive(path, backup))
			})))
		}
		return err
	}
	for _, file := range a.prefs.Recent {
		if c := a.Campaign(); c == nil || c.Path() != file {
			recent.Add(kit.Strip(kit.Sunken, kit.Row(kit.Grow(kit.Spaced(0, kit.Line(campaignName(file)).Bold(), kit.Hint(file).Lines(1))), kit.NewButton("Open this", func() {
				path.Put(file)
				a.host.Confirm()
			}))))
		}
	}
	browse := kit.NewButton("Browse…", func() { a.host.ChooseFile(filepath.Dir(a.paths.DefaultCampaign), path.Put) })
	dialog.Content = kit.Column(kit.Row(kit.Grow(path), browse), recent)
	dialog.OnConfirm = func() error {
		if strings.TrimSpace(path.Text) == "" {
			return errors.New("type the campaign file's path, or browse for it")
		}
		return open(strings.Trim(path.Text, ` "`))
	}
	a.host.Open(dialog)
}

func (w *Window) saveCopy() {
	w.askForFile("Save a copy", "The copy is a whole campaign. You go on working in this one.", "Save", campaignName(w.campaign.Path())+" copy", func(path string) error {
		err := w.campaign.SaveCopy(path)
		if err == nil {
			w.host.Tell("Saved a copy as " + path)
		}
		return err
	})
}

// remedies are the buttons beside a warning that something was not saved.
func (a *App) remedies(cause error) []kit.Object {
	if errors.Is(cause, campaign.ErrChanged) {
		return []kit.Object{kit.NewButton("Load that version", a.reload)}
	}
	return []kit.Object{kit.NewButton("Try again", a.flush), kit.NewButton("Save a copy elsewhere…", func() {
		c := a.open.campaign
		a.askForFile("Save a copy elsewhere", "Choose a folder on a disk with room. You go on in the copy, with everything that you have typed.", "Save", campaignName(c.Path()), func(path string) error {
			err := c.MoveTo(path)
			if err == nil {
				a.noteOpened(c)
				a.flush()
			}
			return err
		})
	})}
}

// flush saves again whatever the screens hold that a failed write left unsaved.
func (a *App) flush() {
	w := a.open
	if !a.host.Stored(w.campaign.Touch()) {
		return
	}
	for _, s := range []screen{w.duel, w.roster} {
		if holder, holds := s.(interface{ Flush() }); holds {
			holder.Flush()
		}
	}
}

// openBackups lists the backups, to restore one.
func (w *Window) openBackups() {
	backups := campaign.Backups(w.campaign.Path())
	var chosen *campaign.Backup
	list := kit.NewList(func(b campaign.Backup) (string, string, string) {
		return b.Made.Format(momentLayout), kit.Capitals(b.Occasion), ""
	}, func(b campaign.Backup) { chosen = &b })
	if list.Put(backups, min(0, len(backups)-1)); len(backups) > 0 {
		chosen = &backups[0]
	}
	about := fmt.Sprintf("Backups are made each day that you use the campaign, and before an upgrade, an import or a restore. They are in %s.", campaign.BackupFolder(w.campaign.Path()))
	if len(backups) == 0 {
		about = "There are none yet. " + about
	}
	w.host.Open(&kit.Dialog{
		Title: "Backups", Confirm: "Restore", Width: 620, Height: 460, Content: kit.Column(kit.Hint(about).Lines(4), kit.Grow(list)),
		OnConfirm: func() error {
			if chosen == nil {
				return errors.New("choose a backup from the list")
			}
			return w.askToRestore(*chosen)
		},
	})
}

func (w *Window) askToRestore(backup campaign.Backup) error {
	then, errThen := backup.Census()
	now, errNow := w.campaign.Census()
	if err := engine.FirstError(errThen, errNow); err != nil {
		return err
	}
	moment := backup.Made.Format(momentLayout)
	w.host.Open(&kit.Dialog{
		Title: "Go back to " + moment + "?", Confirm: "Go back", Width: 520,
		Content: kit.Paragraph(fmt.Sprintf("The campaign has %s; the backup has %s. All that has changed since is taken out, and kept in a new backup.", now, then)),
		OnConfirm: func() error {
			if err := w.campaign.Restore(backup); err != nil {
				return err
			}
			w.reload()
			w.host.Tell("The campaign is as it was on " + moment + ". What it was a moment ago is now the newest backup.")
			return nil
		},
	})
	return nil
}

// openBin lists deleted casters and duels, to put one back or destroy it.
func (w *Window) openBin() {
	var chosen *campaign.Binned
	var doomed campaign.Binned
	list := kit.NewList(func(b campaign.Binned) (string, string, string) {
		return b.Name, map[bool]string{true: "A caster", false: "A duel"}[b.Duel == 0], b.Deleted.Format("2 Jan 2006")
	}, func(b campaign.Binned) { chosen = &b })
	about := kit.Hint("")
	dialog := &kit.Dialog{Title: "The bin", Width: 620, Height: 460, Content: kit.Column(about, kit.Grow(list)), OnClosed: w.current.Show}
	putBack, destroy := kit.Primary("Put back (Enter)", nil), kit.NewButton("Destroy", nil)
	fill := func(errBefore error) {
		binned, err := w.campaign.Bin()
		about.Set(map[bool]string{true: "The bin is empty.", false: "What you delete stays here until you destroy it."}[len(binned) == 0])
		if list.Put(binned, min(0, len(binned)-1)); len(binned) > 0 {
			chosen = &binned[0]
		} else {
			chosen = nil
		}
		putBack.Allow(chosen != nil)
		destroy.Allow(chosen != nil)
		dialog.Complain(errors.Join(errBefore, err))
	}
	putBack.OnTapped = func() { fill(w.campaign.Unbin(*chosen)) }
	destroy.OnTapped = func() {
		if doomed == *chosen {
			fill(w.campaign.Destroy(*chosen))
		} else {
			doomed = *chosen
			dialog.Complain(errors.New("this cannot be undone; press Destroy again to go on"))
		}
	}
	dialog.Others, dialog.Default = []kit.Object{putBack, destroy}, putBack
	w.host.Open(dialog)
	fill(nil)
}
