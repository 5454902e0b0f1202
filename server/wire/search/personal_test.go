package search_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenure/server/wire/search"
)

func TestPersonalDataIsFoundAsPeopleWriteIt(t *testing.T) {
	for want, queries := range map[search.Kind][]string{
		search.Email: {
			"who is Kim.Lee+x@Example.org?", "kim @ example.org", "kim (at) example (dot) org", "kim[AT]example.test", "kim at example dot org",
			"kim at example.org", "jörg@müller.de", "kim＠example．org", "kim@exam\u200bple.org", "kim%40example.org", "kim ät example punkt de", "kim @ example . org",
		},
		search.IBAN: {
			"DE89370400440532013000", "bank of de89 3704 0044 0532 0130 00 please", "IBAN:GB82-WEST-1234-5698-7654-32", "AT61 1904 3002 3457 3201 2026",
			"DE 89 37040044 0532013000", "DE00 3704 0044 0532 0130 00", "FR14\u00a02004 1010 0505 0001 3M02 606", "NL91ABNA0417164300",
		},
		search.Phone: {
			"+49 30 1234567", "owner of +49 (0)30 / 123 45-67", "+4915112345678", "0049 30 1234567", "030 1234567", "(030) 12 34 56 78", "0151/12345678",
			"0171–2345678 Kim", "06221 12345", "030 12-10-25", "06.12.34.56.78", "01 42 68 53 00", "020 7946 0958", "+34 612 345 678", "044 668 18 00", "0800 123 456",
			"(415) 555-0132", "415.555.0132", "1-800-555-0199", "phone 4155550132", "Tel.-Nr. 612 345 678", "Kim 2026 030 1234567", "Tel.0301234567", "4915112345678",
		},
		"": {
			"tenders web development from 20,000", "01.02.2027", "01.02.2027 - 05.02.2027", "01.02.-05.02.2027", "2027-01-02 08:00-18:00", "01/02/2027 09.30", "01/2026 02/2026",
			"1 050 000 000 Umsatz", "+10.000.000 EUR", "20.000-50.000 €", "0,05 0.12345678", "100 250 1000 €", "§ 14 Abs. 4 Nr. 1 UStG", "§§ 305-310 BGB", "Art. 6(1)(f) 2016/679",
			"01067 Dresden", "Mietspiegel 01067 2026", "10115 Berlin", "SW1A 1AA", "02134 Boston", "ISO 27001:2022", "DIN EN ISO 9001:2015-11", "EN 301 549", "RFC 9309",
			"Go 1.26.0", "10.0.19045.3803", "react@18.2.0", "CVE-2026-0123456", "TED 00123456-2026", "2026/S 012-034567", "CPV 09331200-0", "VG-2026-00123456",
			"Vergabenummer 0123456789", "ISBN 0-306-40615-2", "EAN 4006381333931", "DE123456789", "DE0007164600", "iPhone 15 128 256 512", "2024 2025 2026",
			"jobs at example.org", "look at Node.js", "site:example.org prices", "open at 10.30", "at 20 percent more in 2026",
		},
	} {
		for _, query := range queries {
			assert.Equal(t, want, search.PersonalData(query), query)
		}
	}
}

func FuzzPersonalData(f *testing.F) {
	f.Add("de89 3704 (at) a . b +49 01.02.")
	f.Fuzz(func(t *testing.T, query string) {
		search.PersonalData(query)
		require.Equal(t, search.Email, search.PersonalData(query+", kim@example.org"))
	})
}
