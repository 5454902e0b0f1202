// Package lang names the languages that Tenure speaks. It holds no texts, so that the data model
// can import it without being rebuilt whenever a sentence changes.
package lang

// Language is a language of the interface, of notices and of a member's texts.
type Language string

// The supported languages.
const (
	English Language = "EN"
	German  Language = "DE"
)

// Values lists the languages for the data model.
func (Language) Values() []string { return []string{string(English), string(German)} }
