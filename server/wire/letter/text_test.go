package letter_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/letter"
)

func TestQuotedHistoryIsLeftOut(t *testing.T) {
	const outlook = "From: Shop <shop@example.com>\nSent: Monday, 4 January 2027 10:00\nTo: Kim\nSubject: Order\n\nOld"
	for name, body := range map[string]string{
		"Gmail":          "New\n\nOn Mon, Jan 4, 2027 at 10:00 AM Shop <shop@example.com> wrote:\n\n> Old\n>\n>> Older",
		"Gmail, wrapped": "New\n\nOn Mon, Jan 4, 2027 at 10:00 AM The Shop <\nshop@example.com>\nwrote:\n> Old",
		"Gmail, German":  "New\n\nAm Mo., 4. Jan. 2027 um 10:00 Uhr schrieb Shop <\nshop@example.com>:\n\n> Old",
		"Apple":          "New\n\n> Am 04.01.2027 um 10:00 schrieb Shop <shop@example.com>:\n>\n> Old",
		"above":          "Am 04.01.27 um 10:00 schrieb Shop:\n> Old\n\nNew",
		"Open-Xchange":   "New\n\nShop <shop@example.com> hat am 04.01.2027 10:00 CET geschrieben:\n\nOld",
		"Yahoo":          "New\n\n   On Monday, January 4, 2027 at 10:00:00 AM, Shop <shop@example.com> wrote:\n\n Old",
		"Outlook":        "New\n\n________________________________\n" + outlook,
		"Outlook, bold":  "New\n\n*Von:* Shop\n*Gesendet:* Montag, 4. Januar 2027 10:00\n*An:* Kim\n*Betreff:* Order\n\nOld",
		"Outlook, old":   "New\n-----Ursprüngliche Nachricht-----\nOld",
		"old forward":    "New\n\nKim wrote:\n> ---------- Forwarded message ---------\n> Old",
	} {
		read := parse(t, "Subject: Re: Fwd: Order\n\n"+body)
		require.Equal(t, "New", read.Text, name)
		require.Contains(t, read.FullText, "Old", name)
	}
	for name, body := range map[string]string{
		"Gmail": `<div>New</div><br><div class="gmail_quote"><div class="gmail_attr">On Mon, Jan 4, 2027 Shop
			&lt;<a href="mailto:shop@example.com">shop@example.com</a>&gt; wrote:<br></div><blockquote class="gmail_quote"><p>Old<p>Older</blockquote></div>`,
		"Thunderbird": `<div class="moz-cite-prefix">Am 04.01.27 um 10:00 schrieb Shop:<br></div><blockquote type="cite"><pre>Old` + "\nOlder</pre></blockquote>New",
		"Outlook": `<p class=MsoNormal>New<o:p></o:p></p><hr><div id="divRplyFwdMsg"><b>Von:</b> Shop<br><b>Gesendet:</b> Montag<br>
			<b>An:</b> Kim<br><b>Betreff:</b> Order</div><div>Old</div>`,
	} {
		read := parse(t, "In-Reply-To: <a@example.com>\nContent-Type: text/html\n\n"+body)
		require.Equal(t, "New", read.Text, name)
		require.Contains(t, read.FullText, "Old", name)
	}
	require.Equal(t, "Blue.\n\nTwo.\n\nKim", parse(t, "Subject: Re: a\n\nShop wrote:\n> Colour?\nBlue.\n> How many?\n\nTwo.\n\nKim").Text)
	require.Equal(t, "On 5 May I am away.", parse(t, "Subject: Re: a\n\nOn 5 May I am away.\nOn 4 May, Shop wrote:\n> When?").Text)

	for _, kept := range []struct{ subject, body string }{
		{"WG: Order", "See below\n\n" + outlook},
		{"Help", "I got this:\n\n" + outlook},
		{"Re: Order", "See\n\n---------- Forwarded message ---------\n" + outlook},
		{"Re: Order", "See\n\n> Begin forwarded message:\n>\n> Old"},
		{"Re: Order", "> Only a quotation"},
		{"Re: Trip", "Please book\nVon: Berlin\nAn: Hamburg\nDatum: 5. Mai"},
		{"Re: Order", "Hello\nAm 4. Januar schrieb Ihr Kollege:\nDas Paket kommt.\nEs kam nicht."},
		{"Prices", "We need\n> 100 pieces"},
	} {
		require.Equal(t, kept.body, parse(t, "Subject: "+kept.subject+"\n\n"+kept.body).Text)
	}
}

const invoice = `<html><head><title>SECRET</title><style>.note, #x { display: none } @media (max-width: 9px) { .wide { display: none } }</style></head>
<body><script>SECRET</script><!-- SECRET --><div class="a note">SECRET</div><div style="DISPLAY : none !important"><p>SECRET</div>
<span hidden>SECRET</span><span style="font-size:0">SECRET</span><font color="#FFF">SECRET</font><i style="opacity:0">SECRET</i>
<div style="max-height:0;overflow:hidden">SECRET</div>
<div style="font-size:0px"><p class="wide" style="font-size:14px">Dear&nbsp;Kim,<br>your   <b>in</b>voice:</p></div>
<table><tr><th><th>Price<tr><td><p>Tea</p></td><td><p>4 &euro;</p></td></tr><tr><td>Cup<td><td>gift</table>
<ol><li><a href="https://example.com/pay?a=1&amp;b=2" style="color:white;background:#06c">Pay</a>
<li>See <a href="https://example.com/"><b>example.com</b></a> <a href="javascript:x()">now</a></ol><img src="https://example.com/pixel">
<blockquote style="margin:0 0 0 40px">Indented</blockquote>`

func TestHTMLBecomesWhatAReaderSees(t *testing.T) {
	require.Equal(t, `Dear Kim,
your invoice:

| Price
Tea | 4 €
Cup | | gift
1. Pay (https://example.com/pay?a=1&b=2)
2. See example.com now

Indented`, parse(t, "Subject: Re: a\nContent-Type: text/html\n\n"+invoice).Text)
}

func TestTopic(t *testing.T) {
	for subject, want := range map[string]string{
		"Re: AW:WG: fwd : Order 7": "Order 7", " RE[2]: Order": "Order", "Rechnung: Re: 7": "Rechnung: Re: 7", "Re:": "",
	} {
		require.Equal(t, want, letter.Topic(subject))
	}
}
