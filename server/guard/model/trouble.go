package model

import (
	"bytes"
	"context"
	"time"

	"tenure/ent"
	entmodel "tenure/ent/model"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/phrase"
	"tenure/server/org/auth"
	"tenure/server/org/notify"
	"tenure/server/wire/llm"
)

// An account may be topped up without anyone saving the model, so work tries again this often.
const retryTroubleAfter = 15 * time.Minute

var remedies = map[llm.Failure]phrase.Text{
	llm.BadKey:           phrase.New("The provider refuses the key. Enter a valid one."),
	llm.AccountExhausted: phrase.New("The account at the provider has no credit left, or has reached its limit. Top it up there."),
	llm.UnknownModel:     phrase.New("The server knows no such model. Check the name and the address."),
}

// Remedy says what the operator must do about a failure, if it is one that only the operator can mend.
func Remedy(failure llm.Failure) (remedy phrase.Text, isTrouble bool) {
	remedy, isTrouble = remedies[failure]
	return remedy, isTrouble
}

// Resting reports whether a model in trouble is not yet due for another try.
func Resting(model *ent.Model, now time.Time) bool {
	return model.RetryAt != nil && now.Before(*model.RetryAt)
}

// MarkTrouble makes work on a model wait, and tells the operators when that begins. A refusal of
// settings that have been changed since the call is ignored.
func MarkTrouble(ctx context.Context, tx *db.Tx, called *ent.Model, refusal *llm.Error) error {
	present, err := db.OrNil(tx.Model.Query().Where(entmodel.ID(called.ID)).ForUpdate(db.NoKey).Only(ctx))
	if present == nil || ReplayKey(present) != ReplayKey(called) || !bytes.Equal(present.SealedKey, called.SealedKey) {
		return err
	}
	err = tx.Model.Update().Where(entmodel.ID(called.ID)).
		SetTrouble(string(refusal.Failure)).SetTroubleDetail(input.Storable(refusal.Message)).
		SetTroubleSince(input.Or(present.TroubleSince, tx.Now)).SetRetryAt(tx.Now.Add(retryTroubleAfter)).
		Exec(ctx)
	if err != nil || present.Trouble != "" {
		return err
	}
	operators, err := auth.Operators(ctx, tx.Conn)
	if err != nil {
		return err
	}
	live.Touch(tx, live.Everyone)
	return notify.Send(ctx, tx, notify.Notice{Kind: notify.ModelTrouble, Detail: present.Name}, operators...)
}

// ClearTrouble notes that a model which was in trouble has answered.
func ClearTrouble(ctx context.Context, tx *db.Tx, called *ent.Model) error {
	if called.Trouble == "" {
		return nil
	}
	live.Touch(tx, live.Everyone)
	return tx.Model.Update().Where(entmodel.ID(called.ID)).ClearTrouble().ClearTroubleDetail().ClearTroubleSince().ClearRetryAt().Exec(ctx)
}

// ReplayKey is the same for two models only if one can go on with the other's conversation.
func ReplayKey(model *ent.Model) string {
	key := Identity(model)
	if model.SeesImages {
		key += " +images"
	}
	return key
}

// Identity differs whenever another model would answer.
func Identity(model *ent.Model) string {
	return string(model.Protocol) + " " + address(model).String() + " " + model.Name
}
