package planner

import (
	"cmp"
	"context"

	"tenure/ent"
	entmember "tenure/ent/member"
	"tenure/server/base/db"
	"tenure/server/base/money"
	"tenure/server/base/phrase"
	"tenure/server/guard/budget"
	"tenure/server/guard/effect"
	"tenure/server/guard/model"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
)

// Hold says why the member cannot work right now, or is nil.
func (s *Situation) Hold() *inbox.Reason { return cmp.Or(s.hold(true), s.runtimeHold()) }

// Ready reports whether the member may make a call. A model in trouble gets another try now and then.
func (s *Situation) Ready() bool {
	own := s.Model(model.Work)
	return !s.RunsOutside() && s.hold(own != nil && model.Resting(own, s.Now)) == nil
}

// halted reports whether even approved effects wait, as they do not for a budget or a shift.
func (s *Situation) halted() bool { return effect.Halted(s.Member, s.Settings) }

// BrandHold says why no member on the default model can work for a brand right now, or is nil.
func BrandHold(ctx context.Context, conn db.Conn, owner *ent.Brand) (*inbox.Reason, error) {
	anyone, err := installation(ctx, conn)
	if err != nil {
		return nil, err
	}
	anyone.Member = &ent.Member{
		Standing: entmember.StandingActive, MonthlyBudget: money.Max, Edges: ent.MemberEdges{Brand: owner, Account: &ent.Account{}},
	}
	usage, err := budget.BrandUsage(ctx, conn, owner)
	anyone.Purse = &budget.Purse{Member: anyone.Member, Brand: usage}
	return anyone.Hold(), err
}

func (s *Situation) hold(troubleCounts bool) *inbox.Reason {
	name, own := s.Member.Edges.Account.Name, s.Model(model.Work)
	switch {
	case s.Member.Standing == entmember.StandingArchived:
		return reason(inbox.MemberArchived, phrase.New("%s is archived and takes on no work.", name))
	case s.Member.Standing == entmember.StandingDraft:
		return reason(inbox.MemberDraft, phrase.New("%s is still a draft. Work waits until a manager switches it on.", name))
	case s.Member.Standing == entmember.StandingPaused:
		return reason(inbox.MemberPaused, phrase.New("%s is paused. Work waits until a manager resumes it.", name))
	case own == nil && !s.RunsOutside():
		return reason(inbox.NoModel, phrase.New("No model is connected. Work waits until the operator connects one in the settings."))
	case !s.Settings.AIEnabled:
		return reason(inbox.AIOff, phrase.New("AI is switched off. Work waits until the operator switches it on in the settings."))
	case !s.Settings.TeamEnabled:
		return reason(inbox.TeamOff, phrase.New("The AI team is switched off. Work waits until the operator switches it on in the settings."))
	case !s.RunsOutside() && own.Trouble != "" && troubleCounts:
		return reason(inbox.ModelTrouble, phrase.New("The provider refuses calls to %s. Work waits until the operator mends this in the model settings.", own.Name))
	}
	switch code := s.Purse.UsedUp(s.Tariff()); code {
	case inbox.MonthlyBudget:
		return reason(code, phrase.New("The monthly budget of %s is used up. Work waits until a manager raises it, or until the new month.", name))
	case inbox.DailyBudget:
		return reason(code, phrase.New("The daily budget of %s is used up. Work waits until a manager raises it, or until tomorrow.", name))
	case inbox.BrandBudget:
		return reason(code, phrase.New("The brand's monthly budget is used up. Work waits until an administrator raises it, or until the new month."))
	}
	if schedule := s.Member.WorkingHours; !schedule.Covers(s.Now) {
		opening := brand.Local(s.Member.Edges.Brand, schedule.NextOpening(s.Now))
		return reason(inbox.OutsideHours, phrase.New("%s is outside working hours. Work goes on at %s.", name, opening.Format("2006-01-02 15:04 MST")))
	}
	return nil
}

func reason(code inbox.Code, text phrase.Text) *inbox.Reason {
	return &inbox.Reason{Code: code, Text: text}
}
