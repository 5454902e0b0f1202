package scenario

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/app"
)

// Company is one brand of an installation that is set up. Owner is its administrator.
type Company struct {
	*Installation
	Models  *Models
	Owner   *User
	BrandID string
	// ModelID is the default model. It costs 1.00 for a million tokens in, and 2.00 out.
	ModelID string
}

// New sets up "Acme" in Berlin, with Olivia Owner as operator and a stand-in model connected.
func New(t testing.TB, configure ...func(*app.Config)) *Company {
	t.Helper()
	co := WithoutModel(t, configure...)
	co.ModelID = co.SaveModel(nil)
	return co
}

// WithoutModel is New before any model is saved.
func WithoutModel(t testing.TB, configure ...func(*app.Config)) *Company {
	t.Helper()
	in := Install(t, configure...)
	co := &Company{Installation: in, Models: startModels(t), Owner: in.Visitor()}
	co.Owner.Name, co.Owner.Email = "Olivia Owner", "olivia@example.org"
	co.Owner.ID = co.Owner.Do(`mutation($in: SetUpInput!) { setUp(input: $in) { id } }`, Vars{"in": Vars{
		"token": SetUpToken, "company": "Acme", "name": co.Owner.Name, "email": co.Owner.Email, "password": Password, "timeZone": "Europe/Berlin",
	}}).Get("id").String()
	co.BrandID = co.Owner.Do(`{ brands { id } }`).Get("0.id").String()
	co.UpdateSettings(Vars{"retrospectives": false}) // Most stories count their model calls and what those cost.
	return co
}

// ModelInput connects the stand-in, with these fields changed.
func (co *Company) ModelInput(changes Vars) Vars {
	return Merge(Vars{
		"protocol": "ANTHROPIC", "name": "stand-in", "baseUrl": co.Models.URL, "apiKey": ModelKey,
		"inputPrice": "1", "outputPrice": "2", "contextTokens": 200_000,
	}, changes)
}

// SaveModel saves ModelInput, and returns the model's id. Give an "id" to change a model.
func (co *Company) SaveModel(changes Vars) string {
	co.T.Helper()
	return co.Owner.Do(`mutation($in: ModelInput!) { saveModel(input: $in) { id } }`, Vars{"in": co.ModelInput(changes)}).Get("id").String()
}

// RoleID finds a role by its key, or a custom one by its name.
func (co *Company) RoleID(key string) string {
	co.T.Helper()
	for _, role := range co.Owner.Do(`query($b: ID) { roles(brandId: $b) { id key name } }`, Vars{"b": co.BrandID}).Array() {
		if role.Get("key").String() == key || role.Get("name").String() == key {
			return role.Get("id").String()
		}
	}
	require.Failf(co.T, "no such role", "%s", key)
	return ""
}

// AddRole adds a custom role, and returns its id.
func (co *Company) AddRole(name string, rights ...string) string {
	co.T.Helper()
	return co.Owner.Do(`mutation($in: RoleInput!) { saveRole(input: $in) { id } }`,
		Vars{"in": Vars{"brandId": co.BrandID, "name": name, "rights": append([]string{}, rights...)}}).Get("id").String()
}

// Invite adds a person with a role, signed in. The address is the first name at example.org.
func (co *Company) Invite(name, roleKey string) *User {
	co.T.Helper()
	person := co.Visitor()
	person.Name, person.Email = name, strings.ToLower(strings.Fields(name)[0])+"@example.org"
	token := co.Owner.Do(`mutation($in: InvitePersonInput!) { invitePerson(input: $in) { token } }`,
		Vars{"in": Vars{"brandId": co.BrandID, "name": name, "email": person.Email, "roleId": co.RoleID(roleKey)}}).Get("token").String()
	person.ID = person.Do(`mutation($t: String!, $p: String!) { acceptInvitation(token: $t, password: $p) { id } }`,
		Vars{"t": token, "p": Password}).Get("id").String()
	return person
}

// OtherBrand adds a brand whose only person is its administrator, who is not the operator.
func (co *Company) OtherBrand(name, administrator string) *Company {
	co.T.Helper()
	other := *co
	other.BrandID = co.Owner.Do(`mutation($n: String!) { createBrand(name: $n) { id } }`, Vars{"n": name}).Get("id").String()
	other.Owner = other.Invite(administrator, "admin")
	other.Owner.Do(`mutation($b: ID!, $a: ID!) { removePerson(brandId: $b, accountId: $a) }`, Vars{"b": other.BrandID, "a": co.Owner.ID})
	return &other
}

// UpdateSettings changes the installation's settings.
func (co *Company) UpdateSettings(changes Vars) {
	co.T.Helper()
	co.Owner.Do(`mutation($in: SettingsInput!) { updateSettings(input: $in) { currency } }`, Vars{"in": changes})
}

// UpdateBrand changes the brand.
func (co *Company) UpdateBrand(changes Vars) {
	co.T.Helper()
	co.Owner.Do(`mutation($id: ID!, $in: BrandInput!) { updateBrand(id: $id, input: $in) { id } }`, Vars{"id": co.BrandID, "in": changes})
}

// Brand reads fields of the brand.
func (co *Company) Brand(fields string) gjson.Result {
	co.T.Helper()
	return co.Owner.Do(`query($id: ID!) { brand(id: $id) { `+fields+` } }`, Vars{"id": co.BrandID})
}

// Decisions lists the kinds of what waits for a person, oldest first.
func (co *Company) Decisions(person *User) []string {
	co.T.Helper()
	return Strings(person.Do(`query($b: ID!) { decisions(brandId: $b, first: 100) { nodes { kind } } }`, Vars{"b": co.BrandID}).Get("nodes.#.kind"))
}

// Notifications lists the kinds of a person's notifications, newest first.
func (co *Company) Notifications(person *User) []string {
	co.T.Helper()
	return Strings(person.Do(`query($b: ID!) { notifications(brandId: $b, first: 100) { nodes { kind } } }`, Vars{"b": co.BrandID}).Get("nodes.#.kind"))
}
