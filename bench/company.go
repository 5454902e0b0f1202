package main

import (
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"

	"tenure/test/binary"
	"tenure/test/client"
)

const (
	memberCount = 50
	// More than a session is given, so that the one that matters has to be found.
	lessonsPerMember = 30
	neededLesson     = "When you work out the totals of an order, round each of them to whole cents."

	shopDocument = `{"openapi": "3.0.3", "info": {"title": "Shop", "version": "1"}, "paths": {"/orders/{id}": {"get": {
		"operationId": "getOrder", "summary": "Get an order", "responses": {"200": {"description": "The order"}},
		"parameters": [{"name": "id", "in": "path", "required": true, "schema": {"type": "string"}}]}}}}`
)

type member struct{ id, accountID string }

// setUp makes the company, unless an earlier part has: a brand with a budget and a connected shop, and
// members who each have a budget and lessons.
func (b *bench) setUp(ctx context.Context) (err error) {
	if b.company != nil {
		return nil
	}
	if b.company, err = binary.SetUp(ctx, b.url, b.model.URL); err != nil {
		return err
	}
	// The longest task is to fit into one session.
	_, err = b.company.Call(ctx, `mutation($b: ID!) {
		updateBrand(id: $b, input: {monthlyBudget: "100000"}) { id }
		updateSettings(input: {sessionSteps: 200}) { sessionSteps }
	}`, client.Vars{"b": b.company.BrandID})
	if err != nil {
		return err
	}
	if err := b.connectShop(ctx); err != nil {
		return err
	}
	b.members = make([]member, memberCount)
	var hiring errgroup.Group
	hiring.SetLimit(4)
	for i := range b.members {
		hiring.Go(func() (err error) {
			b.members[i], err = b.hire(ctx, fmt.Sprint("Member ", i+1))
			return err
		})
	}
	if err := hiring.Wait(); err != nil {
		return err
	}
	return analyze(ctx, b.database)
}

func (b *bench) connectShop(ctx context.Context) error {
	shop, err := b.company.Call(ctx, `mutation($in: OpenAPIConnectionInput!) { connectOpenAPI(input: $in) { id } }`, client.Vars{"in": client.Vars{
		"brandId": b.company.BrandID, "name": "Shop", "document": shopDocument, "baseUrl": b.model.URL,
	}})
	if err != nil {
		return err
	}
	var operationID string
	if err := b.database.QueryRowContext(ctx, `SELECT id FROM operations`).Scan(&operationID); err != nil {
		return err
	}
	_, err = b.company.Call(ctx, `mutation($shop: ID!, $id: ID!) { confirmSuggestions(integrationId: $shop, operationIds: [$id]) }`,
		client.Vars{"shop": shop.Get("id").String(), "id": operationID})
	return err
}

func (b *bench) hire(ctx context.Context, name string) (hired member, err error) {
	if hired.accountID, err = b.company.Hire(ctx, name); err != nil {
		return hired, err
	}
	if err := b.database.QueryRowContext(ctx, `SELECT id FROM members WHERE account_id = $1`, hired.accountID).Scan(&hired.id); err != nil {
		return hired, err
	}
	if err := b.updateMember(ctx, hired, client.Vars{"workspace": []string{shopOperation}}); err != nil {
		return hired, err
	}
	for _, lesson := range append([]rule{{text: neededLesson}}, corpus(lessonsPerMember)[:lessonsPerMember-1]...) {
		_, err := b.company.Call(ctx, `mutation($m: ID!, $text: String!) { teachLesson(memberId: $m, input: {text: $text}) { id } }`,
			client.Vars{"m": hired.id, "text": lesson.text})
		if err != nil {
			return hired, err
		}
	}
	return hired, nil
}

func (b *bench) updateMember(ctx context.Context, who member, changes client.Vars) error {
	_, err := b.company.Call(ctx, `mutation($id: ID!, $in: UpdateMemberInput!) { updateMember(id: $id, input: $in) { id } }`,
		client.Vars{"id": who.id, "in": changes})
	return err
}
