package effect

import (
	"strings"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	enttask "tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/base/input"
)

// SentAs queries the members' mails with these message ids, which begin with their effects' ids.
func SentAs(conn db.Conn, brandID string, messageIDs ...string) *ent.EffectQuery {
	ids := db.Map(messageIDs, func(messageID string) string {
		id, _, _ := strings.Cut(messageID, "@")
		return strings.ToUpper(input.Storable(id))
	})
	return conn.Effect.Query().Where(enteffect.BrandID(brandID), enteffect.IDIn(ids...), enteffect.SentAtNotNil(), enteffect.HasTaskWith(enttask.ErasedAtIsNil()))
}
