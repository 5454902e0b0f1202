package letter

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"tenure/server/base/clip"
)

const (
	maxReportBytes = 64 << 10
	maxReasonRunes = 200
)

// Bounced is what a bounce says of the mail that caused it. Each field may be empty.
type Bounced struct {
	ID         string
	Recipients []string
	Reason     string
	// Delayed means that the server is still trying.
	Delayed bool
}

// report holds the blocks of a delivery report (RFC 3464) by their action, such as "failed".
type report map[string][]header

func readReport(found *content) report {
	blocks := report{}
	rest := clip.Bytes(found.find("message/delivery-status", "message/global-delivery-status"), maxReportBytes)
	for len(rest) > 0 {
		block, after, _ := splitHeader(rest)
		if len(after) == len(rest) {
			_, after = cutLine(rest)
		}
		if action := block.word("action"); action != "" {
			blocks[action] = append(blocks[action], block)
		}
		rest = after
	}
	return blocks
}

func (r report) isSuccess() bool {
	return len(r["failed"])+len(r["delayed"]) == 0 && len(r["delivered"])+len(r["relayed"])+len(r["expanded"]) > 0
}

var (
	idInText     = regexp.MustCompile(`(?im)^[> \t]*message-id:\s*(<[^<>]+>)`)
	returnedMail = regexp.MustCompile(`(?im)^[> \t]*(received|return-path|message-id|dkim-signature|from):`)
	statusCode   = regexp.MustCompile(`(^|[\s#(])([45]\d\d[ -]\D|[45]\d\d[ -][45]|[45]\.\d{1,3}\.\d{1,3}($|[\s)]))`)
	failure      = regexp.MustCompile(`(?i)unknown|not found|no such|not exist|full|quota|reject|refused|n[o']t be |fail|unable|delay|nicht|unbekannt`)
	delaySubject = regexp.MustCompile(`(?i)\(delay\)|^(delivery )?delayed|^warning: (message|could not send)|^(zustellung |übermittlung )?verzögert`)
)

func (l *Letter) bounced(head header, found *content, blocks report) *Bounced {
	text := clip.Bytes(l.FullText, maxReportBytes)
	notice := text
	if at := returnedMail.FindStringIndex(text); at != nil {
		notice = text[:at[0]]
	}
	bounced := &Bounced{ID: l.bouncedID(found, text), Delayed: delaySubject.MatchString(l.Subject)}
	concerned := blocks["failed"]
	if len(concerned) > 0 {
		bounced.Delayed = false
	} else if concerned = blocks["delayed"]; len(concerned) > 0 {
		bounced.Delayed = true
	}
	var named []string
	var reason, status string
	for _, block := range concerned {
		// The address that we wrote to means more to us than the one it was forwarded to.
		named = append(named, cmp.Or(bareAddress.FindString(block.get("original-recipient")), bareAddress.FindString(block.get("final-recipient"))))
		code := block.get("diagnostic-code")
		reason, status = cmp.Or(reason, code[strings.IndexByte(code, ';')+1:]), cmp.Or(status, block.get("status"))
	}
	bounced.Reason = decodeLine(cmp.Or(reason, reasonIn(notice), status, l.Subject), maxReasonRunes)
	if bounced.Recipients = distinct(named); bounced.Recipients == nil {
		bounced.Recipients = distinct(bareAddress.FindAllString(head.get("x-failed-recipients"), MaxAddresses))
	}
	if bounced.Recipients == nil {
		bounced.Recipients = slices.DeleteFunc(distinct(bareAddress.FindAllString(notice, MaxAddresses)), func(address string) bool {
			return daemon.MatchString(address) || address == bounced.ID ||
				slices.ContainsFunc(l.To, func(to Address) bool { return strings.EqualFold(to.Address, address) })
		})
	}
	return bounced
}

func (l *Letter) bouncedID(found *content, text string) string {
	returned := found.find("message/rfc822", "text/rfc822-headers", "message/rfc822-headers", "message/global", "message/global-headers")
	head, _, _ := splitHeader(bytes.TrimLeft(returned, "\r\n"))
	id := firstID(head.get("message-id"))
	if match := idInText.FindStringSubmatch(text); match != nil {
		id = cmp.Or(id, firstID(match[1]))
	}
	if len(l.Parents) > 0 {
		id = cmp.Or(id, l.Parents[len(l.Parents)-1])
	}
	return id
}

// reasonIn prefers the other server's own answer to the words around it.
func reasonIn(notice string) string {
	var worded string
	for line := range strings.Lines(notice) {
		if at := statusCode.FindStringIndex(line); at != nil {
			if line[at[0]] == '(' || line[at[0]] == '#' {
				return line
			}
			return line[at[0]:]
		}
		if failure.MatchString(line) {
			worded = line
		}
	}
	return worded
}

func distinct(candidates []string) []string {
	var kept []string
	seen := map[string]bool{}
	for _, address := range candidates {
		address = strings.Trim(address, ".'*")
		if key := strings.ToLower(address); isAddress(address) && !seen[key] && len(kept) < MaxAddresses {
			seen[key], kept = true, append(kept, address)
		}
	}
	return kept
}
