package hiring

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/ent/blueprint"
	entmember "tenure/ent/member"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/org/brand"
)

const maxTemplates = 100

// Template is a position that a brand has saved.
type Template struct {
	*ent.Blueprint
	Position Position
}

// TemplateInput adds or replaces a template.
type TemplateInput struct {
	BrandID, JobTitle                                  string
	ID, Name, ProfileKey, JobDescription, RoleID, Tone *string
	MonthlyBudget                                      *money.Amount
	Responsibilities, Skills, BlockKeys, Workspace     []string
}

// Templates reads a brand's templates, oldest first.
func Templates(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string) ([]*Template, error) {
	if err := who.Require(brandID, actor.TeamManage); err != nil {
		return nil, err
	}
	rows, err := conn.Blueprint.Query().Where(blueprint.BrandID(brandID)).Order(blueprint.ByID()).All(ctx)
	return db.Map(rows, templateOf), err
}

// SaveTemplate adds a template, or replaces all of one but its instruction and bans.
func SaveTemplate(ctx context.Context, tx *db.Tx, who *actor.Actor, in TemplateInput) (*Template, error) {
	if _, err := brand.Lock(ctx, tx, who, in.BrandID, actor.TeamManage); err != nil {
		return nil, err
	}
	var former *Template
	if in.ID != nil {
		var err error
		if former, err = getTemplate(ctx, tx.Conn, who, *in.ID); err != nil || former.BrandID != in.BrandID {
			return nil, cmp.Or(err, fault.NotFound())
		}
	}
	kept := input.Or(former, Template{}).Position
	position := Position{
		Name: input.Or(in.Name, ""), Profile: input.Or(in.ProfileKey, ""), Title: in.JobTitle, Job: input.Or(in.JobDescription, ""), Tone: input.Or(in.Tone, ""),
		MonthlyBudget: sumOf(in.MonthlyBudget), Responsibilities: in.Responsibilities, Skills: in.Skills, Blocks: in.BlockKeys, Workspace: in.Workspace,
		Rules: kept.Rules, Closed: kept.Closed, Instruction: kept.Instruction,
	}
	if in.RoleID != nil {
		placed, err := brand.FindPosition(ctx, tx.Conn, in.BrandID, *in.RoleID, nil)
		if err != nil {
			return nil, err
		}
		position.Role = roleKey(placed.Role)
	}
	return store(ctx, tx, who, in.BrandID, former, position)
}

// SaveMember keeps a member's position as a template. The name stays the member's own.
func SaveMember(ctx context.Context, tx *db.Tx, who *actor.Actor, memberID string) (*Template, error) {
	original, err := db.Found(tx.Member.Query().Where(entmember.ID(memberID)).WithAccount().Only(ctx))
	if err != nil {
		return nil, err
	}
	if _, err := brand.Lock(ctx, tx, who, original.BrandID, actor.TeamManage); err != nil {
		return nil, err
	}
	position, _, err := positionOf(ctx, tx.Conn, original)
	if err != nil {
		return nil, err
	}
	position.Name, position.Title = "", cmp.Or(position.Title, input.Clip(position.Name, 100))
	return store(ctx, tx, who, original.BrandID, nil, position)
}

// CopyTemplate copies a template within its brand, or into another that the actor manages too.
func CopyTemplate(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, toBrandID *string) (*Template, error) {
	original, err := getTemplate(ctx, tx.Conn, who, id)
	if err != nil {
		return nil, err
	}
	owner, err := brand.Lock(ctx, tx, who, input.Or(toBrandID, original.BrandID), actor.TeamManage)
	if err != nil {
		return nil, err
	}
	return store(ctx, tx, who, owner.ID, nil, original.Position)
}

// DeleteTemplate deletes a template.
func DeleteTemplate(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	template, err := getTemplate(ctx, tx.Conn, who, id)
	if err != nil {
		return err
	}
	if _, err := tx.Blueprint.Delete().Where(blueprint.ID(id)).Exec(ctx); err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{
		BrandID: template.BrandID, Action: "template.deleted", SubjectID: id, SubjectName: template.Position.Title, Before: template.Position.fields(),
	})
}

func getTemplate(ctx context.Context, conn db.Conn, who *actor.Actor, id string) (*Template, error) {
	row, err := db.Found(conn.Blueprint.Get(ctx, id))
	if err != nil {
		return nil, err
	}
	return templateOf(row), who.Require(row.BrandID, actor.TeamManage)
}

func templateOf(row *ent.Blueprint) *Template {
	template := &Template{Blueprint: row}
	_ = json.Unmarshal(row.Position, &template.Position) // store wrote it.
	return template
}

// store writes a template under its brand's lock.
func store(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string, former *Template, position Position) (*Template, error) {
	if err := position.clean(); err != nil {
		return nil, err
	}
	if position.Title == "" {
		return nil, fault.Invalid("jobTitle", "This cannot be empty.")
	}
	encoded, err := json.Marshal(position)
	if err != nil {
		return nil, err
	}
	event := audit.Event{BrandID: brandID, Action: "template.created", SubjectName: position.Title, After: position.fields()}
	var row *ent.Blueprint
	if former != nil {
		event.Action, event.Before = "template.updated", former.Position.fields()
		row, err = db.Found(tx.Blueprint.UpdateOneID(former.ID).SetPosition(encoded).Save(ctx))
	} else {
		row, err = add(ctx, tx, brandID, encoded)
	}
	if err != nil {
		return nil, err
	}
	event.SubjectID = row.ID
	return &Template{row, position}, audit.Record(ctx, tx, who, event)
}

func add(ctx context.Context, tx *db.Tx, brandID string, position json.RawMessage) (*ent.Blueprint, error) {
	count, err := tx.Blueprint.Query().Where(blueprint.BrandID(brandID)).Count(ctx)
	if err != nil || count >= maxTemplates {
		return nil, cmp.Or(err, fault.Conflict("A brand has at most %d templates. Delete one first.", maxTemplates))
	}
	return tx.Blueprint.Create().SetCreatedAt(tx.Now).SetBrandID(brandID).SetPosition(position).Save(ctx)
}

func hasTitle(templates []*Template, title string) bool {
	return slices.ContainsFunc(templates, func(t *Template) bool { return strings.EqualFold(t.Position.Title, title) })
}

func (p Position) fields() audit.Fields {
	return audit.Fields{
		"name": p.Name, "jobTitle": p.Title, "jobDescription": p.Job, "role": p.Role, "tone": p.Tone, "monthlyBudget": string(p.MonthlyBudget),
		"responsibilities": strings.Join(p.Responsibilities, "\n"), "skills": strings.Join(p.Skills, ", "), "workspace": strings.Join(p.Workspace, "\n"),
		"profile": p.Profile, "blocks": strings.Join(p.Blocks, ", "),
	}
}
