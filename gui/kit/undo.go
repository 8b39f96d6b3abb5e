package kit

// Undos is a screen's deletions, each with the way to take it back.
type Undos struct {
	Host *Host
	ways []func()
}

// Offer says what was done, beside a button that takes it back.
func (u *Undos) Offer(notice string, takeBack func()) {
	u.ways = append(u.ways, takeBack)
	u.Host.Tell(notice, NewButton("Undo", u.Undo))
}

// Undo takes back the latest, if there is one.
func (u *Undos) Undo() {
	if last := len(u.ways) - 1; last >= 0 {
		takeBack := u.ways[last]
		u.ways = u.ways[:last]
		u.Host.Dismiss()
		takeBack()
	}
}
