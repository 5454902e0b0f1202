package bridge

import (
	"context"
	"crypto/rand"
	"regexp"
	"strings"

	"github.com/oklog/ulid/v2"

	"tenure/ent"
	"tenure/ent/bridgelink"
	"tenure/server/base/db"
	"tenure/server/base/secret"
	"tenure/server/org/auth"
	"tenure/server/wire/chatapp"
)

// A code is an account's id and a random text. It has no character that a chat would read as markup.
var linkCode = regexp.MustCompile(`[0-9A-Z]{52,}`)

// hashOfCode takes in the password, so that a code ends with it, and cannot serve as an offer's token.
func hashOfCode(code string, holder *ent.Account) []byte {
	return secret.Hash("code " + code + " " + holder.PasswordHash + "\n")
}

// awaitCode uses up an offer's token, and has the offer wait for a code instead.
func awaitCode(ctx context.Context, tx *db.Tx, seat *Seat, holder *ent.Account) error {
	seat.Code = holder.ID + rand.Text()
	return tx.BridgeLink.UpdateOne(seat.Link).SetHash(hashOfCode(seat.Code, holder)).SetExpiresAt(tx.Now.Add(offerLife)).Exec(ctx)
}

// greet links someone who writes the code of their own offer, and invites anyone else.
func greet(ctx context.Context, tx *db.Tx, from addressee, message *chatapp.Message) error {
	offer, accountID, err := offerWithCode(ctx, tx, from, linkCode.FindString(strings.ToUpper(message.Text)))
	if err != nil {
		return err
	}
	if offer == nil {
		return invite(ctx, tx, from, message)
	}
	who, err := auth.Actor(ctx, tx.Conn, accountID)
	if err != nil {
		return err
	}
	return db.Steps(
		func() error { return who.Require(from.app.BrandID) },
		func() error { return requireUnlinked(ctx, tx.Conn, from.app, who.ID) },
		func() error { _, err := join(ctx, tx, who, &Seat{App: from.app, Link: offer}); return err },
	)
}

func offerWithCode(ctx context.Context, tx *db.Tx, from addressee, code string) (offer *ent.BridgeLink, accountID string, err error) {
	if code == "" {
		return nil, "", nil
	}
	holder, err := db.OrNil(tx.Account.Get(ctx, code[:ulid.EncodedSize]))
	if holder == nil {
		return nil, "", err
	}
	offer, err = db.OrNil(tx.BridgeLink.Query().Where(
		bridgelink.BridgeID(from.app.ID), bridgelink.UserKey(from.userKey), bridgelink.AccountIDIsNil(),
		bridgelink.Hash(hashOfCode(code, holder)), bridgelink.ExpiresAtGT(tx.Now),
	).ForUpdate().Only(ctx))
	return offer, holder.ID, err
}
