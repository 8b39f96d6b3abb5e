// Package locale keeps Fyne from complaining on standard error, as it loads, that "C.UTF-8" is no language.
// It imports only os, so Go initialises it before Fyne, which waits for packages that sort after it.
package locale

import "os"

func init() {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if value := os.Getenv(name); len(value) > 2 && value[:2] == "C." && os.Getenv("LANGUAGE") == "" {
			_ = os.Setenv("LANGUAGE", "en") // at worst, the complaint stays
		}
	}
}
