package letter

import (
	"net/mail"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const (
	maxAddressBytes = 254
	maxMailboxBytes = 2000
)

// Address is a mailbox. Its Address is bare, and spelled as the mail spells it.
type Address struct{ Name, Address string }

// Key is the address in the form in which two are compared.
func (a Address) Key() string { return strings.ToLower(a.Address) }

var (
	addressParser = mail.AddressParser{WordDecoder: &wordDecoder}
	bareAddress   = regexp.MustCompile(`[^\s<>()\[\]",;:@\\]+@[^\s<>()\[\]",;:@\\']+`)
)

// addresses reads each mailbox by itself, so that a bad one does not lose the others.
func addresses(values ...string) []Address {
	value := toUTF8([]byte(strings.Join(values, ",")), "")
	mask := masked(value)
	var found []Address
	for start, from := 0, 0; from < len(value) && len(found) < MaxAddresses; {
		end := len(value)
		if length := strings.IndexAny(mask[from:], ",;"); length >= 0 {
			end = from + length
		}
		// A piece without an address is the first half of an unquoted "Doe, Jane".
		if strings.Contains(mask[from:end], "@") {
			start += strings.LastIndexAny(mask[start:from], ";>") + 1
			if address := mailbox(value[start:end]); address.Address != "" {
				found = append(found, address)
			}
			start = end + 1
		}
		from = end + 1
	}
	return found
}

func firstAddress(value string) Address {
	if found := addresses(value); len(found) > 0 {
		return found[0]
	}
	return Address{}
}

// mailbox never takes an address from a quoted name or a comment.
func mailbox(text string) Address {
	if len(text) > maxMailboxBytes {
		text = text[len(text)-maxMailboxBytes:]
	}
	var found Address
	mask := masked(text)
	if parsed, err := addressParser.Parse(text); err == nil {
		found = Address(*parsed)
	} else if open := strings.LastIndexByte(mask, '<'); open >= 0 {
		inside, _, _ := strings.Cut(text[open+1:], ">")
		found = Address{Name: text[strings.IndexByte(mask[:open], ':')+1 : open], Address: strings.TrimSpace(inside)}
	} else {
		found.Address = bareAddress.FindString(mask)
	}
	if !isAddress(found.Address) {
		return Address{}
	}
	found.Name = strings.Trim(decodeLine(found.Name, maxNameRunes), `"', `)
	return found
}

func isAddress(text string) bool {
	return text != "" && len(text) <= maxAddressBytes && bareAddress.FindString(text) == text &&
		!strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) || r == unicode.ReplacementChar })
}

func via(head header) []string {
	candidates := []string{firstAddress(head.get("from")).Address, firstAddress(head.get("sender")).Address}
	for _, name := range []string{"list-post", "mailing-list", "x-beenthere"} {
		for _, value := range head[name] {
			// The list comes first. Its owner and the options of a mailto link follow.
			list, _, _ := strings.Cut(bareAddress.FindString(value), "?")
			candidates = append(candidates, list)
		}
	}
	id := masked(head.get("list-id"))
	if id = strings.Trim(id[strings.LastIndexByte(id, '<')+1:], "> "); !strings.Contains(id, "@") {
		id = strings.Replace(id, ".", "@", 1)
	}
	var found []string
	for _, candidate := range append(candidates, id) {
		if key := strings.ToLower(candidate); isAddress(candidate) && len(found) < MaxAddresses && !slices.Contains(found, key) {
			found = append(found, key)
		}
	}
	return found
}

func original(head header) *Address {
	var person *Address
	for _, name := range []string{"x-original-sender", "x-original-from", "reply-to"} {
		switch found := firstAddress(head.get(name)); {
		case found.Address == "":
		case person == nil:
			person = &found
		case person.Name == "" && person.Key() == found.Key():
			person.Name = found.Name
		}
	}
	return person
}
