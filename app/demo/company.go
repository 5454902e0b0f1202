// Package demo is a sample company for people who have no model key. Its model is a script, and the systems
// that it talks to are toys on loopback; everything else is the real product.
package demo

import (
	"context"
	"fmt"
	"io"
	"time"

	"tenure/ent"
	entmodel "tenure/ent/model"
	"tenure/jobs"
	"tenure/server/admin/hiring"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/base/secret"
	"tenure/server/guard/effect"
	"tenure/server/guard/model"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/file"
	"tenure/server/org/member"
	"tenure/server/wire/launcher"
	"tenure/server/work/bridge"
	"tenure/server/work/calendar"
	"tenure/server/work/integration"
	"tenure/server/work/mail"
	"tenure/server/work/mailbox"
	"tenure/server/work/routine"
	"tenure/server/work/task"
	"tenure/server/work/ticket"
	"tenure/server/work/web"
	"tenure/server/work/webhook"
)

// How to sign in as the sample company's owner.
const (
	Email    = "maya@example.org"
	Password = "sample-company"
)

const (
	companyName = "Harbour Coffee Roasters"
	timeZone    = "Europe/Berlin"
)

// Product is the empty installation that the sample company moves into.
type Product struct {
	Door      auth.Door
	Post      mail.Post
	Board     integration.Switchboard
	Gate      effect.Gate
	Tickets   ticket.Desk
	Diary     calendar.Diary
	Mailboxes mailbox.Reader
	Routines  routine.Service
	Courier   webhook.Courier
	Browser   web.Browser
	Exchange  bridge.Exchange
	// Chats have to be the providers of Exchange.
	Chats Chats
	// Site is what members find when they search. Browser has to be allowed to read it.
	Site *Site
	// Worker does the work of the company's past, while Clock, which the installation runs on, is set back.
	Worker jobs.Worker
	Clock  *Clock
	// Origin is where people reach it, and Address where it listens. Out hears of each mail that the company sends.
	Origin, Address string
	Out             io.Writer
}

// Open fills an installation with the sample company, and starts what the company talks to. It gives the
// address of the toy chats' page.
func Open(ctx context.Context, product Product) (chatPage string, stop func(), err error) {
	around, err := startWorld(ctx, product)
	if err != nil {
		return "", nil, err
	}
	if err := moveIn(ctx, product, around); err != nil {
		around.stop()
		return "", nil, err
	}
	return around.origin + chatPath, around.stop, nil
}

func moveIn(ctx context.Context, product Product, around *world) error {
	door := product.Door
	product.Clock.setBack(founded)
	session, err := door.SetUp(ctx, auth.SetUpInput{
		Token: door.SetUpToken, Company: companyName, Name: maya.Name, Email: Email, Password: Password, TimeZone: new(timeZone),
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
	c := company{owner: owner, brandID: owner.BrandIDs()[0], accounts: map[string]string{owner.Name: owner.ID}, members: map[string]string{}}
	if err := door.DB.Write(ctx, func(tx *db.Tx) error { return c.in(tx).found(ctx, product.Board.Vault.Box, around.origin+modelPath) }); err != nil {
		return err
	}
	if err := (past{c, product, around}).live(ctx); err != nil {
		return fmt.Errorf("make the sample company's past: %w", err)
	}
	runtimeKey, err := db.Write(ctx, door.DB, func(tx *db.Tx) (string, error) {
		if err := c.in(tx).beginToday(ctx, product.Routines); err != nil {
			return "", err
		}
		return c.in(tx).attachRuntime(ctx)
	})
	if err == nil {
		go workOutside(ctx, launcher.Launcher{URL: "http://" + product.Address + "/mcp", Key: runtimeKey})
	}
	return err
}

// beginToday gives the work that a visitor can watch.
func (c company) beginToday(ctx context.Context, routines routine.Service) error {
	for _, sample := range stories {
		if _, err := c.assign(ctx, sample); err != nil {
			return err
		}
	}
	return db.Steps(
		func() error { return c.teamUp(ctx, routines) },
		func() error { return c.employAssistant(ctx, routines) },
		func() error { return c.askAgent(ctx) },
		func() error { return c.examine(ctx) },
	)
}

type company struct {
	tx      *db.Tx
	owner   *actor.Actor
	brandID string
	// accounts and members have each colleague's ids, by name.
	accounts, members map[string]string
}

func (c company) in(tx *db.Tx) company {
	c.tx = tx
	return c
}

func (c company) found(ctx context.Context, box *secret.Box, modelURL string) error {
	tx, owner := c.tx, c.owner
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
	return c.writeDown(ctx)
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
		c.accounts[sample.name], c.members[sample.name] = hired.AccountID, hired.ID
	}
	return err
}

func (c company) hireByProfile(ctx context.Context, name, profileKey string) error {
	hired, err := hiring.Hire(ctx, c.tx, c.owner, hiring.Input{HireInput: member.HireInput{
		BrandID: c.brandID, ProfileKey: &profileKey, Input: member.Input{Name: &name, MonthlyBudget: new(10 * money.Unit)},
	}})
	if err == nil {
		c.accounts[name], c.members[name] = hired.AccountID, hired.ID
	}
	return err
}

func (c company) addRoutine(ctx context.Context, routines routine.Service, template string) (*ent.Routine, error) {
	added, err := routines.AddFromTemplate(ctx, c.tx, c.owner, c.brandID, template)
	if err != nil {
		return nil, err
	}
	return routine.SetEnabled(ctx, c.tx, c.owner, added.ID, true)
}

func (c company) assign(ctx context.Context, sample story) (*ent.Task, error) {
	in := task.CreateInput{
		BrandID: c.brandID, Title: sample.title, Description: &sample.description, Customer: sample.customer, AssigneeID: new(c.accounts[sample.assignee]),
		Type: &sample.kind, Priority: &sample.priority, DueDate: new(c.tx.Now.AddDate(0, 0, sample.dueInDays).Format(time.DateOnly)),
	}
	for name, content := range sample.files {
		prepared, err := file.Prepare(ctx, name, []byte(content))
		if err != nil {
			return nil, err
		}
		stored, err := file.Store(ctx, c.tx, c.owner, c.brandID, prepared)
		if err != nil {
			return nil, err
		}
		in.AttachmentIDs = append(in.AttachmentIDs, stored.ID)
	}
	return task.Create(ctx, c.tx, c.owner, in)
}
