package meter

import (
	"context"
	"errors"

	"tenure/ent"
	entmember "tenure/ent/member"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/base/setting"
	"tenure/server/guard/budget"
	"tenure/server/guard/model"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
)

var errRefused = errors.New("the budget refuses")

// AdmitAside is Admit for a call outside a session, by a member that comes with its brand. It also says
// which switch, pause or model holds the call up. A refusal leaves no trace, so it never holds up work.
func AdmitAside(ctx context.Context, tx *db.Tx, member *ent.Member, useCase model.UseCase, request llm.Request) (*Ticket, inbox.Code, error) {
	return AdmitFor(ctx, tx, member, useCase, nil, request)
}

// AdmitFor is AdmitAside for a call whose cost is to be found again under an id.
func AdmitFor(ctx context.Context, tx *db.Tx, member *ent.Member, useCase model.UseCase, id *string, request llm.Request) (*Ticket, inbox.Code, error) {
	settings, err := setting.Load(ctx, tx.Conn)
	if err != nil {
		return nil, "", err
	}
	called, hold, err := ModelAside(ctx, tx.Conn, settings, member, useCase)
	if called == nil {
		return nil, hold, err
	}
	order := budget.Order{Member: member, EntryID: id, UseCase: useCase, Tariff: budget.TariffOf(called, settings), PromptTokens: SizeOf(request).Bound()}
	return admitAside(ctx, tx, order, request)
}

func admitAside(ctx context.Context, tx *db.Tx, order budget.Order, request llm.Request) (ticket *Ticket, hold inbox.Code, err error) {
	err = tx.Attempt(ctx, func() (err error) {
		if ticket, hold, err = Admit(ctx, tx, order, request); hold != "" {
			return errRefused
		}
		return err
	})
	if errors.Is(err, errRefused) {
		err = nil
	}
	if ticket != nil {
		ticket.aside = true
	}
	return ticket, hold, err
}

// ModelAside is the model that a member may now call outside a session, budgets apart, or else what holds it up.
func ModelAside(ctx context.Context, conn db.Conn, settings setting.Settings, member *ent.Member, useCase model.UseCase) (*ent.Model, inbox.Code, error) {
	called, err := model.For(ctx, conn, settings, member, useCase)
	switch {
	case err != nil:
		return nil, "", err
	case member.Standing != entmember.StandingActive:
		return nil, inbox.MemberPaused, nil
	case called == nil:
		return nil, inbox.NoModel, nil
	case !settings.AIEnabled:
		return nil, inbox.AIOff, nil
	case !settings.TeamEnabled:
		return nil, inbox.TeamOff, nil
	case model.Resting(called, conn.Now):
		return nil, inbox.ModelTrouble, nil
	}
	return called, "", nil
}

// Brand stands in for a member where the brand itself pays. Its tally counts against the brand's budget alone.
func Brand(owner *ent.Brand) *ent.Member {
	return &ent.Member{
		ID: owner.ID, BrandID: owner.ID, Standing: entmember.StandingActive, MonthlyBudget: money.Max, Edges: ent.MemberEdges{Brand: owner},
	}
}

// Shortened reports whether the budget paid only for a shorter reply than was asked for.
func (t *Ticket) Shortened() bool { return t.grant.OutputTokens < t.order.OutputTokens }
