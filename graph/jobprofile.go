package graph

import (
	"context"

	"tenure/ent"
	"tenure/graph/generated"
	"tenure/graph/view"
	"tenure/server/admin/exam"
	"tenure/server/admin/hiring"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/guard/permit"
	"tenure/server/org/jobprofile"
	"tenure/server/work/integration"
)

type hiringLoaders struct {
	modulesOfBrand     loader[hiring.Modules]
	candidatesOfBrand  loader[hiring.Candidates]
	adjustmentsOfBrand loader[map[string]string]
	rolesOfBrand       loader[hiring.Roles]
	examsOfMember      loader[[]*exam.Result]
}

func newHiringLoaders(database *db.DB) hiringLoaders {
	return hiringLoaders{
		modulesOfBrand:     perBrandID(database, hiring.ModulesOf),
		candidatesOfBrand:  perBrandID(database, hiring.CandidatesOf),
		adjustmentsOfBrand: perBrandID(database, jobprofile.Adjustments),
		rolesOfBrand:       perBrandID(database, hiring.AllRoles),
		examsOfMember:      many(database, func(result *exam.Result) string { return result.MemberID }, exam.Results),
	}
}

func perBrandID[V any](database *db.DB, from func(context.Context, db.Conn, string) (V, error)) loader[V] {
	return perBrand(database, func(ctx context.Context, conn db.Conn, owner *ent.Brand) (V, error) { return from(ctx, conn, owner.ID) })
}

func (query) JobProfiles(ctx context.Context, brandID string, includeUnavailable *bool) ([]*view.JobProfile, error) {
	return read(ctx, func(conn db.Conn, who *actor.Actor) ([]*view.JobProfile, error) {
		profiles, err := hiring.Profiles(ctx, conn, who, brandID, input.Or(includeUnavailable, false))
		return showProfiles(ctx, brandID, profiles), err
	})
}

func (query) JobProfile(ctx context.Context, brandID, key string) (*view.JobProfile, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (*view.JobProfile, error) {
		return showProfile(ctx, brandID, jobprofile.Find(key)), who.Require(brandID, actor.TeamView)
	})
}

func (mutation) AdjustBuildingBlock(ctx context.Context, brandID, profileKey string, text *string) (*view.JobProfile, error) {
	return write(ctx, func(tx *db.Tx, who *actor.Actor) (*view.JobProfile, error) {
		profile, err := jobprofile.Adjust(ctx, tx, who, brandID, profileKey, text)
		return showProfile(ctx, brandID, profile), err
	})
}

func (memberResolver) Profile(ctx context.Context, m *ent.Member) (*view.JobProfile, error) {
	return showProfile(ctx, m.BrandID, jobprofile.Of(m)), nil
}

func (memberResolver) Blocks(ctx context.Context, m *ent.Member) ([]*view.JobProfile, error) {
	return showProfiles(ctx, m.BrandID, jobprofile.FurtherBlocks(m)), nil
}

func showProfile(ctx context.Context, brandID string, profile *jobprofile.Profile) *view.JobProfile {
	if profile == nil {
		return nil
	}
	return view.ShowProfile(profile, brandID, profile.Texts[language(ctx)])
}

func showProfiles(ctx context.Context, brandID string, profiles []*jobprofile.Profile) []*view.JobProfile {
	return db.Map(profiles, func(profile *jobprofile.Profile) *view.JobProfile { return showProfile(ctx, brandID, profile) })
}

type jobProfileResolver struct{}

func (*root) JobProfile() generated.JobProfileResolver { return jobProfileResolver{} }

func (jobProfileResolver) Available(ctx context.Context, p *view.JobProfile) (bool, error) {
	return via(ctx, load(ctx).modulesOfBrand, p.BrandID, func(modules hiring.Modules) bool { return modules.Offer(p.Profile) })
}

func (jobProfileResolver) Adjustment(ctx context.Context, p *view.JobProfile) (*string, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (*string, error) {
		if err := who.Require(p.BrandID, actor.TeamView); err != nil && !who.Holds(p.BrandID, actor.KnowledgeManage) {
			return nil, err
		}
		return via(ctx, load(ctx).adjustmentsOfBrand, p.BrandID, func(texts map[string]string) *string { return input.OrNull(texts[p.Key]) })
	})
}

func (jobProfileResolver) Proposal(ctx context.Context, p *view.JobProfile) (*view.WorkspaceProposal, error) {
	return read(ctx, func(_ db.Conn, who *actor.Actor) (*view.WorkspaceProposal, error) {
		if err := who.Require(p.BrandID, actor.TeamManage); err != nil {
			return nil, err
		}
		return via(ctx, load(ctx).candidatesOfBrand, p.BrandID, func(all hiring.Candidates) *view.WorkspaceProposal {
			proposal := all.For(p.Profile)
			return &view.WorkspaceProposal{Operations: db.Map(proposal.Operations, showProposed), Forbidden: db.Map(proposal.Forbidden, showProposed)}
		})
	})
}

func showProposed(c integration.Candidate) *view.ProposedOperation {
	shown := &view.ProposedOperation{Entry: c.Entry(), Title: c.Title, Connection: c.Edges.Integration.Name, Classified: c.Class != ""}
	if c.Type != permit.Read {
		shown.Effect = &c.Type
	}
	return shown
}
