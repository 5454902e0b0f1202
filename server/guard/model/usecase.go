package model

import (
	"cmp"
	"context"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/setting"
)

// UseCase is what a model call is for.
type UseCase string

// The use cases, as the API spells them. Those after Drafting cannot be given a model.
const (
	Work       UseCase = "WORK"
	Summary    UseCase = "SUMMARY"
	Learning   UseCase = "LEARNING"
	Embedding  UseCase = "EMBEDDING"
	Watching   UseCase = "WATCHING"
	Grading    UseCase = "GRADING"
	Drafting   UseCase = "DRAFTING"
	HiringTest UseCase = "HIRING_TEST"
	Rehearsal  UseCase = "REHEARSAL"
	Search     UseCase = "SEARCH"
	Test       UseCase = "TEST"
	Runtime    UseCase = "RUNTIME"
)

// IDFor names the model for a member's call, or is empty if none is connected. A member's own model
// serves all of its calls but embeddings, so that its data goes nowhere else.
func IDFor(settings setting.Settings, member *ent.Member, useCase UseCase) string {
	assigned := settings.ModelIDs[string(useCase)]
	if useCase == Embedding {
		return assigned
	}
	if useCase == Learning || useCase == Watching {
		assigned = cmp.Or(assigned, settings.ModelIDs[string(Summary)])
	}
	return cmp.Or(input.Or(member.ModelID, ""), assigned, settings.ModelIDs[string(Work)])
}

// For reads the model for a member's call, or nil if there is none that may see the member's data.
func For(ctx context.Context, conn db.Conn, settings setting.Settings, member *ent.Member, useCase UseCase) (*ent.Model, error) {
	called, err := db.OrNil(conn.Model.Get(ctx, IDFor(settings, member, useCase)))
	if called == nil || member.ModelID == nil || *member.ModelID == called.ID {
		return called, err
	}
	host := address(called).Hostname()
	if !isHosted(host) {
		return called, nil
	}
	own, err := db.OrNil(conn.Model.Get(ctx, *member.ModelID))
	if own == nil || address(own).Hostname() != host {
		return nil, err
	}
	return called, nil
}

// UseCasesOf lists what a model is assigned to.
func UseCasesOf(settings setting.Settings, id string) []UseCase {
	assigned := []UseCase{}
	for _, useCase := range []UseCase{Work, Summary, Learning, Watching, Grading, Drafting, Embedding} {
		if settings.ModelIDs[string(useCase)] == id {
			assigned = append(assigned, useCase)
		}
	}
	return assigned
}

// Assign chooses the model for a use case. Without one, it follows the model for work, but embedding ends.
func Assign(ctx context.Context, tx *db.Tx, who *actor.Actor, useCase UseCase, id *string) ([]*ent.Model, error) {
	settings, err := lockSettings(ctx, tx, who)
	if err != nil {
		return nil, err
	}
	models, err := All(ctx, tx.Conn)
	if err != nil {
		return nil, err
	}
	byID := db.Index(models, func(model *ent.Model) string { return model.ID })
	if (id != nil || useCase == Work) && byID[input.Or(id, "")] == nil {
		return nil, fault.Invalid("modelId", "Choose one of the connected models.")
	}
	if id != nil && byID[*id].Embeds != (useCase == Embedding) {
		if useCase == Embedding {
			return nil, fault.Invalid("modelId", "This model gives no embeddings. Choose an embedding model.")
		}
		return nil, fault.Invalid("modelId", "An embedding model cannot write. Choose a language model.")
	}
	assigned := func() audit.Fields {
		return audit.Fields{"model": input.Or(byID[settings.ModelIDs[string(useCase)]], ent.Model{}).Name}
	}
	before := assigned()
	if delete(settings.ModelIDs, string(useCase)); id != nil {
		settings.ModelIDs[string(useCase)] = *id
		if err := renewMeanings(ctx, tx, settings, *id); err != nil {
			return nil, err
		}
	}
	return models, commit(ctx, tx, who, settings, audit.Event{
		Action: "model.assigned", SubjectID: settings.InstallationID, SubjectName: string(useCase), Before: before, After: assigned(),
	})
}
