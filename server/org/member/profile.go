package member

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"tenure/ent"
	"tenure/ent/account"
	entmember "tenure/ent/member"
	"tenure/ent/membership"
	"tenure/ent/model"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/brand"
	"tenure/server/org/jobprofile"
)

const (
	// JobDescriptionLimit is the longest job in a person's own words, in characters.
	JobDescriptionLimit = 2000
	maxParallelTasks    = 20
)

// profile is everything that a manager sets, which three tables hold between them.
type profile struct {
	*ent.Member
	brand     *ent.Brand
	name      string
	pictureID *string
	position  brand.Position
}

// profileOf completes a member that came with its account and brand.
func profileOf(ctx context.Context, conn db.Conn, member *ent.Member) (*profile, error) {
	held, err := brand.Memberships(conn).Where(membership.AccountID(member.AccountID)).Only(ctx)
	if err != nil {
		return nil, err
	}
	own := member.Edges.Account
	return &profile{member, member.Edges.Brand, own.Name, own.PictureID, brand.PositionOf(held)}, nil
}

// apply takes the input over and checks the result.
func (p *profile) apply(ctx context.Context, conn db.Conn, who *actor.Actor, in Input) error {
	input.Replace(&p.name, in.Name)
	input.Replace(&p.SupervisorID, in.SupervisorID)
	input.Replace(&p.MonthlyBudget, in.MonthlyBudget)
	input.Replace(&p.ParallelTasks, in.ParallelTasks)
	input.Apply(&p.JobTitle, in.JobTitle)
	input.Apply(&p.JobDescription, in.JobDescription)
	input.Apply(&p.DailyBudget, in.DailyBudget)
	input.Apply(&p.Tone, in.Tone)
	input.Apply(&p.Language, in.Language)
	input.Apply(&p.Workspace, in.Workspace)
	input.Apply(&p.Responsibilities, in.Responsibilities)
	input.Apply(&p.Skills, in.Skills)
	input.Apply(&p.BlockKeys, in.BlockKeys)
	input.Apply(&p.ModelID, in.ModelID)
	input.Apply(&p.pictureID, in.PictureID)

	var form input.Form
	form.Line("name", &p.name, brand.NameLimit)
	brand.CleanJob(&form, &p.JobTitle, &p.Responsibilities, &p.Skills)
	form.OptionalText("jobDescription", &p.JobDescription, JobDescriptionLimit)
	form.OptionalText("tone", &p.Tone, brand.ToneLimit)
	CheckWorkspace(&form, "workspace", &p.Workspace)
	jobprofile.CleanBlockKeys(&form, p.ProfileKey, &p.BlockKeys)
	form.Between("parallelTasks", p.ParallelTasks, 1, maxParallelTasks)
	if in.WorkingHours.IsSet() {
		var err error
		p.WorkingHours, err = in.WorkingHours.Value().Schedule(p.brand)
		form.Check(err)
	}
	if in.AllowedPeopleIDs.IsSet() {
		form.Check(p.restrict(ctx, conn, in.AllowedPeopleIDs.Value()))
	}
	if form.Err() != nil {
		return form.Err()
	}
	if err := p.place(ctx, conn, who, in); err != nil {
		return err
	}
	if err := checkSupervisor(ctx, conn, p.Member); err != nil {
		return err
	}
	if err := p.checkName(ctx, conn); err != nil {
		return err
	}
	return p.checkModel(ctx, conn)
}

func (p *profile) place(ctx context.Context, conn db.Conn, who *actor.Actor, in Input) (err error) {
	formerRoleID := input.Or(p.position.Role, ent.Role{}).ID
	roleID, teamID := input.Or(in.RoleID, formerRoleID), p.position.TeamID()
	input.Apply(&teamID, in.TeamID)
	if p.position, err = brand.FindPosition(ctx, conn, p.BrandID, roleID, teamID); err != nil {
		return err
	}
	if p.ID != "" && roleID == formerRoleID {
		return nil
	}
	return brand.MayGrant(who, p.BrandID, p.position.Role, true)
}

// checkName keeps mentions unambiguous.
func (p *profile) checkName(ctx context.Context, conn db.Conn) error {
	taken, err := conn.Member.Query().Where(
		entmember.BrandID(p.BrandID), entmember.IDNEQ(p.ID), entmember.StandingNEQ(entmember.StandingArchived),
		entmember.HasAccountWith(account.NameEqualFold(p.name)),
	).Exist(ctx)
	if taken {
		return fault.Invalid("name", "Another AI team member has this name. Choose a different one.")
	}
	return err
}

func (p *profile) checkModel(ctx context.Context, conn db.Conn) error {
	if p.ModelID == nil {
		return nil
	}
	known, err := conn.Model.Query().Where(model.ID(*p.ModelID), model.Embeds(false)).Exist(ctx)
	if err == nil && !known {
		return fault.Invalid("modelId", "Choose one of the connected models.")
	}
	return err
}

func (p *profile) fields(ctx context.Context, conn db.Conn) (audit.Fields, error) {
	supervisor, err := conn.Account.Get(ctx, p.SupervisorID)
	if err != nil {
		return nil, err
	}
	fields := p.position.Fields()
	if p.ModelID != nil {
		own, err := conn.Model.Get(ctx, *p.ModelID)
		if err != nil {
			return nil, err
		}
		fields["model"] = own.Name
	}
	if p.Restricted {
		allowed, err := Allowed(ctx, conn, p.Member)
		if err != nil {
			return nil, err
		}
		fields["allowedPeople"] = cmp.Or(strings.Join(db.Map(allowed, func(person *ent.Account) string { return person.Name }), ", "), "–")
	}
	fields["name"] = p.name
	fields["picture"] = audit.Show(p.pictureID)
	fields["supervisor"] = supervisor.Name
	fields["jobTitle"] = audit.Show(p.JobTitle)
	fields["jobDescription"] = audit.Show(p.JobDescription)
	fields["tone"] = audit.Show(p.Tone)
	fields["language"] = audit.Show(p.Language)
	fields["monthlyBudget"] = p.MonthlyBudget.String()
	fields["dailyBudget"] = audit.Show(p.DailyBudget)
	fields["workspace"] = strings.Join(p.Workspace, "\n")
	fields["responsibilities"] = strings.Join(p.Responsibilities, "\n")
	fields["skills"] = strings.Join(p.Skills, ", ")
	fields["blocks"] = strings.Join(p.BlockKeys, ", ")
	fields["workingHours"] = brand.ShowHours(p.WorkingHours)
	fields["parallelTasks"] = strconv.Itoa(p.ParallelTasks)
	return fields, nil
}
