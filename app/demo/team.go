package demo

import (
	"context"

	"tenure/ent"
	entrole "tenure/ent/role"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/work/chat"
	"tenure/server/work/routine"
)

// teamUp says who does what, hires the team lead with its weekly report, and starts the conversations.
func (c company) teamUp(ctx context.Context, routines routine.Service) error {
	roaster, err := auth.Actor(ctx, c.tx.Conn, c.accounts[jonas.Name])
	if err != nil {
		return err
	}
	return db.Steps(
		func() error { return c.hireByProfile(ctx, teamLead, "core.team_lead") },
		func() error { return c.describePeople(ctx, roaster) },
		func() error { _, err := c.addRoutine(ctx, routines, "weekly_report"); return err },
		func() error { return c.openChannels(ctx, roaster) },
		func() error {
			direct, err := chat.OpenDirect(ctx, c.tx, c.owner, c.brandID, []string{c.accounts[teamLead]})
			if err == nil {
				_, err = chat.Send(ctx, c.tx, c.owner, chat.Input{ChannelID: direct.ID, Body: launchRequest})
			}
			return err
		},
	)
}

func (c company) describePeople(ctx context.Context, roaster *actor.Actor) error {
	for id, job := range map[string]brand.Job{
		c.owner.ID: {JobTitle: new("Founder"), Responsibilities: []string{"Prices and contracts", "Labels and design"}, Skills: []string{"Cupping", "Bookkeeping"}},
		roaster.ID: {JobTitle: new("Head roaster"), Responsibilities: []string{"The roasting plan", "Green coffee stock"}, Skills: []string{"Roasting", "Blending"}},
	} {
		if err := brand.DescribePerson(ctx, c.tx, c.owner, c.brandID, id, job); err != nil {
			return err
		}
	}
	roleID, err := c.tx.Role.Query().Where(entrole.Key("project_manager")).OnlyID(ctx)
	if err == nil {
		_, err = brand.UpdatePerson(ctx, c.tx, c.owner, c.brandID, roaster.ID, roleID, nil, &c.owner.ID)
	}
	return err
}

func (c company) openChannels(ctx context.Context, roaster *actor.Actor) error {
	type said struct {
		by   *actor.Actor
		body string
		// replies puts it in the thread of the latest message that is no reply.
		replies bool
	}
	for _, sample := range []struct {
		name, topic string
		messages    []said
	}{
		{"general", "What everyone should know", []said{
			{c.owner, "Taylor leads the AI team from today, and will write our weekly report.", false},
			{roaster, "The roaster is serviced on Thursday, so that day's orders go out on Friday.", false},
		}},
		{"spring-blend", "From the first samples to the launch", []said{
			{roaster, "The samples from Huila and Sidama are roasted. Cupping tomorrow at ten?", false},
			{c.owner, "Ten is good. " + priceQuestion, true},
			{roaster, "@Maya Lindqvist I will bring a 60/40 blend of the two as well.", true},
		}},
	} {
		channel, err := chat.SaveChannel(ctx, c.tx, c.owner, chat.ChannelInput{BrandID: c.brandID, Name: sample.name, Topic: &sample.topic})
		if err != nil {
			return err
		}
		var first *ent.Post
		for _, next := range sample.messages {
			in := chat.Input{ChannelID: channel.ID, Body: next.body}
			if next.replies {
				in.ThreadID = &first.ID
			}
			sent, err := chat.Send(ctx, c.tx, next.by, in)
			if err != nil {
				return err
			}
			if !next.replies {
				first = sent
			}
		}
	}
	return nil
}
