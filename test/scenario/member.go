package scenario

import (
	"github.com/tidwall/gjson"

	"tenure/test/modelserver"
)

// Member is an AI team member, with the prompts that its model has had.
type Member struct {
	*Player
	ID, AccountID, Name string

	co *Company
}

// Hire has the owner hire a member in the role "delivery". Names are unique in a test.
func (co *Company) Hire(name string, brain modelserver.Brain, fields ...Vars) *Member {
	co.T.Helper()
	in := Merge(Vars{"brandId": co.BrandID, "name": name, "roleId": co.RoleID("delivery")}, Merge(fields...))
	hired := co.Owner.Do(`mutation($in: HireMemberInput!) { hireMember(input: $in) { id account { id } } }`, Vars{"in": in})
	return &Member{co.Models.Cast(name, brain), hired.Get("id").String(), hired.Get("account.id").String(), name, co}
}

// Get reads fields of the member, as the owner.
func (m *Member) Get(fields string) gjson.Result {
	m.co.T.Helper()
	return m.co.Owner.Do(`query($id: ID!) { member(id: $id) { `+fields+` } }`, Vars{"id": m.ID})
}

// Status is the member's status.
func (m *Member) Status() string {
	m.co.T.Helper()
	return m.Get("status").Get("status").String()
}

// Update has the owner change the member.
func (m *Member) Update(changes Vars) {
	m.co.T.Helper()
	m.co.Owner.Do(`mutation($id: ID!, $in: UpdateMemberInput!) { updateMember(id: $id, input: $in) { id } }`, Vars{"id": m.ID, "in": changes})
}

// Pause has the owner pause the member.
func (m *Member) Pause() { m.change("pauseMember") }

// Resume has the owner switch the member on.
func (m *Member) Resume() { m.change("resumeMember") }

// Archive has the owner archive the member.
func (m *Member) Archive() { m.change("archiveMember") }

func (m *Member) change(mutation string) {
	m.co.T.Helper()
	m.co.Owner.Do(`mutation($id: ID!) { `+mutation+`(id: $id) { id } }`, Vars{"id": m.ID})
}
