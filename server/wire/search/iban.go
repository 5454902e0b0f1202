package search

import "strings"

// ibanCountries lists the countries by the length of their IBANs.
var ibanCountries = map[int]string{
	15: "no", 16: "be", 18: "dk fi fk fo gl nl sd", 19: "mk si", 20: "at ba ee kz lt lu mn xk", 21: "ch hr li lv",
	22: "bg bh cr de gb ge ie me rs va", 23: "ae gi il iq om so tl", 24: "ad cz es md pk ro sa se sk tn vg", 25: "ly pt st",
	26: "is tr", 27: "bi dj fr gr it mc mr sm", 28: "al az by cy do gt hn hu lb ni pl sv", 29: "br eg ps qa ua",
	30: "jo kw mu ye", 31: "mt sc", 32: "lc", 33: "ru",
}

var ibanStart = lazy(`(?:\b|iban)([a-z][a-z])[ -]?\d\d`)

// hasIBAN takes a number of its country's length whose checksum is right. One of digits alone counts
// with a wrong checksum too, since a slip of the finger makes it no less personal.
func hasIBAN(query string) bool {
	for _, found := range ibanStart().FindAllStringSubmatchIndex(query, -1) {
		rest, country := query[found[2]:], query[found[2]:found[3]]
		var account []byte
		for i := 0; i < len(rest) && len(account) < 34; i++ {
			if isAlphanumeric(rest[i]) {
				account = append(account, rest[i])
			} else if rest[i] != ' ' && rest[i] != '-' && rest[i] != '.' {
				break
			}
			endsWord := i+1 == len(rest) || !isAlphanumeric(rest[i+1])
			if endsWord && strings.Contains(ibanCountries[len(account)], country) && isAccount(account, isAlphanumeric(rest[2])) {
				return true
			}
		}
	}
	return false
}

// isAccount asks for more where the country stands apart, since "at", "is" and "no" are words too.
func isAccount(account []byte, isJoined bool) bool {
	remainder, letters := 0, 0
	for i := range account {
		if c := account[(i+4)%len(account)]; c <= '9' {
			remainder = (remainder*10 + int(c-'0')) % 97
		} else {
			remainder, letters = (remainder*100+int(c-'a')+10)%97, letters+1
		}
	}
	return remainder == 1 && (isJoined || letters <= 6) || isJoined && letters == 2
}

func isAlphanumeric(c byte) bool { return '0' <= c && c <= '9' || 'a' <= c && c <= 'z' }
