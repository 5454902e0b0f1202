package letter

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

const maxSignRunes = 120

var (
	// The words must stand as a label. "Out of office next week, please deliver later" is a person's.
	autoReplySubject = regexp.MustCompile(`(?i)^(\[[^\]]*\] ?)*\[?(` +
		`(auto(matic|mated)?[ -]?(reply|response|antwort)|automatische (antwort|rückantwort|eingangsbestätigung)|` +
		`out[ -]of[ -](the )?office (auto ?)?(reply|notice|notification)|abwesenheits(notiz|nachricht|meldung))( ?[:\](]| [-–] |$)|` +
		`(out[ -]of[ -](the )?office|abwesend|nicht im büro)( ?[:\]]| (re|aw):|$))|^auto: .* (is out of the office|ist außer haus)`)
	bounceSubject = regexp.MustCompile(`(?i)^(undeliver(able|ed)|unzustellbar|nicht zustellbar|returned mail|failure notice|` +
		`(mail )?delivery (status notification|(has )?fail|delayed))`)
	daemon      = regexp.MustCompile(`(?i)^(mailer[-_. ]?daemon|mail[-_.]daemon|postmaster|microsoftexchange[0-9a-f]{32})(@|$)`)
	dmarcFailed = regexp.MustCompile(`(?i)(^|[;\s])dmarc\s*(/\s*\d+\s*)?=\s*fail($|[;\s(])`)
)

func (l *Letter) classify(head header, found *content) {
	report := readReport(found)
	if sign := l.bounceSign(head); sign != "" && !report.isSuccess() {
		l.Automatic, l.Sign, l.Bounced = Bounce, sign, l.bounced(head, found, report)
	} else if sign = cmp.Or(sign, l.autoReplySign(head)); sign != "" {
		l.Automatic, l.Sign = AutoReply, sign
	} else if sign = generatedSign(head); sign != "" {
		l.Automatic, l.Sign, l.Generated = AutoReply, sign, true
	} else if sign = listSign(head); sign != "" {
		l.Automatic, l.Sign = List, sign
	}
}

func (h header) sign(name string) string {
	return decodeLine(name+": "+h.get(strings.ToLower(name)), maxSignRunes)
}

// signOf shows the first of the fields that is there and does not say no.
func (h header) signOf(names ...string) string {
	for _, name := range names {
		if key := strings.ToLower(name); h.has(key) && h.word(key) != "no" && h.word(key) != "false" {
			return h.sign(name)
		}
	}
	return ""
}

func hasNullPath(head header) bool {
	return strings.ReplaceAll(head.get("return-path"), " ", "") == "<>"
}

func (l *Letter) bounceSign(head header) string {
	// A server may give its daemon's name without a domain.
	from := head.get("from")
	sender, _, _ := strings.Cut(strings.TrimSpace(masked(from[strings.LastIndexByte(from, '<')+1:])), ">")
	switch {
	case head.word("content-type") == "multipart/report" &&
		strings.HasSuffix(strings.ToLower(head.parameters("content-type")["report-type"]), "delivery-status"):
		return "Content-Type: multipart/report"
	case head.has("x-failed-recipients"):
		return head.sign("X-Failed-Recipients")
	case daemon.MatchString(cmp.Or(l.From.Address, sender)), l.From.Address == "" && strings.HasSuffix(from, "<>"):
		return head.sign("From")
	case hasNullPath(head) && bounceSubject.MatchString(l.Subject):
		return head.sign("Subject")
	}
	return ""
}

func (l *Letter) autoReplySign(head header) string {
	isAutoReply := func(name string) bool { return strings.ReplaceAll(head.word(name), "-", "_") == "auto_reply" }
	switch {
	case !slices.Contains([]string{"", "no", "auto-generated"}, head.word("auto-submitted")):
		return head.sign("Auto-Submitted")
	case isAutoReply("precedence"):
		return head.sign("Precedence")
	case isAutoReply("x-precedence"):
		return head.sign("X-Precedence")
	case head.word("x-apple-action") == "vacation":
		return head.sign("X-Apple-Action")
	case head.word("content-type") == "multipart/report":
		return "Content-Type: multipart/report"
	case autoReplySubject.MatchString(l.Subject):
		return head.sign("Subject")
	// Exchange marks the answers of its rules so, in every language.
	case head.has("x-ms-exchange-inbox-rules-loop") && hasNullPath(head):
		return head.sign("X-MS-Exchange-Inbox-Rules-Loop")
	}
	return head.signOf("X-Autoreply", "X-Autorespond", "X-Autoresponder", "X-Autoreply-From")
}

func generatedSign(head header) string {
	switch {
	case head.word("auto-submitted") == "auto-generated":
		return head.sign("Auto-Submitted")
	case hasNullPath(head):
		return "Return-Path: <>"
	}
	return ""
}

func listSign(head header) string {
	sign := head.signOf("List-Id", "List-Unsubscribe")
	if sign == "" && slices.Contains([]string{"bulk", "list", "junk"}, head.word("precedence")) {
		return head.sign("Precedence")
	}
	return sign
}

func failedDMARC(head header) bool {
	results := slices.Concat(head["authentication-results"], head["x-original-authentication-results"], head["arc-authentication-results"])
	return slices.ContainsFunc(results, func(result string) bool { return dmarcFailed.MatchString(masked(result)) })
}
