package bridge

import (
	"cmp"
	"context"
	"strings"
	"time"

	"tenure/ent"
	entbridge "tenure/ent/bridge"
	"tenure/ent/bridgelink"
	"tenure/ent/bridgepost"
	enteffect "tenure/ent/effect"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/base/secret"
	"tenure/server/guard/effect"
	"tenure/server/org/auth"
	"tenure/server/org/notify"
	"tenure/server/wire/chatapp"
)

const (
	offerLife = 30 * time.Minute
	// So many of the approvals that already wait are sent to someone who has just linked their account.
	approvalsCaughtUp = 10
	linksListed       = 1000
)

var errNoOffer = fault.Invalid("token", "This link has expired, has been used, or is for a brand that you are not in. Write to the app again to get a new one.")

// Seat is one of a brand's chats, as one person has it. Without a Link they have not linked an account there.
type Seat struct {
	App  *ent.Bridge
	Link *ent.BridgeLink
	// Code is what the person has yet to write to the app from the chat, before the link is made.
	Code string
}

// Seats reads the chats that the actor can use in a brand, or is still linked with.
func Seats(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) (seats []*Seat, err error) {
	if err := who.Require(brandID); err != nil {
		return nil, err
	}
	apps, err := conn.Bridge.Query().Where(entbridge.BrandID(brandID)).Order(entbridge.ByProvider()).All(ctx)
	for _, app := range apps {
		link, err := db.OrNil(conn.BridgeLink.Query().Where(bridgelink.BridgeID(app.ID), bridgelink.AccountID(who.ID)).Only(ctx))
		if err != nil {
			return nil, err
		}
		if app.Enabled || link != nil {
			seats = append(seats, &Seat{App: app, Link: link})
		}
	}
	return seats, err
}

// Links reads who is linked with an app that the caller has been allowed to read.
func Links(ctx context.Context, conn db.Conn, bridgeID string) ([]*ent.BridgeLink, error) {
	return conn.BridgeLink.Query().Where(bridgelink.BridgeID(bridgeID), bridgelink.AccountIDNotNil()).Order(bridgelink.ByName()).Limit(linksListed).All(ctx)
}

// Offer reads whom a token would link the actor with.
func Offer(ctx context.Context, conn db.Conn, who *actor.Actor, token string) (*Seat, error) {
	link, err := db.OrNil(conn.BridgeLink.Query().
		Where(bridgelink.Hash(secret.Hash(strings.TrimSpace(token))), bridgelink.AccountIDIsNil(), bridgelink.ExpiresAtGT(conn.Now)).Only(ctx))
	if link == nil {
		return nil, cmp.Or(err, errNoOffer)
	}
	app, err := db.OrNil(conn.Bridge.Query().Where(entbridge.ID(link.BridgeID), entbridge.BrandIDIn(who.BrandIDs()...)).Only(ctx))
	if app == nil {
		return nil, cmp.Or(err, errNoOffer)
	}
	return &Seat{App: app, Link: link}, requireUnlinked(ctx, conn, app, who.ID)
}

// requireUnlinked keeps an offer that someone else has passed on from replacing a person's own link.
func requireUnlinked(ctx context.Context, conn db.Conn, app *ent.Bridge, accountID string) error {
	own, err := db.OrNil(conn.BridgeLink.Query().Where(bridgelink.BridgeID(app.ID), bridgelink.AccountID(accountID)).Only(ctx))
	if own == nil {
		return err
	}
	return fault.Invalid("token", "Your account is already linked in %s, and never needs to be linked again. If you have a new account there, unlink the old one first.", Name(app.Provider))
}

// Confirm links the actor with whom an offer was sent to, if the chat knows that person by the actor's address.
// Anyone else could have passed their offer on, so then it only gives a code to write from that chat account.
func Confirm(ctx context.Context, tx *db.Tx, who *actor.Actor, token string) (*Seat, error) {
	if err := tx.Serialize(ctx, "chat offer "+strings.TrimSpace(input.Storable(token))); err != nil {
		return nil, err
	}
	seat, err := Offer(ctx, tx.Conn, who, token)
	if err != nil {
		return nil, err
	}
	holder, err := tx.Account.Get(ctx, who.ID)
	if err != nil {
		return nil, err
	}
	if seat.Link.Address == "" || !strings.EqualFold(seat.Link.Address, input.Or(holder.Email, "")) {
		return seat, awaitCode(ctx, tx, seat, holder)
	}
	return join(ctx, tx, who, seat)
}

