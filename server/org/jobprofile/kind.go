package jobprofile

import (
	"slices"
	"strings"
)

// Kind names operations by what they are about, since every system calls them something else.
type Kind struct {
	About []string `yaml:"about"`
	// Doing and Effects narrow it, where they are given.
	Doing   []string `yaml:"doing"`
	Effects []string `yaml:"effects"`
	// Unless has words that take an operation out of it again.
	Unless []string `yaml:"unless"`
}

// Concerns reports whether the lower-case words of an operation's name and path are of this kind.
func (k Kind) Concerns(words []string) bool {
	return mentions(words, k.About) && (len(k.Doing) == 0 || mentions(words, k.Doing)) && !mentions(words, k.Unless)
}

// Covers is Concerns for an operation whose type of effect is known.
func (k Kind) Covers(words []string, effect string) bool {
	return k.Concerns(words) && (len(k.Effects) == 0 || slices.Contains(k.Effects, effect))
}

var (
	pluralEndings = []string{"", "s", "es", "e", "en", "n"}
	umlauts       = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "ß", "ss")
)

func mentions(words, singulars []string) bool {
	return slices.ContainsFunc(singulars, func(singular string) bool {
		singular = umlauts.Replace(singular)
		stem, endsInY := strings.CutSuffix(singular, "y")
		return slices.ContainsFunc(words, func(word string) bool {
			ending, begins := strings.CutPrefix(word, singular)
			return begins && slices.Contains(pluralEndings, ending) || endsInY && word == stem+"ies"
		})
	})
}
