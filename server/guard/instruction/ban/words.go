package ban

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

var (
	// Decomposing would glue these to the word before them.
	trademarks = strings.NewReplacer("™", " ", "℠", " ")
	umlauts    = strings.NewReplacer("a\u0308", "ae", "o\u0308", "oe", "u\u0308", "ue", "æ", "ae", "œ", "oe")

	// A small letter follows its capital here, so that case never matters.
	lookalikes = pairs(
		"авекмнорстухѕіјһԁԛԝӏ"+"αβεζηικμνορτυχ"+"ıøłđħɑɡ",
		"abekmhopctyxsijhdqwl"+"abezhikmnoptyx"+"ioldhag")

	unspaced = []*unicode.RangeTable{
		unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul,
		unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar, unicode.Tibetan,
	}
)

// Words folds a text for matching: the words that a reader sees, in one spelling, with single spaces
// between them. A number, a sign such as % or €, and each character of a script without spaces is a word.
func Words(text string) string {
	return split(umlauts.Replace(fold(rendered(text))))
}

// fold evens out case and width, drops what is invisible, and parts accents from their letters.
func fold(text string) string {
	text = norm.NFKD.String(trademarks.Replace(strings.Map(visible, text)))
	// Folding swaps the cases of Cherokee; lowering settles on one.
	return norm.NFKD.String(strings.ToLower(cases.Fold().String(text)))
}

func split(folded string) string {
	runes := []rune(norm.NFC.String(strings.Map(plain, folded)))
	var words strings.Builder
	last := gap
	for i, r := range runes {
		this := kindOf(r)
		if (r == '.' || r == ',') && last == digit && i+1 < len(runes) && unicode.IsDigit(runes[i+1]) {
			r, this = '.', digit // "5.0%" does not contain "0%".
		}
		if this != gap {
			if (this != last || this == single) && words.Len() > 0 {
				words.WriteByte(' ')
			}
			words.WriteRune(r)
		}
		last = this
	}
	return words.String()
}

type kind int

const (
	gap kind = iota
	letter
	digit
	single
)

func kindOf(r rune) kind {
	switch {
	case 'a' <= r && r <= 'z':
		return letter
	case r == ' ':
		return gap
	case unicode.IsDigit(r):
		return digit
	case strings.ContainsRune("%‰+#§ー", r), unicode.Is(unicode.Sc, r):
		return single
	case !unicode.In(r, unicode.L, unicode.M, unicode.N):
		return gap
	case unicode.In(r, unspaced...):
		return single
	}
	return letter
}

// plain drops accents and replaces look-alikes. Marks that belong to one script carry meaning and stay.
func plain(r rune) rune {
	if r <= unicode.MaxASCII {
		return r
	}
	if latin, ok := lookalikes[r]; ok {
		return latin
	}
	const voiced, semiVoiced = '\u3099', '\u309a'
	if unicode.Is(unicode.Inherited, r) && r != voiced && r != semiVoiced {
		return -1
	}
	return r
}

func visible(r rune) rune {
	if unicode.IsSpace(r) || ' ' <= r && r <= '~' {
		return r
	}
	if unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
		return -1
	}
	return r
}

func pairs(from, to string) map[rune]rune {
	pairs := map[rune]rune{}
	for i, r := range []rune(from) {
		pairs[r] = rune(to[i])
	}
	return pairs
}
