package integration

import (
	"net/url"
	"strings"

	"tenure/server/org/login"
	"tenure/server/wire/httpop"
)

// A shorter value is a switch or a version, which an answer may well repeat.
const shortestKey = 8

// cutQuery cleans an address and takes its query off, which may hold a key and is sealed with the login.
func cutQuery(field string, typed *string) (query string, err error) {
	parsed, err := httpop.ParseAddress(*typed)
	if err != nil {
		return "", refusal(field, err)
	}
	query, parsed.RawQuery, parsed.ForceQuery, parsed.Fragment = parsed.RawQuery, "", false, ""
	*typed = parsed.String()
	return query, nil
}

func withQuery(address *string, sealed login.Login) *string {
	if address == nil || sealed.Query == "" {
		return address
	}
	return new(*address + "?" + sealed.Query)
}

// keysIn lists the values of a query that could be keys, as they are written and as they are meant.
func keysIn(query string) (keys []string) {
	for pair := range strings.SplitSeq(query, "&") {
		if value := pair[strings.Index(pair, "=")+1:]; len(value) >= shortestKey {
			keys = append(keys, value)
			if plain, err := url.QueryUnescape(value); err == nil && plain != value {
				keys = append(keys, plain)
			}
		}
	}
	return keys
}
