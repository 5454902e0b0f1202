package meter

import (
	"context"
	"encoding/json"
	"time"

	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/phrase"
	"tenure/server/base/setting"
	"tenure/server/guard/budget"
	"tenure/server/guard/model"
	"tenure/server/wire/llm"
)

// Long enough for a local server to load its model first.
const trialTimeout = 2 * time.Minute

var trialRequest = llm.Request{
	System:   "This is a connection test. Answer only by calling a tool.",
	Messages: []llm.Message{{Role: llm.User, Text: `Call the tool "confirm" with the word "ready".`}},
	Tools: []llm.Tool{{
		Name: "confirm", Description: "Confirms the connection.",
		Schema: json.RawMessage(`{"type":"object","properties":{"word":{"type":"string"}},"required":["word"]}`),
	}},
	MaxOutputTokens: 1024,
}

// Trial is the outcome of a test call.
type Trial struct {
	Reachable, CallsTools bool
	Text                  phrase.Text
	Milliseconds          int
}

// Try makes one small call with settings that need not be saved. It sends no company data.
func (m Meter) Try(ctx context.Context, database *db.DB, who *actor.Actor, in model.Input) (*Trial, error) {
	if err := who.RequireOperator(); err != nil {
		return nil, err
	}
	ticket, err := db.Write(ctx, database, func(tx *db.Tx) (*Ticket, error) {
		settings, err := setting.Load(ctx, tx.Conn)
		if err != nil {
			return nil, err
		}
		_, draft, err := model.Draft(ctx, tx.Conn, settings, m.Box, in)
		if err != nil {
			return nil, err
		}
		request := trialRequest
		if draft.Embeds {
			request = EmbeddingOf("This is a connection test.")
		}
		order := budget.Order{UseCase: model.Test, Tariff: budget.TariffOf(draft, settings), PromptTokens: SizeOf(request).Bound()}
		ticket, _, err := Admit(ctx, tx, order, request)
		return ticket, err
	})
	if err != nil {
		return nil, err
	}

	limited, cancel := context.WithTimeout(ctx, trialTimeout)
	defer cancel()
	began := database.Read().Now
	outcome := m.Call(limited, ticket)
	trial := &Trial{
		Reachable: outcome.Failure == nil, CallsTools: len(outcome.Reply.Calls) > 0,
		Text: verdict(outcome), Milliseconds: int(database.Read().Now.Sub(began).Milliseconds()),
	}
	ctx = context.WithoutCancel(ctx)
	return trial, database.Write(ctx, func(tx *db.Tx) error {
		_, err := Book(ctx, tx, ticket, outcome)
		return err
	})
}

func verdict(outcome Outcome) phrase.Text {
	switch {
	case len(outcome.Vectors) > 0:
		return phrase.New("The model answers with embeddings of %d dimensions.", len(outcome.Vectors[0]))
	case len(outcome.Reply.Calls) > 0:
		return phrase.New("The model answers and uses tools.")
	case outcome.Failure == nil:
		return phrase.New("The model answers, but did not use the tool that it was asked to use. AI team members need a model and a server that support tool calls.")
	}
	remedy, isTrouble := model.Remedy(outcome.Failure.Failure)
	switch {
	case isTrouble:
	case outcome.Failure.Failure == llm.Unavailable || outcome.Failure.Failure == llm.OutcomeUnknown:
		remedy = phrase.New("The server did not answer. Check its address and that it is running.")
	default:
		remedy = phrase.New("The server rejected the request. Check that it speaks this protocol.")
	}
	return phrase.New("%s Details: %s", remedy, outcome.Failure.Message)
}
