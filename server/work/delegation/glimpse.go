package delegation

import (
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/wire/letter"
)

const (
	newTextLimit  = 20_000
	historyLimit  = 4000
	maxFileNames  = 50
	fileNameLimit = 200

	unreadText = "[This mail is too large or too damaged to be read here. It is in the mailbox.]"
)

// Sighting is a message in one folder of a person's mailbox.
type Sighting struct {
	// Key is the same in whatever folder the message lies.
	Key, Folder string
	Received    time.Time
	Outgoing    bool
	// Mail is nil for a message that no view lacks.
	Mail *letter.Letter
	// Partial says that only its header could be read, and Blind that not even its recipients are known.
	Partial, Blind bool
}

func glimpseOf(seen Sighting) *ent.Glimpse {
	mail, keys := seen.Mail, func(named []letter.Address) []string { return db.Map(named, letter.Address.Key) }
	draft := &ent.Glimpse{
		MessageID: mail.ID, Parents: append([]string{}, mail.Parents...), FromName: input.OneLine(mail.From.Name), FromAddress: mail.From.Key(),
		Recipients: keys(mail.To), Copies: keys(mail.Cc), ReplyTo: keys(mail.ReplyTo), Subject: withoutTokens(input.OneLine(mail.Subject)), Text: textOf(mail),
		AttachmentNames: db.Map(mail.Attachments[:min(len(mail.Attachments), maxFileNames)], func(attached letter.Attachment) string {
			return input.Clip(input.OneLine(attached.Name), fileNameLimit)
		}),
		Automatic: string(mail.Automatic), FailedDmarc: mail.FailedDMARC,
	}
	if seen.Partial {
		draft.Text = unreadText
	}
	// These are kept, so that the mail can be found when one of them becomes private or is erased.
	if len(mail.Bcc) > 0 {
		draft.Text += "\n\n[Blind copies, which the other recipients must not learn of: " + strings.Join(keys(mail.Bcc), ", ") + "]"
	}
	if mail.Bounced != nil && len(mail.Bounced.Recipients) > 0 {
		draft.Text += "\n\n[Not delivered to: " + strings.Join(mail.Bounced.Recipients, ", ") + "]"
	}
	return draft
}

// textOf is the new text, and the beginning of what it quotes.
func textOf(mail *letter.Letter) string {
	text := input.Clip(withoutTokens(mail.Text), newTextLimit)
	history := strings.TrimSpace(strings.Replace(mail.FullText, mail.Text, "", 1))
	if history == "" || utf8.RuneCountInString(text) == newTextLimit {
		return text
	}
	return text + "\n\n" + input.Clip(withoutTokens(history), historyLimit)
}

var (
	link       = regexp.MustCompile(`(?i)(https?://|www\.|/(?:invite|reset)\?)[^\s<>"]+`)
	linkParts  = regexp.MustCompile(`^(.*?//)?(?:[^/?#]*@)?([^/?#]*)([^?#]*)([?#].*?)?([).,;:!\]]*)$`)
	plainWords = regexp.MustCompile(`^(?:(?:\p{Lu}?\p{Ll}{1,19}|\d{1,4})(?:[-_.]|$))+$`)
)

// withoutTokens cuts from each link what could sign someone in: its user, query and fragment, and each long
// part of its path that is not words.
func withoutTokens(text string) string {
	const leastTokenBytes = 12
	return link.ReplaceAllStringFunc(text, func(found string) string {
		parts := linkParts.FindStringSubmatch(found)
		scheme, host, path, query, punctuation := parts[1], parts[2], strings.Split(parts[3], "/"), parts[4], parts[5]
		for i, level := range path {
			if word := strings.TrimRight(level, ").,;:!]"); len(word) >= leastTokenBytes && !plainWords.MatchString(word) {
				path[i] = "…" + level[len(word):]
			}
		}
		if len(query) > 1 {
			query = query[:1] + "…"
		}
		return scheme + host + strings.Join(path, "/") + query + punctuation
	})
}
