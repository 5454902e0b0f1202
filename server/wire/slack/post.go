package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"net/url"
	"slices"

	"tenure/server/wire/chatapp"
)

const (
	reasonLimit = 2000
	// Slack cuts a longer name, which would take the AI mark off its end.
	usernameBytes = 80
)

// quiet is a message in which nothing unfurls, and no name turns into a ping.
func quiet(at chatapp.Place, text string) url.Values {
	return url.Values{
		"channel": {at.Conversation}, "text": {text}, "unfurl_links": {"false"}, "unfurl_media": {"false"}, "link_names": {"false"},
	}
}

func link(to chatapp.Link) string { return "<" + escape(to.URL) + "|" + escape(to.Label) + ">" }

// Post implements chatapp.Provider.
func (c Client) Post(ctx context.Context, app chatapp.App, at chatapp.Place, post chatapp.Post) (string, error) {
	text, asAuthor := post.Text, c.canPostAs(ctx, app, post.Author)
	if post.Author != "" && !asAuthor {
		text = "*" + escape(post.Author) + "*\n" + text
	}
	if post.Footer.URL != "" {
		text += "\n" + link(post.Footer)
	}
	form := quiet(at, text)
	if at.Thread != "" {
		form.Set("thread_ts", at.Thread)
	}
	if asAuthor {
		if form.Set("username", post.Author); post.Picture != "" {
			form.Set("icon_url", post.Picture)
		}
	}
	var sent struct{ TS string }
	_, err := c.call(ctx, app.BotToken, "chat.postMessage", form, &sent)
	return sent.TS, err
}

// canPostAs asks before each message, since without the scope Slack drops the name, and so the AI mark, in silence.
func (c Client) canPostAs(ctx context.Context, app chatapp.App, author string) bool {
	if author == "" || len(author) > usernameBytes {
		return false
	}
	header, err := c.call(ctx, app.BotToken, "auth.test", nil, nil)
	return err == nil && slices.Contains(scopesIn(header), customizeScope)
}

// Show implements chatapp.Provider.
func (c Client) Show(ctx context.Context, app chatapp.App, at chatapp.Place, messageID string, card chatapp.Card) (string, error) {
	encoded, err := json.Marshal(blocks(card))
	if err != nil {
		return "", err
	}
	method, form := "chat.postMessage", quiet(at, escape(card.Title))
	if form.Set("blocks", string(encoded)); messageID != "" {
		method = "chat.update"
		form.Set("ts", messageID)
	}
	var sent struct{ TS string }
	_, err = c.call(ctx, app.BotToken, method, form, &sent)
	return cmp.Or(messageID, sent.TS), err
}

// blocks shows a card's texts as rich text, of which Slack reads nothing as markup.
func blocks(card chatapp.Card) []object {
	paragraph := func(kind, text string, bold bool) object {
		return object{"type": kind, "elements": []object{{"type": "text", "text": cmp.Or(text, "–"), "style": object{"bold": bold}}}}
	}
	plain := func(text string) object { return object{"type": "plain_text", "text": text} }

	body := []object{paragraph("rich_text_section", card.Title, true)}
	for _, field := range card.Fields {
		body = append(body, paragraph("rich_text_section", field.Label, true), paragraph("rich_text_quote", field.Value, false))
	}
	if card.Note != "" {
		body = append(body, paragraph("rich_text_section", card.Note, false))
	}
	all := []object{{"type": "rich_text", "elements": body}}
	if choice := card.Choice; choice != nil {
		all = append(all, object{
			"type": "input", "block_id": reasonAction, "optional": true, "label": plain(choice.ReasonLabel),
			"element": object{"type": "plain_text_input", "action_id": reasonAction, "max_length": reasonLimit},
		}, object{"type": "actions", "elements": []object{
			{"type": "button", "action_id": approveAction, "value": choice.Token, "text": plain(choice.ApproveLabel), "style": "primary"},
			{"type": "button", "action_id": rejectAction, "value": choice.Token, "text": plain(choice.RejectLabel), "style": "danger"},
		}})
	}
	if card.Link.URL != "" {
		all = append(all, object{"type": "context", "elements": []object{{"type": "mrkdwn", "text": link(card.Link), "verbatim": true}}})
	}
	return all
}
