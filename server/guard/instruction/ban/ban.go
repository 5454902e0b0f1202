// Package ban matches the domains and phrases that instructions forbid.
package ban

// CleanDomain turns a domain as people type or paste it into its stored form.
func CleanDomain(typed string) (string, bool) { panic("ban: not written yet") }

// Covers reports whether a mail address is at a cleaned domain or below it.
func Covers(domain, address string) bool { panic("ban: not written yet") }

// Words folds a text for matching.
func Words(text string) string { panic("ban: not written yet") }

// FirstPhrase returns the first of the phrases that one of the texts contains as whole words.
func FirstPhrase(phrases []string, texts ...string) (phrase string, found bool) {
	panic("ban: not written yet")
}
