package openid

import (
	"cmp"
	"strings"
	"unicode"

	"tenure/server/base/input"
)

const googleIssuer = "https://accounts.google.com"

// Person is what a provider says of someone.
type Person struct {
	Issuer, Subject, Name string
	// Email is in lower case, or empty. Unless it is verified, it may be someone else's.
	Email         string
	EmailVerified bool
	Groups        []string
	// GroupsWithheld says that there were too many to send, so that Groups means nothing.
	GroupsWithheld bool
}

type claims map[string]any

func (c claims) person(client Client, subject string) Person {
	person := Person{
		Issuer: client.Issuer, Subject: subject, Groups: c.list(client.GroupsClaim),
		Name: cmp.Or(input.OneLine(c.text("name")), input.OneLine(c.text("given_name")+" "+c.text("family_name"))),
	}
	person.Email, _ = input.Email(c.text("email"))
	// Entra has no email_verified. Its optional xms_edov says that the domain's owner stands behind the address.
	person.EmailVerified = person.Email != "" && person.Email == strings.Map(lowerASCII, c.text("email")) &&
		(c.isTrue("email_verified") || c["email_verified"] == nil && c.isTrue("xms_edov"))
	// A private Google account keeps a company's address after its holder has left.
	if client.Issuer == googleIssuer && c.text("hd") == "" && !strings.HasSuffix(person.Email, "@gmail.com") {
		person.EmailVerified = false
	}
	if person.Email == "" {
		person.Email, _ = input.Email(c.text("preferred_username"))
	}
	elsewhere, _ := c["_claim_names"].(map[string]any)
	person.GroupsWithheld = len(person.Groups) == 0 && (elsewhere[client.GroupsClaim] != nil || client.GroupsClaim == "groups" && c.isTrue("hasgroups"))
	return person
}

// complete adds what the token left out. An address and the word on it always come from one source.
func (c claims) complete(more claims) {
	if c.text("email") == "" {
		delete(c, "email_verified")
		delete(c, "xms_edov")
	} else if c.text("email") != more.text("email") {
		delete(more, "email_verified")
		delete(more, "xms_edov")
	}
	for name, value := range more {
		if c[name] == nil || c[name] == "" {
			c[name] = value
		}
	}
}

// find reads a claim by its whole name, which may be an address with dots, or else by a path.
func (c claims) find(name string) any {
	if value, found := c[name]; found {
		return value
	}
	first, rest, _ := strings.Cut(name, ".")
	if inner, nested := c[first].(map[string]any); nested {
		return claims(inner).find(rest)
	}
	return nil
}

func (c claims) text(name string) string {
	text, _ := c[name].(string)
	return text
}

// isTrue also takes the texts that some providers send for it.
func (c claims) isTrue(name string) bool {
	return c[name] == true || strings.EqualFold(c.text(name), "true") || c.text(name) == "1"
}

// list also takes the one text that some providers send for a list of one.
func (c claims) list(name string) []string {
	values, isList := c.find(name).([]any)
	if !isList {
		values = []any{c.find(name)}
	}
	texts := []string{}
	for _, value := range values {
		if text, _ := value.(string); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// lowerASCII leaves the Kelvin sign alone, with which one address would pass for another.
func lowerASCII(r rune) rune {
	if r > unicode.MaxASCII {
		return r
	}
	return unicode.ToLower(r)
}

// isSubject holds a provider to the standard's 255 characters, which can be stored as they are.
func isSubject(subject string) bool {
	return subject != "" && len(subject) <= 255 && input.Storable(subject) == subject
}
