package hiring

import (
	"cmp"
	"context"
	"sync"

	"tenure/ent"
	entinstruction "tenure/ent/instruction"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/instruction"
	"tenure/server/guard/permit"
	"tenure/server/org/jobprofile"
	"tenure/server/org/member"
)

// Input is a new member.
type Input struct {
	member.HireInput
	TemplateID *string
}

// Hire adds a member, with the bans of its profile and its template.
func Hire(ctx context.Context, tx *db.Tx, who *actor.Actor, in Input) (*ent.Member, error) {
	if err := who.Require(in.BrandID, actor.TeamManage); err != nil {
		return nil, err
	}
	var position Position
	if in.TemplateID != nil {
		template, err := getTemplate(ctx, tx.Conn, who, *in.TemplateID)
		if err != nil {
			return nil, err
		}
		if template.BrandID != in.BrandID {
			return nil, fault.NotFound()
		}
		position = template.Position
	}
	return newRecruiter(ctx, tx, who, in.BrandID).hire(ctx, in.HireInput, position)
}

// recruiter hires within one transaction, and reads the brand's operations at most once.
type recruiter struct {
	tx         *db.Tx
	who        *actor.Actor
	brandID    string
	candidates func() (Candidates, error)
}

func newRecruiter(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string) recruiter {
	return recruiter{tx, who, brandID, sync.OnceValues(func() (Candidates, error) { return CandidatesOf(ctx, tx.Conn, brandID) })}
}

func (r recruiter) hire(ctx context.Context, in member.HireInput, position Position) (*ent.Member, error) {
	tx, who := r.tx, r.who
	if err := position.fill(ctx, tx.Conn, who, &in); err != nil {
		return nil, err
	}
	hired, err := member.Hire(ctx, tx, who, in)
	if err != nil {
		return nil, err
	}
	limits := position.Limits()
	if profile := jobprofile.Of(hired); profile != nil {
		modules, err := ModulesOf(ctx, tx.Conn, hired.BrandID)
		if err != nil || !modules.Offer(profile) {
			return nil, cmp.Or(err, fault.Invalid("profileKey", "“%s” needs a connection that provides the module %s. Connect one first.", profile.Texts[who.Language].Title, profile.Module))
		}
		candidates, err := r.candidates()
		if err != nil {
			return nil, err
		}
		own := candidates.limitsOf(profile)
		limits = permit.Limits{Rules: append(limits.Rules, own.Rules...), Closed: append(limits.Closed, own.Closed...)}
	}
	if err := Restrict(ctx, tx, who, hired, limits); err != nil || position.Instruction == nil {
		return hired, err
	}
	_, err = instruction.Save(ctx, tx, who, instruction.Input{
		Content: position.Instruction.content(hired.ID), BrandID: &hired.BrandID, Layer: entinstruction.LayerMember,
	})
	return hired, err
}

// Restrict gives a new member its bans.
func Restrict(ctx context.Context, tx *db.Tx, who *actor.Actor, hired *ent.Member, limits permit.Limits) error {
	if limits.IsEmpty() {
		return nil
	}
	_, err := permit.Change(ctx, tx, who, hired.ID, func(_ *ent.Member, terms *permit.Terms) error { return terms.Tighten(limits) })
	return err
}

func (all Candidates) limitsOf(profile *jobprofile.Profile) permit.Limits {
	limits := permit.Limits{Closed: db.Map(profile.Closed, func(scope string) permit.Scope { return permit.Scope(scope) })}
	for _, effect := range profile.Never {
		limits.Rules = append(limits.Rules, permit.Rule{Effect: permit.Type(effect), Permission: permit.Never})
	}
	for _, forbidden := range all.For(profile).Forbidden {
		limits.Rules = append(limits.Rules, permit.Rule{Effect: forbidden.Type, Tool: new(forbidden.Tool()), Permission: permit.Never})
	}
	return limits
}

// fill gives the input whatever it leaves out and the position has.
func (p Position) fill(ctx context.Context, conn db.Conn, who *actor.Actor, in *member.HireInput) error {
	in.ProfileKey, in.MonthlyBudget = cmp.Or(in.ProfileKey, input.OrNull(p.Profile)), cmp.Or(in.MonthlyBudget, p.MonthlyBudget.amount())
	for change, text := range map[*input.Change[*string]]string{&in.JobTitle: p.Title, &in.JobDescription: p.Job, &in.Tone: p.Tone} {
		if !change.IsSet() && text != "" {
			*change = input.Set(&text)
		}
	}
	for change, lines := range map[*input.Change[[]string]][]string{
		&in.Responsibilities: p.Responsibilities, &in.Skills: p.Skills, &in.BlockKeys: p.Blocks, &in.Workspace: p.Workspace,
	} {
		if !change.IsSet() && len(lines) > 0 {
			*change = input.Set(lines)
		}
	}
	if in.RoleID != nil || p.Role == "" {
		return nil
	}
	roles, err := rolesOf(ctx, conn, who, in.BrandID)
	role := roles.Named(p.Role)
	if role == nil { // The profile's role could have more rights than the one that was meant.
		return cmp.Or(err, fault.Invalid("roleId", "The template's role does not exist here, or you may not give it. Choose a role."))
	}
	in.RoleID = &role.ID
	return nil
}
