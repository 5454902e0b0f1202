package teams

import (
	"cmp"
	"context"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"tenure/server/wire/chatapp"
)

var (
	ownTags = regexp.MustCompile(`</?at(?: [^<>]*)?>|<quoted [^<>]*/>`)
	// Not every entity: a pasted address may well hold “&copy=1”.
	entities = strings.NewReplacer("&nbsp;", " ", "\u00A0", " ", "&lt;", "<", "&gt;", ">", "&quot;", `"`, "&#39;", "'", "&amp;", "&", "\r\n", "\n")
)

type account struct{ ID, Name, Role string }

// activity is what Teams sends, as far as it matters here.
type activity struct {
	Type, ID, ChannelID, ServiceURL, Text string
	From, Recipient                       account
	Conversation                          struct{ ID, Name, ConversationType, TenantID string }
	ChannelData                           struct {
		Tenant  struct{ ID string }
		Channel struct{ Name, Type string }
	}
	Entities []struct {
		Type, Text string
		Mentioned  account
	}
	Attachments []attachment
	// Value is what a card has submitted. Other activities have other things in it.
	Value json.RawMessage
}

type attachment struct{ ContentType string }

// Receive implements chatapp.Provider.
func (p *Provider) Receive(ctx context.Context, app chatapp.App, request chatapp.Request) (chatapp.Delivery, error) {
	in, err := p.verify(ctx, app, request)
	if err != nil {
		return chatapp.Delivery{}, err
	}
	return in.delivery()
}

func (a *activity) delivery() (none chatapp.Delivery, err error) {
	if a.Type != "message" || a.From.Role == "bot" || strings.HasPrefix(a.From.ID, botPrefix) {
		return none, nil
	}
	if a.ID == "" || a.From.ID == "" || a.Conversation.ID == "" {
		return none, chatapp.ErrMalformed
	}
	place, direct := a.place(), a.Conversation.ConversationType == "personal"
	key := place.Conversation + "/" + a.ID
	if pressed, ok := pressIn(a.Value); ok {
		if !direct {
			return none, nil // Cards go to personal conversations only, so this is a copy of one.
		}
		return chatapp.Delivery{Click: &chatapp.Click{
			Key: key, Place: place, UserID: a.From.ID, Token: pressed.Token, Approved: pressed.Choice == approve, Reason: pressed.Reason,
		}}, nil
	}
	text, mentioned := a.words()
	message := &chatapp.Message{
		Key: key, Place: place, From: chatapp.Person{ID: a.From.ID, Name: a.From.Name}, Text: text, Addressed: direct || mentioned,
		// Nothing tells a public team from a private one, so no room counts as open.
		Reach: chatapp.Closed, Room: cmp.Or(a.ChannelData.Channel.Name, a.Conversation.Name),
		// Every formatted message comes with a copy of itself in HTML.
		HasFiles: slices.ContainsFunc(a.Attachments, func(one attachment) bool { return one.ContentType != "text/html" }),
	}
	if direct {
		message.Reach = chatapp.Direct
	}
	return chatapp.Delivery{Message: message}, nil
}

// words is the text without the mention of the bot. Only an entity proves a mention, since anyone can type the tag.
func (a *activity) words() (text string, mentioned bool) {
	text = a.Text
	for _, entity := range a.Entities {
		if entity.Type == "mention" && entity.Mentioned.ID != "" && entity.Mentioned.ID == a.Recipient.ID {
			text, mentioned = strings.Replace(text, entity.Text, "", 1), true
		}
	}
	return strings.TrimSpace(entities.Replace(ownTags.ReplaceAllString(text, ""))), mentioned
}
