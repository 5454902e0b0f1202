package letter_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/letter"
)

func parse(t *testing.T, raw string) *letter.Letter {
	t.Helper()
	read, err := letter.Parse([]byte(raw))
	require.NoError(t, err)
	return read
}

const order = `Message-ID: <three@example.org>
In-Reply-To: <two@example.com>
References: <one@example.org> <two@example.com>
	<bad` + "\x01" + `id@example.org> <one-and-a-half@example.org>
From: =?ISO-8859-1?Q?J=FCrgen_M=FCller?= <Juergen@Example.org>
To: Doe, Jane <jane@example.com>, "Shop, Team" <shop@example.com>; broken@, lee@example.com (Lee)
Cc: undisclosed-recipients:;
Subject: =?iso-8859-1?Q?AW:_12_=80_f=FCr?=
 =?utf-8?B?IEvD?= =?utf-8?B?pHNl?=
Date: Tue, 5 Jan 2027 09:30:00 +0100 (CET)
Content-Type: multipart/mixed; boundary=outer

Not shown.
--outer
Content-Type: multipart/alternative; boundary="outer-2"

--outer-2
Content-Type: text/html

<p>The other one</p>
--outer-2
Content-Type: text/plain; charset=ISO-8859-15; format=flowed
Content-Transfer-Encoding: Quoted-Printable

Gr=FC=DFe, das macht=20
12 =A4, und 1+1=
 = 2.
--outer-2--
--outer
Content-Type: application/pdf; name=ignored.pdf
Content-Disposition: attachment; filename*0*=iso-8859-1''..%2FPr%FC; filename*1="fung 1.pdf"
Content-Transfer-Encoding: base64

JVBER
i0xLjc=
-- a list's footer
--outer
Content-Type: image/png
Content-ID: <logo>

PNG
--outer
Content-Type: message/rfc822

Subject: Old / new
Content-Type: text/plain; name=inner.txt

Inside
--outer--
`

func TestAMailReadsTheSameHoweverItWasSaved(t *testing.T) {
	read := parse(t, order)
	require.Equal(t, "three@example.org", read.ID)
	require.Equal(t, []string{"one@example.org", "one-and-a-half@example.org", "two@example.com"}, read.Parents)
	require.Equal(t, letter.Address{Name: "Jürgen Müller", Address: "Juergen@Example.org"}, read.From)
	require.Equal(t, "juergen@example.org", read.From.Key())
	require.Equal(t, []letter.Address{
		{Name: "Doe, Jane", Address: "jane@example.com"}, {Name: "Shop, Team", Address: "shop@example.com"}, {Name: "Lee", Address: "lee@example.com"},
	}, read.To)
	require.Empty(t, read.Cc)
	require.Equal(t, "AW: 12 € für Käse", read.Subject)
	require.Equal(t, time.Date(2027, 1, 5, 8, 30, 0, 0, time.UTC), read.Date.UTC())
	require.Equal(t, "Grüße, das macht 12 €, und 1+1 = 2.", read.Text)
	require.Equal(t, []letter.Attachment{
		{Name: "Prüfung 1.pdf", MediaType: "application/pdf", Data: []byte("%PDF-1.7")},
		{Name: "attachment.png", MediaType: "image/png", Data: []byte("PNG"), Inline: true},
		{Name: "Old - new.eml", MediaType: "message/rfc822", Data: []byte("Subject: Old / new\nContent-Type: text/plain; name=inner.txt\n\nInside")},
	}, read.Attachments)

	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(order)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, saved := range map[string]string{
		"CRLF":        strings.ReplaceAll(order, "\n", "\r\n"),
		"CR":          strings.ReplaceAll(order, "\n", "\r"),
		"BOM":         "\ufeff" + order,
		"UTF-16":      string(wide),
		"mbox":        "From juergen@example.org Tue Jan  5 09:30:00 2027\n" + order,
		"empty lines": "\r\n\n" + order,
		"cut short":   strings.TrimSuffix(order, "\n--outer--\n"),
	} {
		again := parse(t, saved)
		again.Attachments[2].Data = read.Attachments[2].Data
		require.Equal(t, read, again, name)
	}
}

func TestDamageLosesNothingElse(t *testing.T) {
	for raw, want := range map[string]string{
		"Subject: a\nlost fold\n more\nFrom: a@b.example\n\nText":                "Text",
		"Subject: a\nNo empty line came first.\n":                                "No empty line came first.",
		"Content-Type: multipart/mixed; boundary=x\n\nNo parts":                  "No parts",
		"Content-Type: text/plain; charset=nonsense\n\nK\xe4se\x00":              "Käse",
		"Content-Type: text/plain; charset=iso-8859-1\n\nKäse":                   "Käse",
		"Content-Type: text/plain; charset=utf-8\n\nKäse \xff":                   "Käse \ufffd",
		"Content-Type: text/plain; charset=iso-2022-jp\n\n\x1b$B$M$3\x1b(B":      "ねこ",
		"Content-Type: text/html\n\n<meta charset=koi8-r>\xc4\xc1":               "да",
		"Content-Type: ;;\nContent-Transfer-Encoding: base64\n\nSGk=IHRoZXJl\n":  "Hi there",
		"Content-Type: multipart/mixed; boundary=x\n\n--x\n???\n--x\n\nNext\n--": "???\n\nNext\n--",

		"Content-Type: multipart/alternative; boundary=x\n\n--x\n\nPlease view this as HTML.\n--x\nContent-Type: text/html\n\n<b>Real</b>": "Real",
	} {
		require.Equal(t, want, parse(t, raw).FullText, raw)
	}
}