// join turns an offer into a link.
func join(ctx context.Context, tx *db.Tx, who *actor.Actor, seat *Seat) (_ *Seat, err error) {
	seat.Link, err = tx.BridgeLink.UpdateOneID(seat.Link.ID).SetAccountID(who.ID).SetLinkedAt(tx.Now).ClearHash().ClearExpiresAt().Save(ctx)
	if err != nil {
		return nil, err
	}
	// What was sent before the link is theirs too, and goes with their erasure.
	if err := tx.BridgePost.Update().Where(bridgepost.BridgeID(seat.App.ID), bridgepost.UserKey(seat.Link.UserKey), bridgepost.AccountIDIsNil()).SetAccountID(who.ID).Exec(ctx); err != nil {
		return nil, err
	}
	waiting, err := effect.Unsent(tx.Conn).Where(enteffect.BrandID(seat.App.BrandID), enteffect.HasTask(), enteffect.InChargeID(who.ID), enteffect.StateEQ(enteffect.StateWaiting)).
		Order(enteffect.ByID()).Limit(approvalsCaughtUp).IDs(ctx)
	if err != nil {
		return nil, err
	}
	for _, id := range waiting {
		if err := outbox.Add(ctx, tx, effect.MirrorJob, id); err != nil {
			return nil, err
		}
	}
	welcome := phrase.New("You are now linked with the account of %s in Tenure. Begin a message with an AI team member's name and a colon to give it a task.", who.Name)
	if err := (addressee{seat.App, placeOfLink(seat.Link), seat.Link.UserKey, who}).tell(ctx, tx, bridgepost.KindPrivateNote, welcome, nil); err != nil {
		return nil, err
	}
	// The welcome goes to whoever is linked, who might not be the account's owner.
	if err := notify.Send(ctx, tx, notify.Notice{Kind: notify.ChatLinked, BrandID: seat.App.BrandID, Detail: Name(seat.App.Provider)}, who.ID); err != nil {
		return nil, err
	}
	return seat, record(ctx, tx, who, "chat_app.linked", seat.App, who.ID)
}

// Unlink ends the actor's own link, or as a manager of connections anyone's.
func Unlink(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	link, err := db.Found(tx.BridgeLink.Query().Where(bridgelink.ID(id), bridgelink.AccountIDNotNil()).ForUpdate().Only(ctx))
	if err != nil {
		return err
	}
	app, err := db.Found(tx.Bridge.Get(ctx, link.BridgeID))
	if err == nil && *link.AccountID != who.ID {
		err = who.Require(app.BrandID, actor.ConnectionsManage)
	}
	if err != nil {
		return err
	}
	if err := tx.BridgeLink.DeleteOne(link).Exec(ctx); err != nil {
		return err
	}
	return record(ctx, tx, who, "chat_app.unlinked", app, *link.AccountID)
}

// record logs under the account, so that the entry is erased with it.
func record(ctx context.Context, tx *db.Tx, who *actor.Actor, action string, app *ent.Bridge, accountID string) error {
	person, err := tx.Account.Get(ctx, accountID)
	if err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{
		BrandID: app.BrandID, Action: action, SubjectID: accountID, SubjectName: person.Name, After: audit.Fields{"chat": Name(app.Provider)},
	})
}

// Forget ends the links of someone who leaves a brand.
func Forget(ctx context.Context, tx *db.Tx, brandID, accountID string) error {
	ids, err := tx.Bridge.Query().Where(entbridge.BrandID(brandID)).IDs(ctx)
	if len(ids) > 0 {
		_, err = tx.BridgeLink.Delete().Where(bridgelink.BridgeIDIn(ids...), bridgelink.AccountID(accountID)).Exec(ctx)
	}
	return err
}

// personOf is whoever is linked with someone in a chat, with their present rights, or nil.
func personOf(ctx context.Context, conn db.Conn, app *ent.Bridge, userKey string) (*actor.Actor, error) {
	link, err := db.OrNil(conn.BridgeLink.Query().Where(bridgelink.BridgeID(app.ID), bridgelink.UserKey(userKey), bridgelink.AccountIDNotNil()).Only(ctx))
	if link == nil {
		return nil, err
	}
	return auth.Actor(ctx, conn, *link.AccountID)
}

// invite has a link sent to someone who has none. Its token is made only as it leaves, so none is stored.
func invite(ctx context.Context, tx *db.Tx, to addressee, message *chatapp.Message) error {
	err := tx.BridgeLink.Create().SetCreatedAt(tx.Now).SetBridgeID(to.app.ID).SetUserKey(to.userKey).
		SetName(input.Clip(input.OneLine(cmp.Or(message.From.Name, to.userKey)), nameLimit)).
		SetAddress(input.Clip(strings.ToLower(input.OneLine(message.From.Address)), 254)).SetExpiresAt(tx.Now.Add(offerLife)).
		OnConflictColumns(bridgelink.FieldBridgeID, bridgelink.FieldUserKey).UpdateName().UpdateAddress().UpdateExpiresAt().ClearHash().Exec(ctx)
	if err != nil {
		return err
	}
	offer := phrase.New("To work with the AI team from here, link your account in Tenure, then write again. The link works once, for 30 minutes. Give it to nobody else.")
	if err := to.tell(ctx, tx, bridgepost.KindOffer, offer, nil); err != nil || message.Reach == chatapp.Direct {
		return err
	}
	return to.tell(ctx, tx, bridgepost.KindNote, phrase.New("I do not know you yet, so I am sending you a link in private. If none comes, write to me directly."), nil)
}

// mint gives an open offer a new token, and keeps the conversation in which the person is reached. It gives
// nothing if the offer has ended.
func mint(ctx context.Context, conn db.Conn, post *ent.BridgePost, private chatapp.Place) (string, error) {
	token := secret.NewToken("link")
	open, err := conn.BridgeLink.Update().Where(bridgelink.BridgeID(post.BridgeID), bridgelink.UserKey(post.UserKey), bridgelink.AccountIDIsNil()).
		SetHash(secret.Hash(token)).SetExpiresAt(conn.Now.Add(offerLife)).SetConversation(private.Conversation).SetServiceURL(private.ServiceURL).Save(ctx)
	if open == 0 {
		return "", err
	}
	return token, err
}

func placeOfLink(link *ent.BridgeLink) chatapp.Place {
	return chatapp.Place{Conversation: link.Conversation, ServiceURL: link.ServiceURL}
}
