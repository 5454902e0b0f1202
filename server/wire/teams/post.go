package teams

import (
	"context"
	"net/http"
	"strings"

	"tenure/server/wire/chatapp"
)

// aiLabel has Teams show its own “AI generated” on a message.
var aiLabel = object{
	"type": "https://schema.org/Message", "@type": "Message", "@context": "https://schema.org", "additionalType": []string{"AIGeneratedContent"},
}

// Post implements chatapp.Provider. A mention needs an entity, and no message has one.
func (p *Provider) Post(ctx context.Context, app chatapp.App, at chatapp.Place, post chatapp.Post) (string, error) {
	text, message := post.Text, object{"type": "message", "textFormat": "xml"}
	if post.Author != "" {
		text, message["entities"] = prefixed("<strong>"+escape(post.Author)+":</strong>", text), []object{aiLabel}
	}
	if post.Footer.URL != "" {
		text += `<p><a href="` + escape(post.Footer.URL) + `">` + escape(post.Footer.Label) + "</a></p>"
	}
	if message["text"] = text; at.Thread != "" {
		message["replyToId"] = at.Thread
	}
	return "", p.call(ctx, app, at, http.MethodPost, activitiesPath(at), message, nil)
}

// prefixed puts a name at the start of the first paragraph, or above anything else.
func prefixed(name, markup string) string {
	if rest, ok := strings.CutPrefix(markup, "<p>"); ok {
		return "<p>" + name + " " + rest
	}
	return "<p>" + name + "</p>" + markup
}
