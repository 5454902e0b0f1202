package bridge

import (
	"cmp"
	"context"
	"regexp"
	"strconv"
	"strings"

	"tenure/ent"
	entbridge "tenure/ent/bridge"
	"tenure/ent/bridgearrival"
	"tenure/ent/bridgelink"
	"tenure/ent/bridgepost"
	"tenure/ent/bridgethread"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/wire/chatapp"
)

const (
	secretLimit = 500
	nameLimit   = 120
)

var guid = regexp.MustCompile(`^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)

// Whoever holds an app's secrets could speak as anyone who has linked an account, so they need these themselves.
var rightsToSave = []actor.Right{actor.ConnectionsManage, actor.TasksView, actor.TasksEdit, actor.TeamAssign, actor.ApprovalsDecide}

// Input is a brand's app in one chat. A saved one keeps what is nil or empty.
type Input struct {
	BrandID                           string
	Provider                          Provider
	Enabled, SocketMode               *bool
	BotToken, SigningSecret, AppToken *string
	AppID, TenantID, ClientSecret     *string
}

// Save adds or changes an app. New credentials are tried first. Without any, the app only gets its address,
// which the chat asks for before it hands them out.
func (x Exchange) Save(ctx context.Context, who *actor.Actor, in Input, origin string) (*ent.Bridge, error) {
	if err := who.Require(in.BrandID, rightsToSave...); err != nil {
		return nil, err
	}
	former := line{Bridge: &ent.Bridge{}, chat: x.Providers[in.Provider]}
	if former.chat == nil {
		return nil, fault.Invalid("provider", "This installation cannot connect to %s.", Name(in.Provider))
	}
	row, err := db.OrNil(x.DB.Read().Bridge.Query().Where(entbridge.BrandID(in.BrandID), entbridge.ProviderEQ(in.Provider)).Only(ctx))
	if row != nil {
		former, err = x.open(row)
	}
	if err != nil {
		return nil, err
	}
	_, canListen := former.chat.(chatapp.Listener)
	listens := canListen && input.Or(in.SocketMode, former.Listens)
	app, err := in.credentials(former.app, listens)
	if err != nil {
		return nil, err
	}
	if app != former.app {
		if app.Identity, err = former.chat.Check(ctx, app); err != nil {
			return nil, fault.Conflict("%s", explain(in.Provider, err))
		}
	}
	return db.Write(ctx, x.DB, func(tx *db.Tx) (*ent.Bridge, error) {
		before, err := lockOrAdd(ctx, tx, in)
		if err != nil {
			return nil, err
		}
		return x.store(ctx, tx, who, before, app, app != former.app, &ent.Bridge{
			Origin: origin, Listens: listens, Enabled: app.TenantID != "" && input.Or(in.Enabled, before.Enabled || !IsSetUp(before)),
		})
	})
}

// credentials lays what was typed over what is stored, and requires all that the chat needs, or nothing.
func (in Input) credentials(app chatapp.App, listens bool) (chatapp.App, error) {
	type part struct {
		field  string
		typed  *string
		value  *string
		prefix string
	}
	parts := []part{{"appId", in.AppID, &app.AppID, ""}, {"tenantId", in.TenantID, &app.TenantID, ""}, {"clientSecret", in.ClientSecret, &app.ClientSecret, ""}}
	switch bot := (part{"botToken", in.BotToken, &app.BotToken, "xoxb-"}); {
	case in.Provider == Slack && listens:
		parts, app.SigningSecret = []part{bot, {"appToken", in.AppToken, &app.AppToken, "xapp-"}}, ""
	case in.Provider == Slack:
		parts, app.AppToken = []part{bot, {"signingSecret", in.SigningSecret, &app.SigningSecret, ""}}, ""
	}
	var form, lacking input.Form
	hasAny := app.TenantID != ""
	// Slack cannot say whose the second secret is, and whoever chooses it can write as anyone who is linked.
	if isTyped := func(p part) bool { return strings.TrimSpace(input.Or(p.typed, "")) != "" }; in.Provider == Slack && hasAny && isTyped(parts[1]) && !isTyped(parts[0]) {
		form.Check(fault.Invalid("botToken", "Enter the bot token again, to show that the app is yours."))
	}
	for _, next := range parts {
		if typed := input.Or(next.typed, ""); form.Key(next.field, &typed, secretLimit) {
			*next.value = typed
		}
		isID := strings.HasSuffix(next.field, "Id")
		if isID {
			*next.value = strings.ToLower(*next.value)
		}
		switch hasAny = hasAny || *next.value != ""; {
		case *next.value == "":
			lacking.Check(fault.Invalid(next.field, "This cannot be empty."))
		case !strings.HasPrefix(*next.value, next.prefix):
			form.Check(fault.Invalid(next.field, "This token begins with “%s”. Copy it again.", next.prefix))
		case isID && !guid.MatchString(*next.value):
			form.Check(fault.Invalid(next.field, "This id has the form 00000000-0000-0000-0000-000000000000. Copy it again."))
		}
	}
	if hasAny {
		form.Check(lacking.Err())
	}
	return app, form.Err()
}

func explain(provider Provider, err error) phrase.Text {
	failed := chatapp.ErrorOf(err)
	if failed.Failure == chatapp.Denied || failed.Failure == chatapp.Refused {
		return phrase.New("%s does not accept the app: %s. Check its credentials and its permissions.", Name(provider), detail(failed))
	}
	return phrase.New("%s did not answer: %s. Try again in a moment.", Name(provider), detail(failed))
}

func detail(failed *chatapp.Error) string { return input.Clip(input.OneLine(failed.Detail), 300) }

func lockOrAdd(ctx context.Context, tx *db.Tx, in Input) (*ent.Bridge, error) {
	if err := tx.Serialize(ctx, "bridges "+in.BrandID); err != nil {
		return nil, err
	}
	row, err := db.OrNil(tx.Bridge.Query().Where(entbridge.BrandID(in.BrandID), entbridge.ProviderEQ(in.Provider)).ForUpdate(db.NoKey).Only(ctx))
	if row != nil || err != nil {
		return row, err
	}
	return tx.Bridge.Create().SetCreatedAt(tx.Now).SetBrandID(in.BrandID).SetProvider(in.Provider).SetOrigin("").SetSealed([]byte{}).Save(ctx)
}

func (x Exchange) store(ctx context.Context, tx *db.Tx, who *actor.Actor, before *ent.Bridge, app chatapp.App, checked bool, wanted *ent.Bridge) (*ent.Bridge, error) {
	sealed, err := x.seal(before.ID, app.Secrets)
	if err != nil {
		return nil, err
	}
	update := tx.Bridge.UpdateOneID(before.ID).SetOrigin(wanted.Origin).SetListens(wanted.Listens).SetEnabled(wanted.Enabled).SetSealed(sealed).
		SetAppID(app.AppID).SetTenantID(app.TenantID).SetTenantName(input.Clip(input.OneLine(app.TenantName), nameLimit)).SetBotID(app.BotID).
		ClearLease().ClearLeaseUntil().SetConnected(false)
	if checked || !wanted.Enabled {
		update.ClearTrouble().ClearTroubleSince()
	}
	switch {
	case app.TenantID != before.TenantID || app.AppID != before.AppID || app.BotID != before.BotID:
		// In another organisation or app, the same keys name other people and other conversations.
		update.ClearHeardAt().ClearProjectChannels()
		err = clearOut(ctx, tx, before.ID)
	case !wanted.Enabled:
		err = effect.WithdrawOfSystem(ctx, tx, before.ID, switchedOff)
	}
	if err != nil {
		return nil, err
	}
	saved, err := update.Save(ctx)
	if err != nil {
		return nil, err
	}
	if before.Listens || saved.Listens {
		if err := outbox.Add(ctx, tx, ListenJob, saved.ID); err != nil {
			return nil, err
		}
	}
	event := audit.Event{BrandID: saved.BrandID, Action: "chat_app.updated", SubjectID: saved.ID, SubjectName: Name(saved.Provider), Before: fields(before), After: fields(saved)}
	if len(before.Sealed) == 0 {
		event.Action, event.Before = "chat_app.created", nil
	}
	if checked {
		event.After["secret"] = "new"
	}
	return saved, audit.Record(ctx, tx, who, event)
}

func fields(row *ent.Bridge) audit.Fields {
	return audit.Fields{"organisation": cmp.Or(row.TenantName, row.TenantID), "enabled": strconv.FormatBool(row.Enabled), "socketMode": strconv.FormatBool(row.Listens)}
}

var switchedOff = phrase.New("The chat's app was switched off or removed.")

// Trial is how the test of an app went.
type Trial struct {
	Works bool
	Text  phrase.Text
}

// Try checks an app's credentials, and notes the outcome.
func (x Exchange) Try(ctx context.Context, who *actor.Actor, id string) (*Trial, error) {
	row, err := Get(ctx, x.DB.Read(), who, id)
	if err != nil {
		return nil, err
	}
	if !IsSetUp(row) {
		return &Trial{Text: phrase.New("Enter the app's credentials first.")}, nil
	}
	l, err := x.open(row)
	if err != nil {
		return nil, err
	}
	identity, failure := l.chat.Check(ctx, l.app)
	accepted := phrase.New("%s accepts the app.", Name(row.Provider))
	if identity.Lacks != "" {
		accepted = phrase.New("%s To have replies come under each AI team member's name and picture, add the scope %s and install the app again.", accepted, identity.Lacks)
	}
	return db.Write(ctx, x.DB, func(tx *db.Tx) (*Trial, error) {
		if failure != nil {
			return &Trial{Text: explain(row.Provider, failure)}, beginTrouble(ctx, tx, row, detail(chatapp.ErrorOf(failure)))
		}
		return &Trial{true, accepted}, endTrouble(ctx, tx, row)
	})
}

// Remove deletes an app with its links, and whatever it has not sent. Its tasks stay.
func Remove(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	row, err := Get(ctx, tx.Conn, who, id)
	if err != nil {
		return err
	}
	return db.Steps(
		func() error { _, err := tx.Bridge.Delete().Where(entbridge.ID(id)).Exec(ctx); return err },
		func() error { return clearOut(ctx, tx, id) },
		func() error { return outbox.Add(ctx, tx, ListenJob, id) },
		func() error {
			return audit.Record(ctx, tx, who, audit.Event{BrandID: row.BrandID, Action: "chat_app.removed", SubjectID: id, SubjectName: Name(row.Provider)})
		},
	)
}

func clearOut(ctx context.Context, tx *db.Tx, id string) error {
	if err := effect.WithdrawOfSystem(ctx, tx, id, switchedOff); err != nil {
		return err
	}
	return deleteAll(ctx,
		tx.BridgeLink.Delete().Where(bridgelink.BridgeID(id)), tx.BridgeArrival.Delete().Where(bridgearrival.BridgeID(id)),
		tx.BridgeThread.Delete().Where(bridgethread.BridgeID(id)), tx.BridgePost.Delete().Where(bridgepost.BridgeID(id)))
}

type deletion interface {
	Exec(context.Context) (int, error)
}

func deleteAll(ctx context.Context, deletions ...deletion) error {
	for _, next := range deletions {
		if _, err := next.Exec(ctx); err != nil {
			return err
		}
	}
	return nil
}
