package demo

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"strings"
	"time"

	"tenure/app/demo/toy"
	enttask "tenure/ent/task"
	"tenure/server/base/db"
	"tenure/server/org/auth"
	"tenure/server/wire/chatapp"
	"tenure/server/work/bridge"
)

var (
	askedInSlack = chore{story: story{assignee: "Lisa", title: "What do 15 kg of the house blend cost wholesale?"}, replies: [][]call{{
		do("take_on", "plan", "I will work it out from the list price."), do("calculate", "expression", "15 * 24.50"),
		do("report", "text", "15 kg come to **367.50** before VAT, at 24.50 a kilo."),
	}}}
	askedInTeams = chore{story: story{assignee: "Tom", title: "Draft a line for the shop about Thursday's orders"}, replies: [][]call{{
		do("take_on", "plan", "I will keep it to one sentence."),
		do("report", "text", "“Our roaster is being serviced on Thursday, so that day's orders leave on Friday.”"),
	}}}
)

// Chats are the toys that stand in for Slack and Teams.
type Chats struct{ slack, teams *toy.Chat }

// NewChats makes them, with credentials of the form that the real ones have.
func NewChats() Chats {
	const organisation = companyName + " (toy)"
	return Chats{
		slack: toy.NewChat(bridge.Name(bridge.Slack), chatapp.App{
			Identity: chatapp.Identity{TenantID: "T0TOY", TenantName: organisation},
			Secrets:  chatapp.Secrets{BotToken: "xoxb-toy", SigningSecret: rand.Text()},
		}),
		teams: toy.NewChat(bridge.Name(bridge.Teams), chatapp.App{
			Identity: chatapp.Identity{AppID: "00000000-0000-0000-0000-000000000001", TenantID: "00000000-0000-0000-0000-000000000002", TenantName: organisation},
			Secrets:  chatapp.Secrets{ClientSecret: rand.Text()},
		}),
	}
}

// Providers take the place of the installation's adapters.
func (c Chats) Providers() map[bridge.Provider]chatapp.Provider {
	return map[bridge.Provider]chatapp.Provider{bridge.Slack: c.slack, bridge.Teams: c.teams}
}

// joinChat connects a chat, links the people in it, and has Maya give a task from there.
func (p past) joinChat(ctx context.Context, provider bridge.Provider, chat *toy.Chat, asked chore) error {
	app := chat.App
	saved, err := p.Exchange.Save(ctx, p.owner, bridge.Input{
		BrandID: p.brandID, Provider: provider,
		BotToken: &app.BotToken, SigningSecret: &app.SigningSecret, AppID: &app.AppID, TenantID: &app.TenantID, ClientSecret: &app.ClientSecret,
	}, p.Origin)
	if err != nil {
		return err
	}
	chat.Connect(func(ctx context.Context, header http.Header, body []byte) error {
		_, err := p.Exchange.Accept(ctx, saved.ID, header, body)
		return err
	})
	for _, person := range accountHolders {
		if err := p.link(ctx, chat, person); err != nil {
			return err
		}
	}
	p.script.replaying.Store(&asked)
	if err := p.write(ctx, chat, maya, asked.assignee+": "+asked.title); err != nil {
		return err
	}
	taskID, err := p.Door.DB.Read().Task.Query().Where(enttask.Title(asked.title)).OnlyID(ctx)
	if err != nil {
		return err
	}
	return p.settle(ctx, asked, taskID, 5*time.Minute)
}

// link has a person greet the app, and follow the link that it answers with.
func (p past) link(ctx context.Context, chat *toy.Chat, person toy.Person) error {
	if err := p.write(ctx, chat, person, "Hello"); err != nil {
		return err
	}
	lines := chat.Conversation(person.ID).Lines
	_, token, offered := strings.Cut(lines[len(lines)-1].Footer.URL, "?token=")
	if !offered {
		return errors.New("the chat's app has offered no link")
	}
	return p.act(ctx, 0, func(tx *db.Tx) error {
		who, err := auth.Actor(ctx, tx.Conn, p.accounts[person.Name])
		if err == nil {
			_, err = bridge.Confirm(ctx, tx, who, token)
		}
		return err
	})
}

func (p past) write(ctx context.Context, chat *toy.Chat, from toy.Person, text string) error {
	if err := chat.Write(ctx, from, text); err != nil {
		return err
	}
	return p.Worker.CatchUp(ctx)
}
