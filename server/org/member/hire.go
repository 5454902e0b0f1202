package member

import (
	"cmp"
	"context"

	"tenure/ent"
	"tenure/ent/entry"
	entmember "tenure/ent/member"
	entrole "tenure/ent/role"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/live"
	"tenure/server/base/setting"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/file"
	"tenure/server/org/inbox"
	"tenure/server/org/jobprofile"
)

const maxMembers = 500

// Hire adds a member with an account of its own.
func Hire(ctx context.Context, tx *db.Tx, who *actor.Actor, in HireInput) (*ent.Member, error) {
	owner, err := brand.Lock(ctx, tx, who, in.BrandID, actor.TeamManage)
	if err != nil {
		return nil, err
	}
	settings, err := setting.Load(ctx, tx.Conn)
	if err != nil {
		return nil, err
	}
	defaults := brand.Defaults(owner, settings)
	hired := &profile{brand: owner, Member: &ent.Member{
		BrandID: owner.ID, SupervisorID: who.ID, Standing: entmember.StandingActive, ParallelTasks: 1,
		MonthlyBudget: defaults.MonthlyBudget, DailyBudget: defaults.DailyBudget, Tone: defaults.Tone, WorkingHours: defaults.WorkingHours,
	}}
	if input.Or(in.Draft, false) {
		hired.Standing = entmember.StandingDraft
	}
	if key := input.OneLine(input.Or(in.ProfileKey, "")); key != "" {
		if err := hired.follow(ctx, tx.Conn, key, &in.Input); err != nil {
			return nil, err
		}
	}
	return hired.create(ctx, tx, who, in.Input)
}

// follow fills in from a job profile, in the member's language, whatever the input leaves out.
func (p *profile) follow(ctx context.Context, conn db.Conn, key string, in *Input) error {
	template := jobprofile.Find(key)
	if template == nil {
		return fault.Invalid("profileKey", "There is no job profile with this key. Leave it out and choose a role.")
	}
	texts := template.Texts[input.Or(in.Language.Value(), p.brand.Language)]
	p.ProfileKey, p.JobTitle, p.JobDescription = &template.Key, &texts.Title, &texts.JobDescription
	p.Responsibilities, p.Skills = texts.Responsibilities, texts.Skills
	roleID, err := conn.Role.Query().Where(entrole.Key(template.Role)).OnlyID(ctx)
	in.RoleID = cmp.Or(in.RoleID, &roleID)
	return err
}

