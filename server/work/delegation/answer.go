package delegation

import (
	"context"
	"slices"

	"tenure/ent"
	enteffect "tenure/ent/effect"
	"tenure/server/base/db"
	"tenure/server/guard/effect"
	"tenure/server/work/task"
)

// resumeAnswered has the assistant go on where a mail that has entered its view answers one that it sent.
// Only a recipient of that mail can bring this about, and no automatic or forged answer does.
func resumeAnswered(ctx context.Context, tx *db.Tx, row *ent.Delegation, arrived *ent.Glimpse) error {
	if arrived.Automatic != "" || arrived.FailedDmarc || len(arrived.Parents) == 0 {
		return nil
	}
	sent, err := effect.SentAs(tx.Conn, row.BrandID, arrived.Parents...).
		Where(enteffect.Executor(effect.ByProxy), enteffect.SystemID(row.ID)).Order(ent.Desc(enteffect.FieldID)).All(ctx)
	for _, mail := range sent {
		if slices.Contains(mail.Recipients, arrived.FromAddress) {
			return task.ResumeOnBehalf(ctx, tx, mail, arrived.FromAddress)
		}
	}
	return err
}
