package meter

import (
	"context"
	"errors"

	"tenure/ent"
	entmember "tenure/ent/member"
	entmodel "tenure/ent/model"
	"tenure/server/base/db"
	"tenure/server/base/setting"
	"tenure/server/guard/budget"
	"tenure/server/guard/model"
	"tenure/server/org/inbox"
	"tenure/server/wire/llm"
)

var errRefused = errors.New("the budget refuses")

// AdmitAside is Admit for a call outside a session, by a member that comes with its brand. It also says
// which switch, pause or model holds the call up. A refusal leaves no trace, so it never holds up work.
func AdmitAside(ctx context.Context, tx *db.Tx, member *ent.Member, useCase model.UseCase, request llm.Request) (ticket *Ticket, hold inbox.Code, err error) {
	settings, err := setting.Load(ctx, tx.Conn)
	if err != nil {
		return nil, "", err
	}
	called, err := db.OrNil(tx.Model.Query().Where(entmodel.ID(model.IDFor(settings, member, useCase))).First(ctx))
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
	case model.Resting(called, tx.Now):
		return nil, inbox.ModelTrouble, nil
	}
	order := budget.Order{Member: member, UseCase: useCase, Tariff: budget.TariffOf(called, settings), PromptTokens: SizeOf(request).Bound()}
	err = tx.Attempt(ctx, func() (err error) {
		if ticket, hold, err = Admit(ctx, tx, order, request); hold != "" {
			return errRefused
		}
		return err
	})
	if errors.Is(err, errRefused) {
		err = nil
	}
	return ticket, hold, err
}
