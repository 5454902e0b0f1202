package privacy

import (
	"context"
	"encoding/json"
	"time"

	"tenure/ent/privacyrequest"
	"tenure/server/admin/privacy/trace"
)

// ErasedSince reports whether a text names someone whose erasure was asked for after an instant. Mail that is
// older than an erasure is still in its mailbox, and must not come back from there.
func (o Office) ErasedSince(ctx context.Context, instant time.Time, text string) (bool, error) {
	conn := o.DB.Read()
	requests, err := ofKind(conn, privacyrequest.KindErasure).Where(privacyrequest.CreatedAtGT(instant)).Select(privacyrequest.FieldDigests).All(ctx)
	if len(requests) == 0 {
		return false, err
	}
	var all []trace.Digest
	for _, request := range requests {
		var digests []trace.Digest
		if err := json.Unmarshal(request.Digests, &digests); err != nil {
			return false, err
		}
		all = append(all, digests...)
	}
	key, err := o.key(ctx, conn)
	return err == nil && trace.FromDigests(key, all).In(text), err
}
