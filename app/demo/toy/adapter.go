package toy

import (
	"context"
	"crypto/subtle"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/util"

	"tenure/server/wire/chatapp"
)

var (
	_ chatapp.Provider   = (*Chat)(nil)
	_ chatapp.Overhearer = (*Chat)(nil)
)

// secretOf is an app's signing secret or client secret, whichever its chat has.
func secretOf(app chatapp.App) string { return app.SigningSecret + app.ClientSecret }

// Check refuses a real app's credentials, which would seem to work and reach nobody.
func (c *Chat) Check(_ context.Context, app chatapp.App) (chatapp.Identity, error) {
	if app.Secrets != c.App.Secrets {
		return chatapp.Identity{}, &chatapp.Error{Failure: chatapp.Denied, Detail: "the sample company reaches only its own toy"}
	}
	return c.App.Identity, nil
}

// Receive asks for the app's secret, since the app's address is as public as the rest of the demo.
func (c *Chat) Receive(_ context.Context, app chatapp.App, request chatapp.Request) (delivery chatapp.Delivery, err error) {
	if subtle.ConstantTimeCompare([]byte(request.Header.Get(secretHeader)), []byte(secretOf(app))) != 1 {
		return delivery, chatapp.ErrForged
	}
	if json.Unmarshal(request.Body, &delivery) != nil {
		return delivery, chatapp.ErrMalformed
	}
	return delivery, nil
}

// Complete has nothing to add: the toy's messages leave nothing out.
func (c *Chat) Complete(context.Context, chatapp.App, *chatapp.Message) error { return nil }

// Audience is always the company alone, since the toy has no guests.
func (c *Chat) Audience(context.Context, chatapp.App, chatapp.Place) (chatapp.Audience, error) {
	return chatapp.Audience{Certain: true}, nil
}

// Channels is empty, since the toy has only direct conversations.
func (c *Chat) Channels(context.Context, chatapp.App) ([]chatapp.Channel, error) { return nil, nil }

// Private implements chatapp.Provider.
func (c *Chat) Private(_ context.Context, _ chatapp.App, _ chatapp.Place, userID string) (chatapp.Place, error) {
	return chatapp.Place{Conversation: userID}, nil
}

// Fit gives plain text. It drops the marks of bold type and of escapes, which are all that the script needs.
func (c *Chat) Fit(markdown string) []string {
	return []string{string(util.UnescapePunctuations([]byte(strings.ReplaceAll(markdown, "**", ""))))}
}

// Post implements chatapp.Provider.
func (c *Chat) Post(_ context.Context, _ chatapp.App, at chatapp.Place, post chatapp.Post) (string, error) {
	c.add(at.Conversation, Line{Post: post})
	return "", nil
}

// Show implements chatapp.Provider.
func (c *Chat) Show(_ context.Context, _ chatapp.App, at chatapp.Place, messageID string, card chatapp.Card) (string, error) {
	line := Line{Post: chatapp.Post{Footer: card.Link}, Card: &card}
	if messageID == "" {
		return c.add(at.Conversation, line), nil
	}
	index, err := strconv.Atoi(messageID)
	if err == nil {
		c.change(at.Conversation, func(in *Conversation) { in.Lines[index] = line })
	}
	return messageID, err
}
