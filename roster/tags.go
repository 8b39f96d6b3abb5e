package roster

import (
	"slices"
	"strings"

	"spellduel/engine"
)

// ParseTags reads tags as a GM types them, with commas between. A tag typed twice counts once.
func ParseTags(text string) []string {
	var tags []string
	for tag := range strings.SplitSeq(text, ",") {
		tag = strings.TrimSpace(tag)
		if tag != "" && !slices.ContainsFunc(tags, func(other string) bool { return engine.SameName(other, tag) }) {
			tags = append(tags, tag)
		}
	}
	return tags
}
