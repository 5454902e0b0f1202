package signin_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/oidcserver"
	. "tenure/test/scenario"
)

func TestRolesFollowGroupsInEachBrand(t *testing.T) {
	t.Parallel()
	o := newOffice(t, oidcserver.Options{})
	other := o.OtherBrand("Other", "Otto")
	o.setRules(rule("leads", o.Company, "project_manager"), rule("staff", o.Company, "sales"), rule("leads", other, "admin"))

	stranger, _ := o.signOn(verified("kim", "Leads", "chess"))
	require.Empty(t, stranger.ID)
	kim, _ := o.signOn(verified("kim", "staff"))
	require.Equal(t, []string{"sales", ""}, []string{roleOf(o.Company, kim), roleOf(other, kim)})
	o.signOn(Login{Claims: Claims{"sub": "id-of-kim"}, UserInfo: Claims{"groups": []string{"staff", "leads"}}})
	require.Equal(t, []string{"project_manager", "admin"}, []string{roleOf(o.Company, kim), roleOf(other, kim)})

	lisa := o.Hire("Lisa", Plays(TakeOn, Ask("Net or gross?")), Vars{"supervisorId": kim.ID})
	o.CreateTask(kim, "Add up the orders", Vars{"assigneeId": lisa.AccountID})
	own := o.CreateTask(o.Owner, "Call the bank", Vars{"assigneeId": kim.ID})
	o.Settle()
	require.Empty(t, o.Decisions(o.Owner))
	require.Contains(t, o.Owner.Refused("CONFLICT", remove, Vars{"b": o.BrandID, "a": kim.ID}).Message, "group “leads”")
	kim.Do(remove, Vars{"b": other.BrandID, "a": other.Owner.ID})
	other.Owner = kim

	o.signOn(verified("kim"))
	require.Empty(t, roleOf(o.Company, kim))
	require.Equal(t, "admin", roleOf(other, kim), "a brand keeps its last administrator")
	require.Equal(t, o.Owner.ID, lisa.Get("supervisor { id }").Get("supervisor.id").String())
	require.Equal(t, o.Owner.ID, own.Get("assignee { id }").Get("assignee.id").String())
	require.Equal(t, []string{"QUESTION"}, o.Decisions(o.Owner))
	require.Contains(t, logOf(o.Company), "person.removed")

	browser, result := o.signOn(verified("olivia", "staff"))
	browser.Do(link, passwordOf(o.Owner), Vars{"ticket": result.Get("ticket").String()})
	require.Equal(t, "admin", roleOf(o.Company, o.Owner), "no group changes the operator")
	o.Owner.Do(`mutation { removeIdentityProvider }`)
	require.Equal(t, []string{"", o.Owner.ID}, []string{viewerOf(browser), viewerOf(o.Owner)}, "only the operator's password session stays")
}

func TestADomainLetsPeopleInWhereThereAreNoGroups(t *testing.T) {
	t.Parallel()
	o := newOffice(t, oidcserver.Options{})
	o.setRules(rule("*@Example.org", o.Company, "support"))
	google := func(name string) Login { return with(verified(name), Claims{"groups": nil, "hd": "example.org"}) }

	for _, address := range []string{"kim@notexample.org", "kim@sub.example.org", "kim@example.org.test"} {
		outsider, _ := o.signOn(with(google("kim"), Claims{"email": address}))
		require.Empty(t, outsider.ID, address)
	}
	kim, _ := o.signOn(google("kim"))
	require.Equal(t, "support", roleOf(o.Company, kim))

	removal := Vars{"b": o.BrandID, "a": kim.ID}
	require.Contains(t, o.Owner.Refused("CONFLICT", remove, removal).Message, "Deactivate")
	require.Equal(t, "support", roleOf(o.Company, kim))
	o.Owner.Do(saveProvider, o.settings(nil))
	o.Owner.Do(remove, removal)
	o.setRules(rule("@example.org", o.Company, "support"))
	o.signOn(google("kim"))

	o.Owner.Do(place, Vars{"brand": o.BrandID, "id": kim.ID, "role": o.RoleID("admin")})
	o.signOn(google("kim"))
	require.Equal(t, "admin", roleOf(o.Company, kim), "a role that a person gave outranks a domain")

	o.Owner.Do(deactivate, Vars{"id": kim.ID})
	require.Contains(t, o.refusal("FORBIDDEN", google("kim")), "deactivated")
	require.Empty(t, roleOf(o.Company, kim))
}
