package webhook

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"tenure/ent"
	"tenure/ent/dispatch"
	entwebhook "tenure/ent/webhook"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/event"
	"tenure/server/wire/hook"
	"tenure/server/wire/httpop"
)

const (
	maxWebhooks = 20
	nameLimit   = 120
)

// Input is a webhook. A saved one keeps what is nil.
type Input struct {
	ID, URL       *string
	BrandID, Name string
	Events        []event.Kind
	Enabled       *bool
}

// Saved is a webhook, with its signing secret if that is new.
type Saved struct {
	Webhook *ent.Webhook
	Secret  *string
}

// Save adds or changes a webhook. The actor must be allowed to read what it sends.
func (c Courier) Save(ctx context.Context, tx *db.Tx, who *actor.Actor, in Input) (*Saved, error) {
	var form input.Form
	form.Check(who.Require(in.BrandID, actor.ConnectionsManage, actor.TasksView))
	form.Line("name", &in.Name, nameLimit)
	if len(in.Events) == 0 {
		form.Check(fault.Invalid("events", "Choose at least one event."))
	}
	if slices.Contains(in.Events, event.ApprovalRequested) || slices.Contains(in.Events, event.ApprovalDecided) {
		form.Check(who.Require(in.BrandID, actor.ApprovalsDecide))
	}
	if form.Err() != nil {
		return nil, form.Err()
	}
	before, to, err := c.former(ctx, tx, who, in)
	if err != nil {
		return nil, err
	}

	events := slices.Compact(slices.Sorted(slices.Values(db.Map(in.Events, func(kind event.Kind) string { return string(kind) }))))
	update := tx.Webhook.UpdateOne(before).SetOwnerID(who.ID).SetName(in.Name).SetEvents(events).SetNillableEnabled(in.Enabled)
	formerURL := to.URL
	if typed := strings.TrimSpace(input.Or(in.URL, "")); typed != "" || in.ID == nil {
		address, err := httpop.ParseAddress(typed)
		if err != nil {
			return nil, fault.Invalid("url", "Enter a web address without a user name or password, such as https://example.org/hooks/tenure.")
		}
		to.URL = address.String()
		update.SetHost(address.Host)
	}
	if to.URL != formerURL || !before.Enabled && input.Or(in.Enabled, false) {
		update.ClearTrouble().ClearTroubleSince()
	}
	sealed, err := c.seal(before.ID, to)
	if err != nil {
		return nil, err
	}
	saved := &Saved{}
	if saved.Webhook, err = update.SetSealed(sealed).Save(ctx); err != nil {
		return nil, err
	}
	change := audit.Event{BrandID: in.BrandID, Action: "webhook.updated", SubjectID: before.ID, SubjectName: in.Name, Before: fields(before), After: fields(saved.Webhook)}
	if in.ID == nil {
		change.Action, change.Before, saved.Secret = "webhook.created", nil, &to.Secrets.Current
	} else if to.URL != formerURL {
		change.After["url"] = "new"
	}
	return saved, audit.Record(ctx, tx, who, change)
}

// former is the locked webhook that an input changes, which is an empty one if it is new.
func (c Courier) former(ctx context.Context, tx *db.Tx, who *actor.Actor, in Input) (row *ent.Webhook, to target, err error) {
	if in.ID != nil {
		if row, err = open(ctx, tx, who, *in.ID); row != nil && row.BrandID != in.BrandID {
			err = fault.NotFound()
		}
		if err == nil {
			to, err = c.unseal(row)
		}
		return row, to, err
	}
	if err := tx.Serialize(ctx, "webhooks "+in.BrandID); err != nil {
		return nil, to, err
	}
	switch count, err := tx.Webhook.Query().Where(entwebhook.BrandID(in.BrandID)).Count(ctx); {
	case err != nil:
		return nil, to, err
	case count >= maxWebhooks:
		return nil, to, fault.Conflict("A brand has at most %d webhooks.", maxWebhooks)
	}
	row, err = tx.Webhook.Create().SetCreatedAt(tx.Now).SetBrandID(in.BrandID).SetOwnerID(who.ID).SetName(in.Name).
		SetHost("").SetSealed([]byte{}).SetEvents([]string{}).SetEnabled(true).Save(ctx)
	return row, target{Secrets: hook.Secrets{Current: hook.NewSecret()}}, err
}

// RotateSecret replaces a webhook's signing secret.
func (c Courier) RotateSecret(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, overlap bool) (*Saved, error) {
	row, err := open(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	to, err := c.unseal(row)
	if err != nil {
		return nil, err
	}
	to.Secrets = to.Secrets.Rotate(hook.NewSecret(), overlap, tx.Now)
	sealed, err := c.seal(id, to)
	if err != nil {
		return nil, err
	}
	if err := tx.Webhook.UpdateOne(row).SetSealed(sealed).Exec(ctx); err != nil {
		return nil, err
	}
	return &Saved{row, &to.Secrets.Current}, audit.Record(ctx, tx, who, audit.Event{
		BrandID: row.BrandID, Action: "webhook.updated", SubjectID: id, SubjectName: row.Name, After: audit.Fields{"secret": "new"},
	})
}

// Remove deletes a webhook with its messages.
func Remove(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	row, err := open(ctx, tx, who, id)
	if err != nil {
		return err
	}
	if _, err := tx.Dispatch.Delete().Where(dispatch.WebhookID(id)).Exec(ctx); err != nil {
		return err
	}
	if err := tx.Webhook.DeleteOne(row).Exec(ctx); err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{BrandID: row.BrandID, Action: "webhook.removed", SubjectID: id, SubjectName: row.Name})
}

func fields(row *ent.Webhook) audit.Fields {
	return audit.Fields{"name": row.Name, "host": row.Host, "events": strings.Join(row.Events, ", "), "enabled": strconv.FormatBool(row.Enabled)}
}
