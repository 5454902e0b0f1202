package teams

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"tenure/server/wire/chatapp"
)

const approve, reject = "approve", "reject"

// press is what a card's button submits.
type press struct{ Choice, Token, Reason string }

func pressIn(value json.RawMessage) (pressed press, ok bool) {
	ok = json.Unmarshal(value, &pressed) == nil && pressed.Token != "" && (pressed.Choice == approve || pressed.Choice == reject)
	return pressed, ok
}

// Show implements chatapp.Provider.
func (p *Provider) Show(ctx context.Context, app chatapp.App, at chatapp.Place, messageID string, card chatapp.Card) (string, error) {
	message := object{
		"type": "message", "summary": card.Title,
		"attachments": []object{{"contentType": "application/vnd.microsoft.card.adaptive", "content": adaptive(card)}},
	}
	if messageID != "" {
		message["id"] = messageID
		return messageID, chatapp.Repeatable(p.call(ctx, app, at, http.MethodPut, activitiesPath(at)+"/"+url.PathEscape(messageID), message, nil))
	}
	var sent struct{ ID string }
	err := p.call(ctx, app, at, http.MethodPost, activitiesPath(at), message, &sent)
	return sent.ID, err
}

func adaptive(card chatapp.Card) object {
	body := []object{plain(card.Title, "Default", object{"weight": "Bolder", "size": "Medium"})}
	for _, field := range card.Fields {
		body = append(body, plain(field.Label, "Default", object{"isSubtle": true, "size": "Small"}), plain(field.Value, "None", nil))
	}
	if card.Note != "" {
		body = append(body, plain(card.Note, "Medium", object{"italic": true}))
	}
	actions := []object{}
	if choice := card.Choice; choice != nil {
		body = append(body, object{"type": "Input.Text", "id": "reason", "label": choice.ReasonLabel, "isMultiline": true})
		actions = append(actions,
			object{"type": "Action.Submit", "title": choice.ApproveLabel, "data": object{"choice": approve, "token": choice.Token}},
			object{"type": "Action.Submit", "title": choice.RejectLabel, "data": object{"choice": reject, "token": choice.Token}})
	}
	if card.Link.URL != "" {
		actions = append(actions, object{"type": "Action.OpenUrl", "title": card.Link.Label, "url": card.Link.URL})
	}
	return object{"type": "AdaptiveCard", "version": "1.4", "body": body, "actions": actions, "msteams": object{"width": "Full"}}
}

// plain shows a text as it is. A TextBlock would read Markdown in it, and even a TextRun reads “{{DATE(…)}}”.
func plain(text, spacing string, style object) object {
	run := object{"type": "TextRun", "text": strings.NewReplacer("{{DATE", "{{\u2060DATE", "{{TIME", "{{\u2060TIME").Replace(text)}
	maps.Copy(run, style)
	return object{"type": "RichTextBlock", "spacing": spacing, "inlines": []object{run}}
}
