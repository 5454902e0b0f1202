package routine

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"time"
	"unicode/utf8"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/wire/hook"
)

const (
	minSecret = 16
	maxSecret = 256
)

// Path is where a routine takes requests. A secret address goes on from there.
func Path(id string) string { return "/hooks/" + id }

// RotateSecret replaces the secret of a routine's incoming webhook.
func (s Service) RotateSecret(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, own *string, overlap bool) (*Saved, error) {
	before, err := open(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	if err := who.Require(before.BrandID, actor.ConnectionsManage); err != nil {
		return nil, err
	}
	if TermsOf(before).OnWebhook == nil {
		return nil, fault.Conflict("Only a routine that fires on a webhook has a secret.")
	}
	row := *before
	saved, err := s.renew(&row, own, overlap, tx.Now)
	if err != nil {
		return nil, err
	}
	saved.Routine, err = store(ctx, tx, who, before, &row)
	return saved, err
}

// renew seals the sender's own secret into a routine, or a new one, which it then gives back.
func (s Service) renew(row *ent.Routine, own *string, overlap bool, now time.Time) (*Saved, error) {
	saved, proof, next := &Saved{}, TermsOf(row).OnWebhook.Proof, input.OneLine(input.Or(own, ""))
	switch length := utf8.RuneCountInString(next); {
	case proof == SecretURL && next != "":
		return nil, fault.Invalid("secret", "A secret address is always made here. Leave this empty.")
	case proof == SecretURL:
		next = rand.Text()
		saved.SecretPath = new(Path(row.ID) + "/" + next)
	case next == "":
		next = hook.NewSecret()
		saved.Secret = &next
	case length < minSecret || length > maxSecret:
		return nil, fault.Invalid("secret", "Enter a secret of %d to %d characters.", minSecret, maxSecret)
	case proof == Standard && !hook.IsSecret(next):
		return nil, fault.Invalid("secret", "Paste the whole secret. It is “whsec_” and then Base64.")
	}
	var secrets hook.Secrets
	var err error
	if overlap {
		secrets, err = s.secrets(row)
	}
	encoded, failure := json.Marshal(secrets.Rotate(next, overlap, now))
	row.SealedSecret = s.Box.Seal(purpose(row), string(encoded))
	return saved, cmp.Or(err, failure)
}

func (s Service) secrets(row *ent.Routine) (secrets hook.Secrets, err error) {
	encoded, err := s.Box.Open(purpose(row), row.SealedSecret)
	if err != nil {
		return secrets, err
	}
	err = json.Unmarshal([]byte(encoded), &secrets)
	return secrets, err
}

func purpose(row *ent.Routine) string { return "routine " + row.ID }
