package smtp

import (
	"net/mail"
	"strings"
	"unicode"

	"golang.org/x/net/idna"
)

const maxAddressBytes = 254

// bareAddress gives an address with its domain in ASCII. It refuses names, comments, quotes and
// lists, so that the text that was approved is the one mailbox that gets the mail.
func bareAddress(text string) (string, error) {
	text = strings.TrimSpace(text)
	parsed, err := mail.ParseAddress(text)
	if err == nil && parsed.Address == text && !strings.ContainsFunc(text, unprintable) {
		local, domain, _ := strings.Cut(text, "@")
		domain, err = idna.Lookup.ToASCII(domain)
		if address := local + "@" + domain; err == nil && len(address) <= maxAddressBytes && wellFormed(address) {
			return address, nil
		}
	}
	return "", mistakef("%.80q is not a mail address. Give one address, such as name@example.com, and nothing else.", text)
}

func wellFormed(address string) bool {
	_, err := mail.ParseAddress(address)
	return err == nil && !strings.Contains(address, "=?")
}

func unprintable(r rune) bool { return !unicode.IsPrint(r) }

func bareAddresses(texts []string) ([]*mail.Address, error) {
	var addresses []*mail.Address
	for _, text := range texts {
		address, err := bareAddress(text)
		if err != nil {
			return nil, err
		}
		addresses = append(addresses, &mail.Address{Address: address})
	}
	return addresses, nil
}

func domainOf(address string) string {
	_, domain, _ := strings.Cut(address, "@")
	return domain
}