// Copy hires a member with another's settings, but without its picture, notes or history.
func Copy(ctx context.Context, tx *db.Tx, who *actor.Actor, id, name string) (*ent.Member, error) {
	original, err := lockAnyStanding(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	copied, err := profileOf(ctx, tx.Conn, original)
	if err != nil {
		return nil, err
	}
	switch copied.Standing {
	case entmember.StandingArchived:
		copied.Standing, copied.SupervisorID = entmember.StandingActive, who.ID // Its own may have left since.
	case entmember.StandingPaused:
		copied.Standing = entmember.StandingActive
	}
	copied.ID, copied.AccountID, copied.pictureID = "", "", nil
	return copied.create(ctx, tx, who, Input{Name: &name})
}

// Update changes a member. The change applies from its next step.
func Update(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, in Input) (*ent.Member, error) {
	locked, err := Lock(ctx, tx, who, id)
	if err != nil {
		return nil, err
	}
	p, err := profileOf(ctx, tx.Conn, locked)
	if err != nil {
		return nil, err
	}
	before, err := p.fields(ctx, tx.Conn)
	if err != nil {
		return nil, err
	}
	formerPictureID, formerModelID := p.pictureID, input.Or(p.ModelID, "")
	if err := p.apply(ctx, tx.Conn, who, in); err != nil {
		return nil, err
	}
	if err := p.replacePicture(ctx, tx, who, formerPictureID, in.portrait); err != nil {
		return nil, err
	}
	if err := auth.UpdateAI(ctx, tx, p.AccountID, p.name, p.pictureID); err != nil {
		return nil, err
	}
	if input.Or(p.ModelID, "") != formerModelID {
		if err := inbox.EndBackOff(ctx, tx, entry.MemberID(id)); err != nil {
			return nil, err
		}
	}
	if err := inbox.Wake(ctx, tx, id); err != nil {
		return nil, err
	}
	return p.save(ctx, tx, who, "member.updated", before)
}

func (p *profile) create(ctx context.Context, tx *db.Tx, who *actor.Actor, in Input) (*ent.Member, error) {
	serving, err := tx.Member.Query().Where(entmember.BrandID(p.BrandID), entmember.StandingNEQ(entmember.StandingArchived)).Count(ctx)
	if err != nil {
		return nil, err
	}
	if serving >= maxMembers {
		return nil, fault.Conflict("A brand has at most %d AI team members. Archive one first.", maxMembers)
	}
	if err := p.apply(ctx, tx.Conn, who, in); err != nil {
		return nil, err
	}
	if err := p.replacePicture(ctx, tx, who, nil, in.portrait); err != nil {
		return nil, err
	}
	own, err := auth.CreateAI(ctx, tx, p.name, p.pictureID)
	if err != nil {
		return nil, err
	}
	created, err := tx.Member.Create().
		SetCreatedAt(tx.Now).SetBrandID(p.BrandID).SetAccountID(own.ID).SetSupervisorID(p.SupervisorID).SetStanding(p.Standing).
		SetWorkspace(p.Workspace).SetResponsibilities(p.Responsibilities).SetSkills(p.Skills).SetParallelTasks(p.ParallelTasks).
		SetNillableProfileKey(p.ProfileKey).Save(ctx)
	if err != nil {
		return nil, err
	}
	p.ID, p.AccountID = created.ID, own.ID
	return p.save(ctx, tx, who, "member.hired", nil)
}

// save writes the position and the settings of a member whose row exists, and logs what changed.
func (p *profile) save(ctx context.Context, tx *db.Tx, who *actor.Actor, action string, before audit.Fields) (*ent.Member, error) {
	if err := brand.Place(ctx, tx, p.BrandID, p.AccountID, p.position); err != nil {
		return nil, err
	}
	update := tx.Member.UpdateOneID(p.ID).
		SetSupervisorID(p.SupervisorID).SetMonthlyBudget(p.MonthlyBudget).SetParallelTasks(p.ParallelTasks).SetWorkingHours(p.WorkingHours).
		SetWorkspace(p.Workspace).SetResponsibilities(p.Responsibilities).SetSkills(p.Skills).SetBlockKeys(p.BlockKeys).
		SetRestricted(p.Restricted).SetAllowedIds(p.AllowedIds)
	db.Put(p.JobTitle, update.SetJobTitle, update.ClearJobTitle)
	db.Put(p.JobDescription, update.SetJobDescription, update.ClearJobDescription)
	db.Put(p.Tone, update.SetTone, update.ClearTone)
	db.Put(p.Language, update.SetLanguage, update.ClearLanguage)
	db.Put(p.DailyBudget, update.SetDailyBudget, update.ClearDailyBudget)
	db.Put(p.ModelID, update.SetModelID, update.ClearModelID)
	saved, err := update.Save(ctx)
	if err != nil {
		return nil, err
	}
	after, err := p.fields(ctx, tx.Conn)
	if err != nil {
		return nil, err
	}
	live.Touch(tx, live.Team(p.BrandID))
	return saved, audit.Record(ctx, tx, who, audit.Event{
		BrandID: p.BrandID, Action: action, SubjectID: p.ID, SubjectName: p.name, Before: before, After: after,
	})
}

func (p *profile) replacePicture(ctx context.Context, tx *db.Tx, who *actor.Actor, formerID *string, portrait []byte) error {
	if input.Or(p.pictureID, "") == input.Or(formerID, "") {
		return nil
	}
	if formerID != nil {
		if err := file.Remove(ctx, tx, *formerID); err != nil {
			return err
		}
	}
	if p.pictureID == nil {
		return nil
	}
	return file.MakePortrait(ctx, tx, who, p.BrandID, *p.pictureID, portrait)
}
