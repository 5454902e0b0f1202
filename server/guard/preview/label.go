package preview

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tenure/server/guard/preview/words"
)

var (
	acronyms = words.NewSet("ai api bic cvc cvv ean html iban id ip pdf pin sku sms url uuid vat")
	// ordinaryKey loses nothing but its separators when it is put in words.
	ordinaryKey = regexp.MustCompile(`^[_$]*[\pL\pN][\pL\pN_.\- \[\]]*$`)
)

func label(steps []any) string {
	var parts []string
	for _, step := range steps {
		switch step := step.(type) {
		case string:
			parts = append(parts, keyInWords(step))
		case int:
			if len(parts) == 0 {
				parts = []string{"Entry"}
			}
			parts[len(parts)-1] += " " + strconv.Itoa(step+1)
		}
	}
	return cmp.Or(strings.Join(parts, " › "), "Value")
}

func keyInWords(key string) string {
	if shown := visible(key, false); shown != key || !ordinaryKey.MatchString(key) {
		return `"` + strings.ReplaceAll(shown, "›", code('›')) + `"`
	}
	list := words.Split(key)
	for i, word := range list {
		list[i] = strings.ToLower(word)
		if singular := strings.TrimSuffix(list[i], "s"); acronyms[list[i]] {
			list[i] = strings.ToUpper(word)
		} else if acronyms[singular] {
			list[i] = strings.ToUpper(singular) + "s"
		}
	}
	runes := []rune(strings.Join(list, " "))
	runes[0] = unicode.ToUpper(runes[0])
	return string(runes)
}

// leading holds the last words of the keys that come first: to whom, what, and how much.
var leading = []words.Set{
	words.NewSet("to recipient recipients empfaenger"),
	words.NewSet("cc"),
	words.NewSet("bcc"),
	words.NewSet("id number nummer sku reference"),
	words.NewSet("subject title name betreff titel"),
	words.NewSet("amount total price cents betrag summe preis"),
	words.NewSet("currency waehrung"),
}

var prose = words.NewSet("body text message content description comment note nachricht")

func orderedKeys(object map[string]any) []string {
	ranks := make(map[string]int, len(object))
	for key, value := range object {
		ranks[key] = rank(key, value)
	}
	return slices.SortedFunc(maps.Keys(object), func(a, b string) int {
		return cmp.Or(ranks[a]-ranks[b], strings.Compare(strings.ToLower(a), strings.ToLower(b)), strings.Compare(a, b))
	})
}

// rank puts long text last, where it cannot push another field out of sight.
func rank(key string, value any) int {
	last := lastWord(words.Of(key))
	switch text, isText := value.(string); {
	case isText && (isLong(text) || prose[last]):
		return len(leading) + 2
	case !isLeaf(value):
		return len(leading) + 1
	}
	if i := slices.IndexFunc(leading, func(set words.Set) bool { return set[last] }); i >= 0 {
		return i
	}
	return len(leading)
}

func lastWord(list []string) string {
	if len(list) == 0 {
		return ""
	}
	return list[len(list)-1]
}
