package main

import (
	"context"
	"fmt"

	"tenure/test/binary"
	"tenure/test/client"
)

const (
	owner = binary.Email
	// clerk is in accounting, and sees tasks but not the team.
	clerk = "person1@example.org"

	// The history counts on these numbers.
	colleagues, members, channels, routines = 5, 50, 5, 10
)

// found makes through the API what does not grow with the tasks.
func found(ctx context.Context, url string) error {
	// The model and the webhook are never called, since no worker runs.
	co, err := binary.SetUp(ctx, url, url)
	if err != nil {
		return err
	}
	for i := range colleagues {
		if err := invite(ctx, co, i+1); err != nil {
			return err
		}
	}
	for i := range members {
		if _, err := co.Hire(ctx, fmt.Sprint("Member ", i+1)); err != nil {
			return err
		}
	}
	first, err := co.Call(ctx, `query($b: ID!) { members(brandId: $b, first: 1) { nodes { id } } }`, client.Vars{"b": co.BrandID})
	if err != nil {
		return err
	}
	for _, things := range []struct {
		kind  string
		count int
		input client.Vars
	}{
		{"Channel", channels, client.Vars{}},
		{"Webhook", 1, client.Vars{"url": url, "events": []string{"TASK_CREATED"}}},
		{"Routine", routines, client.Vars{
			"memberId": first.Get("nodes.0.id").String(), "enabled": false,
			"task": client.Vars{"title": "Check the orders"}, "schedule": client.Vars{"kind": "DAILY", "at": "08:00"},
		}},
	} {
		save := fmt.Sprintf(`mutation($in: %[1]sInput!) { save%[1]s(input: $in) { __typename } }`, things.kind)
		for i := range things.count {
			things.input["brandId"], things.input["name"] = co.BrandID, fmt.Sprint("orders-", i+1)
			if _, err := co.Call(ctx, save, client.Vars{"in": things.input}); err != nil {
				return fmt.Errorf("save a %s: %w", things.kind, err)
			}
		}
	}
	return nil
}

func invite(ctx context.Context, co *binary.Company, number int) error {
	roles, err := co.Call(ctx, `query($b: ID) { roles(brandId: $b) { id key } }`, client.Vars{"b": co.BrandID})
	if err != nil {
		return err
	}
	invitation, err := co.Call(ctx, `mutation($in: InvitePersonInput!) { invitePerson(input: $in) { token } }`, client.Vars{"in": client.Vars{
		"brandId": co.BrandID, "name": fmt.Sprint("Person ", number), "email": fmt.Sprintf("person%d@example.org", number),
		"roleId": roles.Get(`#(key=="accounting").id`).String(),
	}})
	if err != nil {
		return err
	}
	_, err = client.New(co.URL).Call(ctx, `mutation($t: String!, $p: String!) { acceptInvitation(token: $t, password: $p) { id } }`,
		client.Vars{"t": invitation.Get("token").String(), "p": binary.Password})
	return err
}

func signIn(ctx context.Context, url string) (map[string]*client.Client, error) {
	people := map[string]*client.Client{owner: client.New(url), clerk: client.New(url)}
	for email, browser := range people {
		_, err := browser.Call(ctx, `mutation($e: String!, $p: String!) { signIn(email: $e, password: $p) { id } }`,
			client.Vars{"e": email, "p": binary.Password})
		if err != nil {
			return nil, err
		}
	}
	return people, nil
}
