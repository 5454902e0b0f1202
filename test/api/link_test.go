package api_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/client"
	. "tenure/test/scenario"
)

const offer = `query($token: String!) { invitation(token: $token) { brandName email hasAccount } }`

func invited(co *Company, by *User, email, role string) Vars {
	return Vars{"token": by.Do(invite, invitation(co, email, role)).Get("token").String(), "password": Password}
}

func resetting(by, person *User) Vars {
	return Vars{"token": by.Do(resetLink, Vars{"id": person.ID}).Get("token").String(), "password": "a brand-new password"}
}

func TestAnInvitationWorksOnceAndWithoutMail(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	link, kim := invited(co, co.Owner, " Kim Lee <KIM@Example.org> ", "hr"), co.Visitor()

	require.JSONEq(t, `{"brandName": "Acme", "email": "kim@example.org", "hasAccount": false}`, kim.Do(offer, link).Raw)
	require.Equal(t, "password", kim.Refused("INVALID", accept, link, Vars{"password": "short"}).Field)
	require.Equal(t, 1, successes(race(4, func(int) client.Response { return post(kim, accept, link) })))

	require.Equal(t, []string{"TASKS_VIEW", "TASKS_EDIT", "MAIL_PROPOSE", "PAY_VIEW"}, Strings(kim.Do(`{ brands { myRights } }`).Get("0.myRights")))
	co.Visitor().Refused("CONFLICT", accept, link)
	require.Equal(t, "email", co.Owner.Refused("INVALID", invite, invitation(co, "kim@example.org", "sales")).Field)
}

func TestAnInvitationEndsWhenReplacedRevokedOrAWeekOld(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	replaced, aging := invited(co, co.Owner, "kim@example.org", "admin"), invited(co, co.Owner, "kim@example.org", "hr")
	revoked := invited(co, co.Owner, "max@example.org", "hr")
	co.Owner.Do(`mutation($id: ID!) { revokeInvitation(id: $id) }`, Vars{"id": list(co, co.Owner, "invitations", "", "id").Get("0.id").String()})

	co.Visitor().Refused("CONFLICT", accept, replaced)
	co.Visitor().Refused("CONFLICT", accept, revoked)
	co.Jump(7*day - time.Minute)
	co.Visitor().Do(offer, aging)
	co.Jump(2 * time.Minute)
	co.Visitor().Refused("CONFLICT", accept, aging)
}

func TestAnInvitationEndsWithTheRightsOfItsInviter(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	adam := co.Invite("Adam Admin", "admin")
	backDoor := invited(co, adam, "adam.private@example.org", "admin")
	invited(co, co.Owner, "kim@example.org", "hr")

	co.Owner.Do(place, placing(co, adam, "sales"))

	require.Equal(t, []string{"kim@example.org"}, Strings(list(co, co.Owner, "invitations", "", "email").Get("#.email")))
	co.Owner.Do(place, placing(co, adam, "admin"))
	co.Visitor().Refused("CONFLICT", accept, backDoor)
}

func TestAnInvitationOpensNoAccountThatExists(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	globex := co.OtherBrand("Globex", "Gina Globex")
	link := invited(globex, globex.Owner, co.Owner.Email, "hr")

	require.True(t, co.Visitor().Do(offer, link).Get("hasAccount").Bool())
	globex.Owner.Refused("INVALID", accept, link, Vars{"password": "Gina's own choice"})

	require.Equal(t, co.Owner.ID, co.Visitor().Do(accept, link).Get("id").String())
	require.Equal(t, []string{"Acme", "Globex"}, Strings(co.Owner.Do(`{ brands { name } }`).Get("#.name")))
}

func TestAResetLinkWorksOnceAndEndsAllEarlierAccess(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	kim := co.Invite("Kim Lee", "hr")
	nightly := script(co, kim.Do(newToken).Get("secret").String())
	replaced, link, phone := resetting(co.Owner, kim), resetting(co.Owner, kim), co.Visitor()

	script(co, link["token"].(string)).Refused("UNAUTHENTICATED", whoAmI)
	phone.Refused("CONFLICT", reset, replaced)
	phone.Refused("INVALID", reset, link, Vars{"password": "short"})
	phone.Do(reset, link)

	require.Equal(t, kim.ID, phone.Do(whoAmI).Get("id").String())
	kim.Refused("UNAUTHENTICATED", whoAmI)
	nightly.Refused("UNAUTHENTICATED", whoAmI)
	phone.Refused("CONFLICT", reset, link)

	aging := resetting(co.Owner, kim)
	co.Jump(day + time.Minute)
	phone.Refused("CONFLICT", reset, aging)
}

func TestAResetLinkGivesItsMakerNothingNew(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	adam, kim := co.Invite("Adam Admin", "admin"), co.Invite("Kim Lee", "hr")
	petra := inviteAs(co, "Petra People", "PEOPLE_MANAGE", "TASKS_VIEW", "TASKS_EDIT")

	kim.Refused("FORBIDDEN", resetLink, Vars{"id": petra.ID})
	petra.Refused("FORBIDDEN", resetLink, Vars{"id": adam.ID})
	adam.Refused("FORBIDDEN", resetLink, Vars{"id": co.Owner.ID})

	keptForLater := resetting(adam, kim)
	globex := co.OtherBrand("Globex", "Gina Globex")
	kim.Do(accept, invited(globex, globex.Owner, kim.Email, "admin"))

	adam.Refused("CONFLICT", reset, keptForLater)
	adam.Refused("FORBIDDEN", resetLink, Vars{"id": kim.ID})
	co.Visitor().Do(reset, resetting(co.Owner, kim))
}
