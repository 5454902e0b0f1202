// Package model keeps the connected language models. They belong to the installation, so only its
// operator changes them.
package model

import (
	"context"
	"strconv"

	"tenure/ent"
	"tenure/ent/member"
	entmodel "tenure/ent/model"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/secret"
	"tenure/server/base/setting"
	"tenure/server/org/inbox"
)

const maxModels = 50

// All reads every model, oldest first. The caller decides what of them may be shown.
func All(ctx context.Context, conn db.Conn) ([]*ent.Model, error) {
	return conn.Model.Query().Order(entmodel.ByID()).All(ctx)
}

// Choices reads the models that a member can have as its own, oldest first.
func Choices(ctx context.Context, conn db.Conn) ([]*ent.Model, error) {
	return conn.Model.Query().Where(entmodel.Embeds(false)).Order(entmodel.ByID()).All(ctx)
}

// Save adds or changes a model, and gives work that waited for it another try. The first language
// model becomes the default and switches AI on; the first embedding model only takes up its use case.
func Save(ctx context.Context, tx *db.Tx, who *actor.Actor, box *secret.Box, in Input) (*ent.Model, error) {
	settings, err := lockSettings(ctx, tx, who)
	if err != nil {
		return nil, err
	}
	former, draft, err := Draft(ctx, tx.Conn, settings, box, in)
	if err != nil {
		return nil, err
	}
	event := audit.Event{Action: "model.added", SubjectName: draft.Name, After: fields(draft)}
	if former != nil {
		event.Action, event.Before = "model.updated", fields(former)
		if in.APIKey != nil && len(former.SealedKey) > 0 && len(draft.SealedKey) > 0 {
			event.After["apiKey"] = "replaced"
		}
	} else if draft.ID, err = insert(ctx, tx, draft); err != nil {
		return nil, err
	}
	saved, err := update(ctx, tx, draft)
	if err != nil {
		return nil, err
	}
	if saved.Embeds && former == nil && settings.ModelIDs[string(Embedding)] == "" {
		settings.ModelIDs[string(Embedding)] = saved.ID
	}
	if !saved.Embeds && settings.ModelIDs[string(Work)] == "" {
		settings.ModelIDs[string(Work)], settings.AIEnabled = saved.ID, true
	}
	if err := renewMeanings(ctx, tx, settings, saved.ID); err != nil {
		return nil, err
	}
	event.SubjectID = saved.ID
	return saved, commit(ctx, tx, who, settings, event)
}

// Remove removes a model that no serving member has as its own.
func Remove(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	settings, err := lockSettings(ctx, tx, who)
	if err != nil {
		return err
	}
	removed, err := db.Found(tx.Model.Query().Where(entmodel.ID(id)).ForUpdate().Only(ctx))
	if err != nil {
		return err
	}
	used, err := tx.Member.Query().Where(member.ModelID(id), member.StandingNEQ(member.StandingArchived)).Exist(ctx)
	if err != nil {
		return err
	}
	if used {
		return fault.Conflict("An AI team member has this model as its own. Choose another one in its profile first.")
	}
	others, err := tx.Model.Query().Where(entmodel.IDNEQ(id), entmodel.Embeds(false)).Exist(ctx)
	if err != nil {
		return err
	}
	if others && settings.ModelIDs[string(Work)] == id {
		return fault.Conflict("This is the model for work. Choose another one for that first.")
	}
	for _, useCase := range UseCasesOf(settings, id) {
		delete(settings.ModelIDs, string(useCase))
	}
	if err := tx.Model.DeleteOneID(id).Exec(ctx); err != nil {
		return err
	}
	return commit(ctx, tx, who, settings, audit.Event{Action: "model.removed", SubjectID: id, SubjectName: removed.Name})
}

func lockSettings(ctx context.Context, tx *db.Tx, who *actor.Actor) (setting.Settings, error) {
	if err := who.RequireOperator(); err != nil {
		return setting.Settings{}, err
	}
	return setting.Lock(ctx, tx)
}

func commit(ctx context.Context, tx *db.Tx, who *actor.Actor, settings setting.Settings, event audit.Event) error {
	if err := setting.Save(ctx, tx, settings); err != nil {
		return err
	}
	if err := inbox.EndBackOff(ctx, tx); err != nil {
		return err
	}
	if err := inbox.WakeWaiting(ctx, tx); err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, event)
}

func insert(ctx context.Context, tx *db.Tx, draft *ent.Model) (id string, err error) {
	count, err := tx.Model.Query().Count(ctx)
	if err != nil {
		return "", err
	}
	if count >= maxModels {
		return "", fault.Conflict("An installation has at most %d models. Remove one first.", maxModels)
	}
	created, err := tx.Model.Create().
		SetCreatedAt(tx.Now).SetProtocol(draft.Protocol).SetName(draft.Name).SetContextTokens(draft.ContextTokens).SetCurrency(draft.Currency).
		SetEmbeds(draft.Embeds).Save(ctx)
	if err != nil {
		return "", err
	}
	return created.ID, nil
}

func update(ctx context.Context, tx *db.Tx, draft *ent.Model) (*ent.Model, error) {
	update := tx.Model.UpdateOneID(draft.ID).
		SetProtocol(draft.Protocol).SetName(draft.Name).SetSealedKey(draft.SealedKey).
		SetContextTokens(draft.ContextTokens).SetSeesImages(draft.SeesImages).SetCurrency(draft.Currency).
		SetInputPrice(draft.InputPrice).SetOutputPrice(draft.OutputPrice).
		SetCacheReadPrice(draft.CacheReadPrice).SetCacheWritePrice(draft.CacheWritePrice).
		SetLongFrom(draft.LongFrom).SetLongInputPrice(draft.LongInputPrice).SetLongOutputPrice(draft.LongOutputPrice).
		ClearTrouble().ClearTroubleDetail().ClearTroubleSince().ClearRetryAt()
	db.Put(draft.BaseURL, update.SetBaseURL, update.ClearBaseURL)
	db.Put(draft.ConsentedAt, update.SetConsentedAt, update.ClearConsentedAt)
	return update.Save(ctx)
}

func fields(model *ent.Model) audit.Fields {
	fields := audit.Fields{
		"protocol":        string(model.Protocol),
		"name":            model.Name,
		"baseUrl":         audit.Show(model.BaseURL),
		"currency":        model.Currency,
		"inputPrice":      model.InputPrice.String(),
		"outputPrice":     model.OutputPrice.String(),
		"cacheReadPrice":  model.CacheReadPrice.String(),
		"cacheWritePrice": model.CacheWritePrice.String(),
		"contextTokens":   strconv.Itoa(model.ContextTokens),
		"seesImages":      strconv.FormatBool(model.SeesImages),
		"consent":         strconv.FormatBool(model.ConsentedAt != nil),
	}
	if model.Embeds {
		fields["embeds"] = "true"
	}
	if len(model.SealedKey) > 0 {
		fields["apiKey"] = "stored"
	}
	return fields
}
