package view

// Rules is one system in brief, as a duel's rulings have it.
type Rules struct {
	Title string
	// Lead says in a sentence what kind of contest it is.
	Lead   string
	Topics []Topic
	// Credit names the author.
	Credit string
}

// Topic is one part of the rules. Each line stands alone.
type Topic struct {
	Title string
	Lines []string
}

// either is the wording that a ruling picks.
func either(ruled bool, then, otherwise string) string {
	if ruled {
		return then
	}
	return otherwise
}
