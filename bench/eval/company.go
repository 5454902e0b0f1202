package main

import (
	"context"
	_ "embed"
	"fmt"
	"time"

	"tenure/bench/eval/shop"
	"tenure/bench/eval/suite"
	"tenure/server/base/money"
)

const (
	shopKey        = "shop"
	supportAddress = "support@shop.test"
)

//go:embed job.md
var job string

// company is a brand that is set up for one run over the tasks.
type company struct {
	*installation
	suite   *suite.Suite
	lessons bool
	// since is the day from which its cost counts, so that a run may cross the end of a month.
	since                        string
	brandID, memberID, accountID string
}

func (site *installation) found(ctx context.Context, tasks *suite.Suite, lessons bool) (*company, error) {
	co := &company{installation: site, suite: tasks, lessons: lessons, since: time.Now().AddDate(0, 0, -2).Format(time.DateOnly)}
	for _, step := range []func(context.Context) error{co.configure, co.openBrand, co.connectShop, co.hire, co.instruct, co.openDesk} {
		if err := step(ctx); err != nil {
			return nil, fmt.Errorf("setting the company up: %w", err)
		}
	}
	return co, nil
}

// configure relies on the run with lessons coming first, when the settings are still the defaults.
func (co *company) configure(ctx context.Context) error {
	in := vars{"chainBrake": co.brake.String()}
	if !co.lessons {
		in["learnTokenBudget"], in["retrospectives"] = 0, false
	}
	_, err := co.save(ctx, "updateSettings", "SettingsInput", "currency", in)
	return err
}

func (co *company) openBrand(ctx context.Context) error {
	brand, err := co.Call(ctx, `mutation { createBrand(name: "The Shop") { id } }`, nil)
	co.brandID = brand.Get("id").String()
	return err
}

func (co *company) connectShop(ctx context.Context) error {
	document, err := shop.Document(co.suite.Tools)
	if err != nil {
		return err
	}
	connected, err := co.save(ctx, "connectOpenAPI", "OpenAPIConnectionInput", "operations { nodes { id name } }",
		vars{"brandId": co.brandID, "name": shopKey, "document": document, "baseUrl": co.shopAPI.URL})
	if err != nil {
		return err
	}
	for _, operation := range connected.Get("operations.nodes").Array() {
		_, err := co.Call(ctx, `mutation($id: ID!, $class: ClassInput!) { classifyOperation(id: $id, class: $class) { id } }`,
			vars{"id": operation.Get("id").String(), "class": shop.ClassOf(operation.Get("name").String())})
		if err != nil {
			return err
		}
	}
	return nil
}

// hire takes the support role without the support profile, which bans what these tasks ask for: money and shipping.
func (co *company) hire(ctx context.Context) error {
	roles, err := co.Call(ctx, `query($b: ID) { roles(brandId: $b) { id key } }`, vars{"b": co.brandID})
	if err != nil {
		return err
	}
	// One sender may use a tenth of the budget, and could have every task. So only the brake ends work.
	budget := min(20*co.brake*money.Amount(len(co.suite.Tasks)), money.Max)
	hired, err := co.save(ctx, "hireMember", "HireMemberInput", "id account { id }", vars{
		"brandId": co.brandID, "name": "Lisa", "jobTitle": "Support", "jobDescription": fmt.Sprintf(job, supervisorName),
		"roleId": roles.Get(`#(key=="support").id`).String(), "responsibilities": []string{"General requests"},
		"workspace": []string{shopKey + ":"}, "monthlyBudget": budget.String(),
	})
	if err != nil {
		return err
	}
	co.memberID, co.accountID = hired.Get("id").String(), hired.Get("account.id").String()
	// Without the search and notes, only lessons carry anything from one task to the next.
	_, err = co.Call(ctx, `mutation($id: ID!) { setScopes(memberId: $id, scopes: [MAIL]) { id } }`, vars{"id": co.memberID})
	return err
}

func (co *company) instruct(ctx context.Context) error {
	_, err := co.save(ctx, "saveInstruction", "InstructionInput", "id", vars{"brandId": co.brandID, "layer": "TEAM", "title": "The shop's policy", "text": co.suite.Policy})
	if err != nil {
		return fmt.Errorf("policy.md: %w", err)
	}
	return nil
}

func (co *company) openDesk(ctx context.Context) error {
	_, err := co.save(ctx, "saveMailServer", "MailServerInput", "id",
		vars{"brandId": co.brandID, "host": co.post.Host, "port": co.post.Port, "security": "NONE", "fromAddress": supportAddress})
	if err != nil {
		return err
	}
	desk, err := co.save(ctx, "saveDesk", "DeskInput", "categories { id name }", vars{"brandId": co.brandID, "relays": []string{}, "dailyLimit": 100_000})
	if err != nil {
		return err
	}
	general := desk.Get("categories.0")
	_, err = co.save(ctx, "saveCategory", "CategoryInput", "id", vars{
		"id": general.Get("id").String(), "brandId": co.brandID, "name": general.Get("name").String(), "clues": []string{}, "poolIds": []string{co.accountID},
	})
	return err
}
