package routine

import (
	"context"
	"encoding/json"
	"strings"
	"unicode"

	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/org/file"
	"tenure/server/wire/document"
)

func printable(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text))
}

// storePayload makes an upload of a body. It is text whatever it claims to be, so no parser sees it.
func storePayload(ctx context.Context, tx *db.Tx, owner *actor.Actor, brandID, text string) ([]string, error) {
	if text == "" {
		return nil, nil
	}
	prepared := file.Prepared{Name: "webhook.txt", Data: []byte(text), Content: document.Content{MediaType: "text/plain", Text: text}}
	if json.Valid(prepared.Data) {
		prepared.Name, prepared.Content.MediaType = "webhook.json", "application/json"
	}
	stored, err := file.Store(ctx, tx, owner, brandID, prepared)
	if err != nil {
		return nil, err
	}
	return []string{stored.ID}, nil
}
