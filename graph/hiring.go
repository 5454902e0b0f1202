package graph

import (
	"cmp"
	"context"
	"time"

	"tenure/ent"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/admin/hiring"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/base/phrase"
	"tenure/server/base/throttle"
	"tenure/server/org/jobprofile"
)

var (
	memberDrafts = throttle.Limit{Name: "member drafts", Count: 10, Period: time.Minute}
	teamImports  = throttle.Limit{Name: "team imports", Count: 20, Period: time.Minute}
)

func (mutation) HireMember(ctx context.Context, in hiring.Input) (*ent.Member, error) {
	if err := preparePicture(ctx, &in.Input); err != nil {
		return nil, err
	}
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*ent.Member, error) { return hiring.Hire(ctx, tx, who, in) })
}

func (m mutation) DraftMember(ctx context.Context, brandID, text string) (*view.MemberDraft, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (*view.MemberDraft, error) {
		if err := cmp.Or(who.Require(brandID, actor.TeamManage), m.Throttle.Use(ctx, memberDrafts, who.ID)); err != nil {
			return nil, err
		}
		draft, err := hiring.Describe(ctx, m.DB, m.Meter, who, brandID, text)
		if err != nil {
			return nil, err
		}
		return &view.MemberDraft{
			Position: showPosition(brandID, draft.Position), NotTakenOver: showOmissions(ctx, draft.NotTakenOver), WithoutAI: sayIfAny(ctx, draft.WithoutAI),
		}, nil
	})
}

func (query) Templates(ctx context.Context, brandID string) ([]*view.Template, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*view.Template, error) {
		templates, err := hiring.Templates(ctx, conn, who, brandID)
		return db.Map(templates, func(t *hiring.Template) *view.Template { return showTemplate(ctx, t) }), err
	})
}

func (mutation) SaveTemplate(ctx context.Context, in hiring.TemplateInput) (*view.Template, error) {
	return writeTemplate(ctx, func(tx *db.Tx, who *actor.Actor) (*hiring.Template, error) {
		return hiring.SaveTemplate(ctx, tx, who, in)
	})
}

func (mutation) SaveMemberAsTemplate(ctx context.Context, memberID string) (*view.Template, error) {
	return writeTemplate(ctx, func(tx *db.Tx, who *actor.Actor) (*hiring.Template, error) {
		return hiring.SaveMember(ctx, tx, who, memberID)
	})
}

func (mutation) CopyTemplate(ctx context.Context, id string, brandID *string) (*view.Template, error) {
	return writeTemplate(ctx, func(tx *db.Tx, who *actor.Actor) (*hiring.Template, error) {
		return hiring.CopyTemplate(ctx, tx, who, id, brandID)
	})
}

func (mutation) DeleteTemplate(ctx context.Context, id string) (bool, error) {
	return confirm(ctx, func(tx *db.Tx, who *actor.Actor) error { return hiring.DeleteTemplate(ctx, tx, who, id) })
}

func writeTemplate(ctx context.Context, change func(*db.Tx, *actor.Actor) (*hiring.Template, error)) (*view.Template, error) {
	template, err := write(ctx, change)
	if err != nil {
		return nil, err
	}
	return showTemplate(ctx, template), nil
}

func (query) ExportTeam(ctx context.Context, brandID string, templateID *string) (string, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) (string, error) {
		return hiring.Export(ctx, conn, who, brandID, templateID)
	})
}

func (q query) PreviewTeamImport(ctx context.Context, brandID, yaml string) ([]*view.ImportItem, error) {
	return q.importing(ctx, brandID, func(who *actor.Actor) ([]*hiring.Item, error) { return hiring.Preview(ctx, q.DB, who, brandID, yaml) })
}

func (m mutation) ImportTeam(ctx context.Context, brandID, yaml string) ([]*view.ImportItem, error) {
	return m.importing(ctx, brandID, func(who *actor.Actor) ([]*hiring.Item, error) {
		return db.Write(ctx, m.DB, func(tx *db.Tx) ([]*hiring.Item, error) { return hiring.Import(ctx, tx, who, brandID, yaml) })
	})
}

func (r *root) importing(ctx context.Context, brandID string, run func(*actor.Actor) ([]*hiring.Item, error)) ([]*view.ImportItem, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) ([]*view.ImportItem, error) {
		if err := r.Throttle.Use(ctx, teamImports, who.ID); err != nil {
			return nil, err
		}
		items, err := run(who)
		return db.Map(items, func(item *hiring.Item) *view.ImportItem {
			shown := &view.ImportItem{Kind: item.Kind, Name: item.Name, Problem: sayIfAny(ctx, item.Problem), Text: item.Text, NotTakenOver: showOmissions(ctx, item.NotTakenOver)}
			if item.Position != nil {
				shown.Position, shown.Bans = showPosition(brandID, *item.Position), sayAll(ctx, item.Position.Limits().Explain())
				shown.Settings = sayAll(ctx, item.Settings)
			}
			return shown
		}), err
	})
}

func showTemplate(ctx context.Context, t *hiring.Template) *view.Template {
	return &view.Template{Template: t, Shown: showPosition(t.BrandID, t.Position), Instruction: t.Position.Instruction.Wording(), Bans: sayAll(ctx, t.Position.Limits().Explain())}
}

func sayAll(ctx context.Context, sentences []phrase.Text) []string {
	return db.Map(sentences, func(sentence phrase.Text) string { return say(ctx, sentence) })
}

func showOmissions(ctx context.Context, omissions []hiring.Omission) []*view.Omission {
	return db.Map(omissions, func(o hiring.Omission) *view.Omission {
		return &view.Omission{Subject: say(ctx, o.Subject), Reason: o.Reason}
	})
}

func showPosition(brandID string, p hiring.Position) *view.Position {
	return &view.Position{
		Of: p, BrandID: brandID, Name: input.OrNull(p.Name), JobTitle: input.OrNull(p.Title), JobDescription: input.OrNull(p.Job), Tone: input.OrNull(p.Tone),
		Responsibilities: p.Responsibilities, Skills: p.Skills, BlockKeys: p.Blocks, Workspace: p.Workspace,
	}
}

type positionResolver struct{}

func (*root) Position() generated.PositionResolver { return positionResolver{} }

func (positionResolver) Profile(ctx context.Context, p *view.Position) (*view.JobProfile, error) {
	return showProfile(ctx, p.BrandID, jobprofile.Find(p.Of.Profile)), nil
}

func (positionResolver) Role(ctx context.Context, p *view.Position) (*ent.Role, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (*ent.Role, error) {
		return via(ctx, load(ctx).rolesOfBrand, p.BrandID, func(all hiring.Roles) *ent.Role { return all.OpenTo(who, p.BrandID).Named(p.Of.Role) })
	})
}

func (positionResolver) MonthlyBudget(_ context.Context, p *view.Position) (*money.Amount, error) {
	return p.Of.Budget(), nil
}
