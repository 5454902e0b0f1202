package brand

import (
	"context"
	"strings"

	"tenure/ent/account"
	"tenure/ent/membership"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/input"
)

// Job is what a person or a member does.
type Job struct {
	JobTitle                 *string
	Responsibilities, Skills []string
}

// CleanJob holds the fields of a job to their limits.
func CleanJob(form *input.Form, title **string, responsibilities, skills *[]string) {
	form.OptionalLine("jobTitle", title, 100)
	form.Lines("responsibilities", responsibilities, 50, 300)
	form.Lines("skills", skills, 50, 60)
}

// DescribePerson says what a person does. Everyone may say that of themselves.
func DescribePerson(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, accountID string, job Job) error {
	var form input.Form
	if form.Check(who.Require(brandID)); accountID != who.ID {
		form.Check(who.Require(brandID, actor.PeopleManage))
	}
	if CleanJob(&form, &job.JobTitle, &job.Responsibilities, &job.Skills); form.Err() != nil {
		return form.Err()
	}
	held, err := db.Found(Memberships(tx.Conn).
		Where(membership.BrandID(brandID), membership.AccountID(accountID), membership.HasAccountWith(account.IsAi(false))).Only(ctx))
	if err != nil {
		return err
	}
	update := tx.Membership.UpdateOneID(held.ID).SetResponsibilities(job.Responsibilities).SetSkills(job.Skills)
	db.Put(job.JobTitle, update.SetJobTitle, update.ClearJobTitle)
	if err := update.Exec(ctx); err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{
		BrandID: brandID, Action: "person.updated", SubjectID: accountID, SubjectName: held.Edges.Account.Name,
		Before: Job{held.JobTitle, held.Responsibilities, held.Skills}.fields(), After: job.fields(),
	})
}

func (j Job) fields() audit.Fields {
	return audit.Fields{"jobTitle": audit.Show(j.JobTitle), "responsibilities": strings.Join(j.Responsibilities, "\n"), "skills": strings.Join(j.Skills, ", ")}
}
