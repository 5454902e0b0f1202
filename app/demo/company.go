// Package demo is a sample company for people who have no model key. Its model is a script, and its shop
// and its mail server are toys on loopback; everything else is the real product.
package demo

import (
	"context"
	"io"
	"time"

	"tenure/ent"
	entmodel "tenure/ent/model"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/base/secret"
	"tenure/server/guard/model"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/file"
	"tenure/server/org/member"
	"tenure/server/work/integration"
	"tenure/server/work/mail"
	"tenure/server/work/task"
)

// How to sign in as the sample company's owner.
const (
	Email    = "maya@example.org"
	Password = "sample-company"
)

// Product is the empty installation that the sample company moves into.
type Product struct {
	Door  auth.Door
	Post  mail.Post
	Board integration.Switchboard
	// Origin is where people reach it. Out hears of each mail that the company sends.
	Origin string
	Out    io.Writer
}

// Open fills an installation with the sample company, and starts what the company talks to.
func Open(ctx context.Context, product Product) (stop func(), err error) {
	around, err := startWorld(ctx, product.Out)
	if err != nil {
		return nil, err
	}
	if err := moveIn(ctx, product, around); err != nil {
		around.stop()
		return nil, err
	}
	return around.stop, nil
}

func moveIn(ctx context.Context, product Product, around *world) error {
	door := product.Door
	session, err := door.SetUp(ctx, auth.SetUpInput{
		Token: door.SetUpToken, Company: "Harbour Coffee Roasters", Name: "Maya Lindqvist", Email: Email, Password: Password, TimeZone: new("Europe/Berlin"),
	}, "demo")
	if err != nil {
		return err
	}
	owner, err := auth.Actor(ctx, door.DB.Read(), session.Account.ID)
	if err != nil {
		return err
	}
	if err := connect(ctx, product, owner, around); err != nil {
		return err
	}
	return door.DB.Write(ctx, func(tx *db.Tx) error { return fill(ctx, tx, owner, product.Board.Vault.Box, around.modelURL) })
}

type company struct {
	tx      *db.Tx
	owner   *actor.Actor
	brandID string
	// accounts has the account of each colleague, by name.
	accounts map[string]string
}

func fill(ctx context.Context, tx *db.Tx, owner *actor.Actor, box *secret.Box, modelURL string) error {
	c := company{tx, owner, owner.BrandIDs()[0], map[string]string{owner.Name: owner.ID}}
	_, err := model.Save(ctx, tx, owner, box, model.Input{
		Protocol: entmodel.ProtocolChat, Name: "scripted-sample", BaseURL: input.Set(&modelURL), InputPrice: new(3 * money.Unit), OutputPrice: new(15 * money.Unit),
	})
	if err != nil {
		return err
	}
	if _, err := brand.Update(ctx, tx, owner, c.brandID, brand.Input{MonthlyBudget: input.Set(new(50 * money.Unit))}); err != nil {
		return err
	}
	for _, sample := range staff {
		if err := c.hire(ctx, sample); err != nil {
			return err
		}
	}
	for _, sample := range stories {
		if err := c.assign(ctx, sample); err != nil {
			return err
		}
	}
	return nil
}

func (c company) hire(ctx context.Context, sample hire) error {
	roles, err := brand.Roles(ctx, c.tx.Conn, c.owner, &c.brandID)
	if err != nil {
		return err
	}
	team, err := brand.SaveTeam(ctx, c.tx, c.owner, c.brandID, nil, sample.team)
	if err != nil {
		return err
	}
	byKey := db.Index(roles, func(role *ent.Role) string { return *role.Key })
	hired, err := member.Hire(ctx, c.tx, c.owner, member.HireInput{BrandID: c.brandID, Draft: &sample.draft, Input: member.Input{
		Name: &sample.name, JobTitle: input.Set(&sample.jobTitle), RoleID: &byKey[sample.role].ID, TeamID: input.Set(&team.ID),
		MonthlyBudget: &sample.budget, Responsibilities: input.Set(sample.responsibilities), Skills: input.Set(sample.skills),
		Workspace: input.Set(sample.workspace),
	}})
	if err == nil {
		c.accounts[sample.name] = hired.AccountID
	}
	return err
}

func (c company) assign(ctx context.Context, sample story) error {
	in := task.CreateInput{
		BrandID: c.brandID, Title: sample.title, Description: &sample.description, Customer: sample.customer, AssigneeID: new(c.accounts[sample.assignee]),
		Type: &sample.kind, Priority: &sample.priority, DueDate: new(c.tx.Now.AddDate(0, 0, sample.dueInDays).Format(time.DateOnly)),
	}
	for name, content := range sample.files {
		prepared, err := file.Prepare(ctx, name, []byte(content))
		if err != nil {
			return err
		}
		stored, err := file.Store(ctx, c.tx, c.owner, c.brandID, prepared)
		if err != nil {
			return err
		}
		in.AttachmentIDs = append(in.AttachmentIDs, stored.ID)
	}
	_, err := task.Create(ctx, c.tx, c.owner, in)
	return err
}
