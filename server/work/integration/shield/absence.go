package shield

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"tenure/server/guard/preview/words"
)

const absent = "absent"

var (
	// harmlessType reads a whole type without its separators.
	harmlessType = regexp.MustCompile(`^(?:(?:half|full)day|paid|unpaid|(?:un)?bezahlter|halbertag|\d+)*(?:` +
		`(?:public|bank|company|annual)?(?:holiday|vacation)(?:leave)?|(?:annual|paid|unpaid|study|educational)leave|pto|paidtimeoff|sabbatical|` +
		`homeoffice|remote(?:work|working)?|work(?:ing)?(?:fromhome|remotely)|wfh|mobile(?:work|working)|workation|office|onsite|present|` +
		`business(?:trip|travel)|fieldwork|customervisit|conference|tradefair|training|workshop|seminar|` +
		`overtime(?:compensation|reduction)?|(?:timeoff|dayoff)inlieu|toil|comp(?:ensatory)?(?:time|day|leave)|flexi?(?:time|day)|oncall|` +
		`(?:erholungs|jahres|rest|bildungs|betriebs)?urlaub(?:stage?)?|(?:betriebs)?ferien|feiertag|brueckentag|` +
		`mobile(?:arbeit|sarbeiten)|telearbeit|heimarbeit|buero|anwesend|(?:dienst|geschaefts)reise|dienstgang|aussendienst|kundentermin|messe|konferenz|` +
		`(?:fort|weiter)bildung|schulung|berufsschule|ueberstunden(?:abbau|ausgleich)?|(?:frei)?zeitausgleich|gleit(?:zeit|tag)|(?:ruf)?bereitschaft` +
		`)(?:(?:half|full)day|days?|paid|unpaid|(?:un)?bezahlt|halbertag|halbtags|ganztags|\d+)*$`)

	// sicknessWord reads words with spaces between them. Whole words spare Mr Sickert and Kurt.
	sicknessWord = regexp.MustCompile(`\b(?:(?:child)?sick(?:ness|leaves?|days?|notes?|pay)?|ill|illness(?:es)?|unwell|disease|diagnos[ei]s?|injur(?:y|ed|ies)|surgery|` +
		`(?:ma|pa)ternity|pregnan\w+|miscarriage|parental leave|hospitali[sz]\w+|in hospital|rehab|rehabilitation|cure|therapy|quarantine|covid|burnout|flu|` +
		`disability|incapacity|fmla|medical (?:leave|appointment|certificate|absence|treatment)|doctor(?: ?s)? (?:note|appointment|visit)|(?:work|occupational) accident|` +
		`\w*(?:krank|erkrankt|erkrankung(?:en)?|krankheit\w*|krankmeldung(?:en)?|krankentage?)|krank(?:e[rsn]?|ge\w+|schreib\w+|tage?|en(?:stand|schein|geld))|` +
		`\w*krankengeld|im krankenhaus|krankenhausaufenthalt|arbeitsunfae?hig\w*|arbeitsunfall|eau|au bescheinigung|attest|arzt(?:termin|besuch)\w*|` +
		`(?:heil)?kur|kur(?:aufenthalt|antrag)|reha|reha(?:mass|klinik|aufenthalt)\w*|wiedereingliederung|quarantaene|grippe|therapie|` +
		`mutter(?:schutz|schaft)\w*|schwanger\w*|elternzeit|pflegezeit|beschae?ftigungsverbot|schwerbehinder\w+)\b`)
)

// namesSickness reads both SickLeave and sICK.
func namesSickness(text string) bool {
	if len(text) < len("ill") {
		return false
	}
	split, whole := words.Line(text), words.Line(strings.ToLower(text))
	return sicknessWord.MatchString(split) || whole != split && sicknessWord.MatchString(whole)
}

// conceal leaves of a type its name if that is harmless, and "absent" otherwise.
func conceal(n *node) {
	switch {
	case n.kind == list || n.kind == embedded:
		n.retain(func(child *node) bool { conceal(child); return true })
	case n.kind == scalar && slices.Contains([]string{"null", "false", `""`}, n.value.Raw):
		// Nobody is absent.
	case harmlessType.MatchString(squash(typeName(n))) && !namesSickness(n.String()):
		n.become(typeName(n))
	default:
		n.become(absent)
		n.absent = true
	}
}

var nameKeys = words.NewSet("name label title type attributes bezeichnung")

func typeName(n *node) string {
	if n.value.Type == gjson.String {
		return n.value.Str
	}
	for _, child := range n.children {
		if nameKeys[squash(child.key)] {
			if name := typeName(child); name != "" {
				return name
			}
		}
	}
	return ""
}
