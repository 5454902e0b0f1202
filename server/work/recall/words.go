package recall

import (
	"context"
	"database/sql"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lib/pq"
	"golang.org/x/text/unicode/norm"

	"tenure/server/base/clip"
	"tenure/server/base/db"
)

const (
	maxWordBytes = 100
	// A query is its first terms, out of the words in its first bytes.
	maxTerms      = 64
	maxQueryBytes = 4000
	diaeresis     = '\u0308'
	softHyphen    = '\u00AD'
)

// spelledOut is an umlaut written as ae, oe or ue. After a vowel or a q it is none, as in "Steuer" and "Quelle".
var spelledOut = regexp.MustCompile(`[aeiouq]?[aou]e`)

// stems is a word's stem in English and in German. Texts mix both, so no language is guessed.
type stems struct{ english, german string }

// wordsIn lists a text's words once each, in lower case and without accents. They hold only letters and digits.
func wordsIn(text string) []string {
	plain := norm.NFC.String(strings.Map(func(r rune) rune {
		if r == softHyphen || r != diaeresis && unicode.IsMark(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text)))
	var words []string
	seen := map[string]bool{}
	for word := range strings.FieldsFuncSeq(plain, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if word = clip.Bytes(word, maxWordBytes); !seen[word] {
			words, seen[word] = append(words, word), true
		}
	}
	return words
}

func withUmlauts(word string) string {
	return spelledOut.ReplaceAllStringFunc(word, func(letters string) string {
		if len(letters) > len("ae") {
			return letters
		}
		return norm.NFC.String(letters[:1] + string(diaeresis))
	})
}

// stemsOf leaves out what is a stop word in either language. Each stem is marked with its shelf, so
// that the index leads to one shelf's passages however many others use the word.
func stemsOf(ctx context.Context, conn db.Conn, shelfID string, words []string) (map[string]stems, error) {
	mark := strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(shelfID))>>12), 32) + "_"
	found := map[string]stems{}
	return found, conn.Each(ctx, `
		SELECT word, english[1], german[1] FROM unnest($1::text[], $2::text[]) AS words(word, spelled),
			ts_lexize('english_stem', word) AS english, ts_lexize('german_stem', spelled) AS german
		WHERE english <> '{}' AND german <> '{}'`,
		[]any{pq.Array(words), pq.Array(db.Map(words, withUmlauts))}, func(rows *sql.Rows) error {
			var word, english, german string
			err := rows.Scan(&word, &english, &german)
			found[word] = stems{mark + english, mark + german}
			return err
		})
}

// lexemes writes each text as a tsvector.
func lexemes(ctx context.Context, conn db.Conn, shelfID string, texts []string) ([]string, error) {
	words := db.Map(texts, wordsIn)
	stemmed, err := stemsOf(ctx, conn, shelfID, slices.Compact(slices.Sorted(slices.Values(slices.Concat(words...)))))
	return db.Map(words, func(ofText []string) string {
		return strings.Join(db.Map(ofText, func(word string) string { return stemmed[word].english + " " + stemmed[word].german }), " ")
	}), err
}

// termsOf writes each word of a query as a tsquery. Two forms of one word count once.
func termsOf(ctx context.Context, conn db.Conn, shelfID, text string) ([]string, error) {
	words := wordsIn(clip.Bytes(text, maxQueryBytes))
	stemmed, err := stemsOf(ctx, conn, shelfID, words)
	var terms []string
	termOf := map[string]int{}
	for _, word := range words {
		both, counts := stemmed[word]
		if !counts {
			continue
		}
		either := both.english + " | " + both.german
		number := max(termOf[both.english], termOf[both.german])
		switch {
		case number > 0:
			terms[number-1] += " | " + either
		case len(terms) < maxTerms:
			terms = append(terms, either)
			number = len(terms)
		}
		termOf[both.english], termOf[both.german] = number, number
	}
	return terms, err
}