func TestTheSenderIsNeverTakenFromAName(t *testing.T) {
	for from, want := range map[string]string{
		`"boss@example.com" <eve@example.net>`:                 "eve@example.net",
		`boss@example.com <eve@example.net>`:                   "eve@example.net",
		`eve@example.net (<boss@example.com>)`:                 "eve@example.net",
		`=?utf-8?q?=3Cboss=40example.com=3E?= <e@example.net>`: "e@example.net",
		`"boss@example.com"@example.net`:                       "",
		"M\xfcller <m@example.net":                             "m@example.net",
	} {
		require.Equal(t, want, parse(t, "From: "+from+"\n").From.Address, from)
	}
}

func TestALongThreadKeepsItsStartAndItsEnd(t *testing.T) {
	var references strings.Builder
	for number := range 80 {
		fmt.Fprintf(&references, " <%d@example.org>\n", number)
	}
	parents := parse(t, "Subject: a\nReferences:"+references.String()).Parents
	require.Len(t, parents, letter.MaxParents)
	require.Equal(t, []string{"0@example.org", "31@example.org", "79@example.org"}, []string{parents[0], parents[1], parents[49]})
}

func TestLimits(t *testing.T) {
	var nested strings.Builder
	for level := range letter.MaxDepth + 2 {
		fmt.Fprintf(&nested, "Content-Type: multipart/mixed; boundary=b%d\n\n--b%d\n", level, level)
	}
	for want, raws := range map[error][]string{
		letter.ErrTooLarge: {strings.Repeat("a", letter.MaxBytes+1)},
		letter.ErrNotMail:  {"", "Dear team,\n\nhello", `{"from": "a@example.org"}`, "Note: no mail\n\ntext", "%PDF-1.7\n"},
		letter.ErrTooComplex: {
			nested.String(),
			"Content-Type: multipart/mixed; boundary=b\n\n" + strings.Repeat("--b\n", letter.MaxParts+1),
			"Subject: " + strings.Repeat("a", letter.MaxHeaderBytes),
		},
	} {
		for _, raw := range raws {
			_, err := letter.Parse([]byte(raw))
			require.ErrorIs(t, err, want, "%.40s", raw)
		}
	}
	const markup = "Content-Type: text/html\n\nStart"
	require.Equal(t, "Start\n[…]", parse(t, markup+strings.Repeat(" ", letter.MaxSourceBytes)+"End").FullText)
	image := `<img src="data:image/png;base64,` + strings.Repeat("A", letter.MaxSourceBytes) + `">`
	require.Equal(t, "Start End", parse(t, markup+image+" End").FullText)
	long := parse(t, "Subject: a\n\n"+strings.Repeat("ä", letter.MaxTextBytes)).FullText
	require.LessOrEqual(t, len(long), letter.MaxTextBytes)
	require.True(t, strings.HasSuffix(long, "ä\n[…]"))
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{order, report, "Subject: Re: a\n\nYes\nOn 1 May, Kim wrote:\n> No", "Content-Type: text/html\n\n" + invoice} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		read, err := letter.Parse(raw)
		if err != nil {
			return
		}
		require.Equal(t, read.FullText == "", read.Text == "")
		require.Equal(t, read.Automatic == "", read.Sign == "")
		require.Equal(t, read.Automatic == letter.Bounce, read.Bounced != nil)
		lines := append([]string{read.Subject, read.Sign, read.From.Name, read.From.Address}, read.Via...)
		for _, id := range append(read.Parents, read.ID) {
			require.Regexp(t, `^[!-;=?-~]*$`, id)
		}
		for _, file := range read.Attachments {
			require.Regexp(t, `^[^/\\]+$`, file.Name)
			lines = append(lines, file.Name, file.MediaType)
		}
		if read.Bounced != nil {
			lines = append(append(lines, read.Bounced.Reason, read.Bounced.ID), read.Bounced.Recipients...)
		}
		require.NotContains(t, strings.Join(lines, ""), "\n")
		for _, text := range append(lines, read.Text, read.FullText) {
			require.True(t, utf8.ValidString(text) && !strings.ContainsAny(text, "\x00\r"), "%q", text)
		}
	})
}
