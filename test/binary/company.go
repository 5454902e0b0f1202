package binary

import (
	"context"

	"tenure/test/client"
)

// How the owner signs in.
const (
	Email    = "olivia@example.org"
	Password = "correct horse battery"
)

// Company is an installation that is set up, in the hands of its owner.
type Company struct {
	*client.Client
	BrandID string
	roleID  string
}

// SetUp sets up the installation at url, and connects the model at modelURL.
func SetUp(ctx context.Context, url, modelURL string) (*Company, error) {
	co := &Company{Client: client.New(url)}
	_, err := co.mutate(ctx, "setUp", "SetUpInput", client.Vars{
		"token": SetUpToken, "company": "Acme", "name": "Olivia Owner", "email": Email, "password": Password,
	})
	if err != nil {
		return nil, err
	}
	brands, err := co.Call(ctx, `{ brands { id } }`, nil)
	if err != nil {
		return nil, err
	}
	co.BrandID = brands.Get("0.id").String()
	roles, err := co.Call(ctx, `query($b: ID) { roles(brandId: $b) { id key } }`, client.Vars{"b": co.BrandID})
	if err != nil {
		return nil, err
	}
	co.roleID = roles.Get(`#(key=="delivery").id`).String()
	_, err = co.mutate(ctx, "saveModel", "ModelInput", client.Vars{
		"protocol": "ANTHROPIC", "name": "stand-in", "baseUrl": modelURL, "apiKey": "stand-in-key",
		"inputPrice": "1", "outputPrice": "2", "contextTokens": 200_000,
	})
	return co, err
}

// SignIn signs the owner in.
func (co *Company) SignIn(ctx context.Context, password string) error {
	_, err := co.Call(ctx, `mutation($e: String!, $p: String!) { signIn(email: $e, password: $p) { id } }`, client.Vars{"e": Email, "p": password})
	return err
}

// Hire hires a member, and returns the id of its account.
func (co *Company) Hire(ctx context.Context, name string) (string, error) {
	hired, err := co.Call(ctx, `mutation($in: HireMemberInput!) { hireMember(input: $in) { account { id } } }`,
		client.Vars{"in": client.Vars{"brandId": co.BrandID, "name": name, "roleId": co.roleID, "monthlyBudget": "100"}})
	return hired.Get("account.id").String(), err
}

// Assign gives a member a task, and returns its id. A repeat with the same title makes no second task.
func (co *Company) Assign(ctx context.Context, accountID, title string, attachmentIDs ...string) (string, error) {
	return co.mutate(ctx, "createTask", "CreateTaskInput", client.Vars{
		"brandId": co.BrandID, "title": title, "assigneeId": accountID, "idempotencyKey": title, "attachmentIds": attachmentIDs,
	})
}

// Done counts the pieces of work that have ended in a report.
func (co *Company) Done(ctx context.Context) (int, error) {
	counts, err := co.Call(ctx, `query($b: ID!) { workCounts(brandId: $b) { state count } }`, client.Vars{"b": co.BrandID})
	return int(counts.Get(`#(state=="DONE").count`).Int()), err
}

func (co *Company) mutate(ctx context.Context, mutation, inputType string, input client.Vars) (id string, err error) {
	made, err := co.Call(ctx, `mutation($in: `+inputType+`!) { `+mutation+`(input: $in) { id } }`, client.Vars{"in": input})
	return made.Get("id").String(), err
}
