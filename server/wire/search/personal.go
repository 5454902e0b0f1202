package search

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"tenure/server/wire/fetch"
)

// Kind is a kind of personal data.
type Kind string

// The kinds of personal data that no query may hold.
const (
	Email Kind = "EMAIL"
	Phone Kind = "PHONE"
	IBAN  Kind = "IBAN"
)

var (
	// mailAddress captures the name, the "at" and the domain.
	mailAddress = lazy(`([\pL\pN._%+-]*[\pL\pN_])"?( ?@ ?|%40| ?[(\[{<] ?(?:at|ät|@) ?[)\]}>] ?| at | ät )([\pL\pN-]+(?:(?:\.| \. )[\pL\pN-]+)+)`)
	spelledDot  = lazy(` ?[(\[{<] ?(?:dot|punkt|\.) ?[)\]}>] ?| dot | punkt `)

	// beforeASite are words after which "at example.org" names a site, not a mailbox.
	beforeASite = strings.Fields(`available buy career careers cost costs deals discount discounts docs documentation found hosted hosting
		internship job jobs listed look looking offer offers online openings outage plans policy positions posted price prices pricing products
		published rates review reviews salaries salary shipping shop shopping sold tender tenders terms vacancies work working`)
)

// PersonalData names what a query holds of a mail address, an IBAN or a phone number, or gives "".
// It guards against carelessness. It cannot find what somebody has encoded to hide it.
func PersonalData(query string) Kind {
	query = strings.Join(strings.Fields(strings.Map(plainCharacter, norm.NFKC.String(query))), " ")
	switch {
	case hasEmail(query):
		return Email
	case hasIBAN(query):
		return IBAN
	case hasPhone(query):
		return Phone
	}
	return ""
}

func plainCharacter(r rune) rune {
	switch {
	case unicode.Is(unicode.Cf, r):
		return -1
	case unicode.Is(unicode.Pd, r), r == '−':
		return '-'
	}
	return unicode.ToLower(r)
}

func hasEmail(query string) bool {
	for _, found := range mailAddress().FindAllStringSubmatch(spelledDot().ReplaceAllString(query, "."), -1) {
		name, at, domain := found[1], found[2], strings.ReplaceAll(found[3], " ", "")
		ending := domain[strings.LastIndex(domain, ".")+1:]
		if at == " at " || at == " @" {
			if fetch.IsPublicName(domain) && !strings.HasPrefix(domain, "www.") && !slices.Contains(beforeASite, name) {
				return true
			}
		} else if len(ending) > 1 && !unicode.IsDigit(rune(ending[0])) {
			// A number at the end is a version, as in react@18.2.
			return true
		}
	}
	return false
}

// lazy compiles a pattern at its first use, so that an installation that never searches does not hold it.
func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
