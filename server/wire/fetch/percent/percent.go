// Package percent gives the path and query of an address one spelling, so that they can be compared.
package percent

import (
	"encoding/hex"
	"strings"
)

const (
	unreserved = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~"
	reserved   = ":/?[]@!$&'()*+,;="
	hexDigits  = "0123456789ABCDEF"
)

// Normalize decodes what needs no escape and escapes what needs one, a stray % too. Reserved
// characters stay as they are, since their escapes mean something else (RFC 3986, section 6.2.2).
func Normalize(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	for i := 0; i < len(text); i++ {
		octet, escaped := text[i], false
		if octet == '%' && i+2 < len(text) {
			if decoded, err := hex.DecodeString(text[i+1 : i+3]); err == nil {
				octet, escaped, i = decoded[0], true, i+2
			}
		}
		if strings.IndexByte(unreserved, octet) >= 0 || !escaped && strings.IndexByte(reserved, octet) >= 0 {
			out.WriteByte(octet)
		} else {
			out.Write([]byte{'%', hexDigits[octet>>4], hexDigits[octet&15]})
		}
	}
	return out.String()
}
