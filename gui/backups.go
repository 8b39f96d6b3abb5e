package gui

import (
	"errors"
	"fmt"

	"spellduel/data/campaign"
	"spellduel/engine"
	"spellduel/gui/kit"
)

// openBackups lists the backups, to restore one.
func (w *Window) openBackups() {
	backups := campaign.Backups(w.campaign.Path())
	list := kit.NewList(func(b campaign.Backup) (string, string, string) {
		return b.Made.Format(momentLayout), kit.Capitals(b.Occasion), ""
	}, nil)
	list.PutFirst(backups)
	about := fmt.Sprintf("Backups are made each day that you use the campaign, and before an upgrade, an import or a restore. They are in %s.", campaign.BackupFolder(w.campaign.Path()))
	if len(backups) == 0 {
		about = "There are none yet. " + about
	}
	w.host.Open(&kit.Dialog{
		Title: "Backups", Confirm: "Restore", Width: 620, Height: 460, Content: kit.Column(kit.Hint(about).Lines(4), kit.Grow(list)),
		OnConfirm: func() error {
			chosen, marked := list.Chosen()
			if !marked {
				return errors.New("choose a backup from the list")
			}
			return w.askToRestore(chosen)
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
