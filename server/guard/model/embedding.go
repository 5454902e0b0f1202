package model

import (
	"context"
	"crypto/sha256"
	"encoding/hex"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/outbox"
	"tenure/server/base/setting"
)

// The job that has texts embedded, and the subject with which it goes through all of them.
const (
	EmbedJob   = "embed"
	Everything = "*"
)

// MeaningKey is the same for two embedding models only if their vectors can be compared.
func MeaningKey(model *ent.Model) string {
	digest := sha256.Sum256([]byte(address(model).String() + " " + model.Name))
	return hex.EncodeToString(digest[:8])
}

// renewMeanings has whatever lacks this model's meaning embedded, if it is the model for that.
func renewMeanings(ctx context.Context, tx *db.Tx, settings setting.Settings, id string) error {
	if settings.ModelIDs[string(Embedding)] != id {
		return nil
	}
	return outbox.Add(ctx, tx, EmbedJob, Everything)
}
