package kit

// Undos is what has been done outside a duel, each with the way to take it back.
type Undos struct {
	host *Host
	ways []func()
	// showing is that the notice in view is the latest's.
	showing bool
}

// Offer says what was done, beside a button that takes it back.
func (u *Undos) Offer(notice string, takeBack func()) {
	u.host.Tell(notice, NewButton("Undo", u.Undo))
	u.ways, u.showing = append(u.ways, takeBack), true
}

// Showing reports that an offer is in view, so that Undo means it and not the screen's own.
func (u *Undos) Showing() bool { return u.showing && u.host.notice.Visible() }

// Undo takes back the latest, if there is one.
func (u *Undos) Undo() {
	if last := len(u.ways) - 1; last >= 0 {
		takeBack := u.ways[last]
		u.ways = u.ways[:last]
		u.host.Dismiss()
		takeBack()
	}
}
