package model

import (
	"context"

	"tenure/ent"
	entmodel "tenure/ent/model"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/base/secret"
	"tenure/server/base/setting"
	"tenure/server/wire/llm"
	"tenure/server/wire/llm/pricelist"
)

const (
	nameLimit      = 200
	keyLimit       = 2000
	minContext     = 4096
	minEmbedded    = 64
	maxContext     = 20_000_000
	defaultContext = 32768
	keyPurpose     = "model key"
)

// Input is a model to connect. With an ID, what is left out stays.
type Input struct {
	ID            *string
	Protocol      entmodel.Protocol
	Name          string
	BaseURL       input.Change[*string]
	APIKey        *string
	ContextTokens *int
	SeesImages    *bool
	Embeds        *bool
	Consent       *bool

	Currency                                                 *string
	InputPrice, OutputPrice, CacheReadPrice, CacheWritePrice *money.Amount
}

// Draft is the model that an input describes, checked but not saved, with the one it would replace.
func Draft(ctx context.Context, conn db.Conn, settings setting.Settings, box *secret.Box, in Input) (former, draft *ent.Model, err error) {
	draft = &ent.Model{ContextTokens: defaultContext}
	if in.ID != nil {
		if former, err = db.Found(conn.Model.Get(ctx, *in.ID)); err != nil {
			return nil, nil, err
		}
		*draft = *former
	}
	var form input.Form
	form.Line("name", &in.Name, nameLimit)
	listed, known := pricelist.Find(in.Name)
	if former == nil {
		draft.Embeds = input.Or(in.Embeds, listed.Embeds)
	}
	if known && in.Name != draft.Name && listed.Embeds == draft.Embeds {
		adopt(draft, listed)
	}
	draft.Name, draft.Protocol = in.Name, in.Protocol
	input.Apply(&draft.BaseURL, in.BaseURL)
	input.Replace(&draft.ContextTokens, in.ContextTokens)
	input.Replace(&draft.SeesImages, in.SeesImages)
	form.Check(cleanAddress(&draft.BaseURL))
	if input.Or(in.Embeds, draft.Embeds) != draft.Embeds {
		form.Check(fault.Invalid("embeds", "A saved model stays the kind that it is. Add a new model instead."))
	}
	leastContext := minContext
	if draft.Embeds {
		leastContext, draft.SeesImages = minEmbedded, false
		in.OutputPrice, in.CacheReadPrice, in.CacheWritePrice = new(money.Amount), new(money.Amount), new(money.Amount)
		if draft.Protocol == entmodel.ProtocolAnthropic {
			form.Check(fault.Invalid("protocol", "Anthropic's protocol has no embeddings. Choose one of OpenAI's."))
		}
	}
	form.Between("contextTokens", draft.ContextTokens, leastContext, maxContext)
	form.Check(price(draft, settings, in, former != nil))

	moved := former != nil && origin(former) != origin(draft)
	form.Check(seal(draft, box, in.APIKey, moved))
	if moved {
		draft.ConsentedAt = nil
	}
	if input.Or(in.Consent, false) && draft.ConsentedAt == nil {
		draft.ConsentedAt = &conn.Now
	}
	return former, draft, form.Err()
}

// seal stores a new key. A stored key never follows the model to another server.
func seal(draft *ent.Model, box *secret.Box, typed *string, moved bool) error {
	if typed == nil {
		if moved && len(draft.SealedKey) > 0 {
			return fault.Invalid("apiKey", "The address has changed. Enter the key again.")
		}
		return nil
	}
	var form input.Form
	key := *typed
	if draft.SealedKey = nil; form.Key("apiKey", &key, keyLimit) {
		draft.SealedKey = box.Seal(keyPurpose, key)
	}
	return form.Err()
}

// Endpoint is where and how a model is called, with its key in the clear.
func Endpoint(model *ent.Model, box *secret.Box) (endpoint llm.Endpoint, err error) {
	endpoint = llm.Endpoint{Protocol: llm.Protocol(model.Protocol), BaseURL: input.Or(model.BaseURL, ""), Model: model.Name}
	if len(model.SealedKey) > 0 {
		endpoint.APIKey, err = box.Open(keyPurpose, model.SealedKey)
	}
	return endpoint, err
}
