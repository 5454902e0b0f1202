package suggest

import (
	"net/http"
	"regexp"
	"slices"
	"strings"

	"tenure/server/guard/preview/words"
	"tenure/server/wire/operation"
)

// name is what an operation is called. Descriptions are left out: they mention too much else.
type name struct {
	// words are those of the name, the title and the path, and line has them with spaces between.
	words []string
	line  string
	// verbs has the first verb of the name, of the title and of the path's last step.
	verbs []string
}

var (
	readVerbs = words.NewSet("get list find search read show retrieve fetch query lookup look view describe count download calculate " +
		"lesen lies suchen suche finden finde anzeigen zeige abrufen abfragen auflisten holen hole berechnen")
	writeVerbs = words.NewSet("create add new insert update edit modify change set put patch post write save upsert replace move rename copy " +
		"delete remove destroy purge erase wipe clear drop truncate redact archive unarchive restore merge convert import upload sync " +
		"send resend reply forward notify publish submit cancel close reopen approve reject accept confirm mark assign attach detach tag untag " +
		"run execute trigger start stop reset rotate revoke grant invite enable disable activate deactivate lock unlock block subscribe unsubscribe " +
		"pay refund charge capture transfer return exchange ship dispatch book place issue generate toggle logout " +
		"anlegen erstellen erstelle hinzufuegen aendern aendere aktualisieren bearbeiten setzen speichern schreiben verschieben loeschen loesche entfernen " +
		"senden sende versenden verschicken stornieren buchen bezahlen erstatten ueberweisen freigeben sperren einladen ausfuehren markieren")
	conjunctions = words.NewSet("and or then und oder")
	placeholder  = regexp.MustCompile(`\{[^}]*\}`)
)

func nameOf(def operation.Definition) name {
	var n name
	path := strings.TrimRight(placeholder.ReplaceAllString(def.Path, ""), "/")
	for _, part := range []string{def.Name, def.Title, path[strings.LastIndex(path, "/")+1:]} {
		list := words.Of(part)
		// The name that an importer makes up from the method and the path says nothing by its first word.
		if part == def.Name && def.Method == http.MethodPost && len(list) > 0 && list[0] == "post" {
			list = list[1:]
		}
		if i := slices.IndexFunc(list, func(word string) bool { return readVerbs[word] || writeVerbs[word] }); i >= 0 {
			n.verbs = append(n.verbs, list[i])
		}
	}
	n.words = words.Of(def.Name + " " + def.Title + " " + path)
	n.line = strings.Join(n.words, " ")
	return n
}

// doubtfulVerbs are as often nouns: a GET of /refund shows one.
var doubtfulVerbs = words.NewSet("refund charge transfer return exchange issue tag post book place run import upload archive reply invite " +
	"block change sync trigger grant capture dispatch pay lock new set copy patch update start")

func surelyWrites(word string) bool { return writeVerbs[word] && !doubtfulVerbs[word] }

func reads(def operation.Definition, n name) bool {
	for i, word := range n.words[:max(len(n.words)-1, 0)] {
		if conjunctions[word] && writeVerbs[n.words[i+1]] {
			return false // find_or_create
		}
	}
	switch def.Method {
	case http.MethodGet, http.MethodHead:
		return !slices.ContainsFunc(n.verbs, surelyWrites)
	case http.MethodPost, "":
		// Many systems search by POST. But to get a token is to make one.
		named := leadsWithReading(def) && !grantsRight.MatchString(n.line)
		return (named || def.HintsReadOnly) && !def.HintsDestructive && !writeVerbs.Any(n.verbs)
	}
	return false
}

// leadsWithReading takes the verb first, after one prefix (crm_get_contact), or last (Kunden suchen).
// A query may be any statement, and a "contact list" is a thing.
func leadsWithReading(def operation.Definition) bool {
	if slices.ContainsFunc(words.Of(def.Name+" "+def.Title), surelyWrites) {
		return false
	}
	list := words.Of(def.Name)
	for i, word := range list {
		isVerb := i == 0 || (i == 1 || i == len(list)-1) && !readNouns[word]
		if readVerbs[word] && word != "query" && isVerb {
			return true
		}
	}
	return false
}

var readNouns = words.NewSet("list view count read download")
