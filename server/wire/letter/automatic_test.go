package letter_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/letter"
)

func TestAutomaticMailIsToldFromAPersons(t *testing.T) {
	const generated = "generated"
	for want, headers := range map[letter.Kind][]string{
		"": {
			"X-Auto-Response-Suppress: All", "Auto-Submitted: no", "Subject: Out of office next week, please deliver later",
			"Subject: Re: Automatic reply: Order", "Subject: Abwesenheitsnotiz einrichten", "Subject: Undeliverable parcel",
			"From: Postmaster <kim@example.org>", "From: postmaster.kim@example.org", "Precedence: first-class",
		},
		letter.AutoReply: {
			"Auto-Submitted: Auto-Replied (vacation)\nList-Id: <a.example.org>", "X-Autoreply: yes", "Precedence: auto_reply",
			"Subject: Automatische Antwort: Bestellung", "Subject: Out of Office: Order", "Subject: Abwesenheitsnotiz",
			"Auto-Submitted: auto-generated\nSubject: Automatic reply: Order", "Content-Type: multipart/report; report-type=disposition-notification",
		},
		generated: {"Auto-Submitted: auto-generated", "Return-Path: <>"},
		letter.Bounce: {
			"From: MAILER-DAEMON", "From: Mail System <MAILER-DAEMON>", "From: <>", "From: Postmaster@example.org\nPrecedence: bulk",
			"X-Failed-Recipients: kim@example.org", "Return-Path: <>\nSubject: Unzustellbar: Order",
		},
		letter.List: {"List-Id: News <news.example.org>", "List-Unsubscribe: <https://example.org/off>", "Precedence: Bulk"},
	} {
		for _, header := range headers {
			read := parse(t, header+"\nTo: shop@example.com\n\nText")
			if want == generated {
				require.Equal(t, letter.AutoReply, read.Automatic, header)
			} else {
				require.Equal(t, want, read.Automatic, header)
			}
			require.Equal(t, want == generated, read.Generated, header)
			require.Equal(t, want == "", read.Sign == "", header)
		}
	}
}

const report = `From: relay@example.net
Content-Type: multipart/report; report-type="delivery-status"; boundary=b

--b

It did not work.
--b
Content-Type: message/delivery-status

Reporting-MTA: dns; example.net

Original-Recipient: rfc822;kim@example.org
Final-Recipient: rfc822; kim@inner.example.org
Action: failed
Diagnostic-Code: smtp; 550 5.1.1 No such
  user

Final-Recipient: rfc822; lee@example.org
Action: delivered
--b
Content-Type: text/rfc822-headers

Message-ID: <ours@example.com>
--b--
`

func TestABounceNamesItsMailAndItsReason(t *testing.T) {
	const daemon = "From: mailer-daemon@example.net\nTo: shop@example.com\n"
	want := letter.Bounced{ID: "ours@example.com", Recipients: []string{"kim@example.org"}, Reason: "550 5.1.1 No such user"}
	for raw, delayed := range map[string]bool{
		report: false,
		strings.Replace(report, "failed", "delayed", 1): true,

		daemon + "\nMail from shop@example.com to <kim@example.org> failed.\nIt said: 550 5.1.1 No such user\n" +
			"Ask postmaster@example.net.\n\nReceived: by a\nMessage-Id:\n <ours@example.com>\nCc: lee@example.org": false,
		daemon + "Subject: Delivery Status Notification (Delay)\nIn-Reply-To: <ours@example.com>\n\nkim@example.org:\n550 5.1.1 No such user": true,
	} {
		read := parse(t, raw)
		want.Delayed = delayed
		require.Equal(t, &want, read.Bounced, raw)
		require.Empty(t, read.Attachments)
	}
	require.Equal(t, letter.AutoReply, parse(t, strings.Replace(report, "failed", "relayed", 1)).Automatic)
}

func TestAFailureOfDMARCCannotBeHiddenOrFaked(t *testing.T) {
	for header, want := range map[string]bool{
		"Authentication-Results: a; dmarc=pass\nAuthentication-Results: b; spf=pass;DMARC = Fail(p=none)": true,
		"ARC-Authentication-Results: i=1; a;\n dmarc=fail action=none":                                    true,
		"X-Original-Authentication-Results: a; spf=pass smtp.mailfrom=(x@example.org; dmarc=fail":         true,
		`Authentication-Results: a; arc=pass (i=1 (old) dmarc=fail); dkim=pass reason="; dmarc=fail "`:    false,
		"Authentication-Results: a; spf=pass smtp.mailfrom=dmarc=fail@example.org; dmarc=pass":            false,
	} {
		require.Equal(t, want, parse(t, header+"\nSubject: a\n").FailedDMARC, header)
	}
}

func TestARelayShowsItselfAndThePersonBehindIt(t *testing.T) {
	read := parse(t, `From: "'Kim' via Help" <Help@example.com>
Sender: help+bounces@example.com
Mailing-list: list team@example.com; contact team+owners@example.com
List-Post: <https://example.com/post?to=x>, <mailto:post@example.com?subject=a>
X-BeenThere: been@example.com
List-ID: "The <best>" <desk.lists.example.com>
Reply-To: Other <other@example.org>
X-Original-Sender: kim@example.org
X-Original-From: Kim Lee <Kim@example.org>
`)
	require.Equal(t, []string{
		"help@example.com", "help+bounces@example.com", "post@example.com", "team@example.com", "been@example.com", "desk@lists.example.com",
	}, read.Via)
	require.Equal(t, &letter.Address{Name: "Kim Lee", Address: "kim@example.org"}, read.Original)
	require.Equal(t, "kim@example.org", parse(t, "From: form@example.com\nReply-To: kim@example.org\n").Original.Address)
	require.Nil(t, parse(t, "From: kim@example.org\n").Original)
}
