// Package meter makes every model call: none without a reservation, and each booked once.
package meter

import (
	"context"
	"errors"
	"time"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/secret"
	"tenure/server/guard/budget"
	"tenure/server/guard/model"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
)

// A local model on a CPU can take minutes for one reply.
const callTimeout = 10 * time.Minute

// Meter calls models.
type Meter struct {
	Client llm.Client
	Box    *secret.Box
}

// Ticket is a call that has been paid for. Only Admit makes one.
type Ticket struct {
	order   budget.Order
	grant   budget.Grant
	request llm.Request
	// aside is set outside a session, whose end would otherwise give the share of the brand's budget back.
	aside bool
}

// UseCase is what the call is for.
func (t *Ticket) UseCase() model.UseCase { return t.order.UseCase }

// Model is the model that the call goes to.
func (t *Ticket) Model() *ent.Model { return t.order.Tariff.Model }

// Outcome is a reply, or why there is none.
type Outcome struct {
	Reply llm.Reply
	// Vectors are an embedding model's answer. Reply then holds only the usage.
	Vectors [][]float32
	Failure *llm.Error
}

// Admit reserves a call's cost, or says which budget refuses. The reservation must commit before Call.
func Admit(ctx context.Context, tx *db.Tx, order budget.Order, request llm.Request) (*Ticket, inbox.Code, error) {
	order.OutputTokens, order.Deadline = request.MaxOutputTokens, tx.Now.Add(callTimeout+time.Minute)
	grant, err := budget.Reserve(ctx, tx, order)
	if err != nil || grant.Refusal != "" {
		return nil, grant.Refusal, err
	}
	request.MaxOutputTokens = grant.OutputTokens
	return &Ticket{order: order, grant: grant, request: request}, "", nil
}

// Call asks the model once. It belongs outside any transaction.
func (m Meter) Call(ctx context.Context, ticket *Ticket) Outcome {
	endpoint, err := model.Endpoint(ticket.order.Tariff.Model, m.Box)
	if err != nil {
		return Outcome{Failure: &llm.Error{Failure: llm.BadKey, Message: "the stored key cannot be decrypted"}}
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	var outcome Outcome
	if ticket.order.Tariff.Model.Embeds {
		outcome, err = m.embed(ctx, endpoint, ticket.request)
	} else {
		outcome.Reply, err = m.Client.Complete(ctx, endpoint, ticket.request)
	}
	if err == nil {
		return outcome
	}
	failure, classed := errors.AsType[*llm.Error](err)
	if !classed {
		failure = &llm.Error{Failure: llm.OutcomeUnknown, Message: "no readable answer"}
	}
	failure.Message = input.Clip(input.OneLine(failure.Message), 300)
	return Outcome{Failure: failure}
}

// Book settles a call: at its real cost, at nothing if it was refused, and at the whole reservation
// if its cost is unknown. It reports false if the call had been booked before.
func Book(ctx context.Context, tx *db.Tx, ticket *Ticket, outcome Outcome) (bool, error) {
	cost, usage := ticket.grant.Charge.Reserved, input.Or(outcome.Reply.Usage, llm.Usage{})
	if outcome.Reply.Usage != nil || outcome.Failure != nil && outcome.Failure.Failure != llm.OutcomeUnknown {
		cost = ticket.order.Tariff.Cost(usage)
	}
	booked, err := budget.Settle(ctx, tx, ticket.grant.Charge, cost, usage)
	if err == nil && ticket.aside {
		err = budget.ReleaseShare(ctx, tx, ticket.order.Member.ID)
	}
	// Trying a model out must not hold up the work that runs on it.
	if err != nil || ticket.order.UseCase == model.Test || ticket.order.UseCase == model.Rehearsal {
		return booked, err
	}
	called := ticket.order.Tariff.Model
	if outcome.Failure == nil {
		return booked, model.ClearTrouble(ctx, tx, called)
	}
	if _, isTrouble := model.Remedy(outcome.Failure.Failure); isTrouble {
		err = model.MarkTrouble(ctx, tx, called, outcome.Failure)
	}
	return booked, err
}
