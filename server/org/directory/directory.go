// Package directory says who in a brand does what, for people and for members alike.
package directory

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/lib/pq"

	"tenure/ent"
	entmember "tenure/ent/member"
	"tenure/ent/membership"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
	"tenure/server/org/presence"
)

const searchLimit = 200

// Listing is one person or member. Member is nil for a person.
type Listing struct {
	Account                  *ent.Account
	Member                   *ent.Member
	Role                     *ent.Role
	Team                     *ent.Team
	JobTitle, SupervisorID   *string
	Responsibilities, Skills []string
	Workload                 int
	AbsentUntil              *string
}

// Text is what a search looks through, in lower case.
func (l *Listing) Text() string {
	return strings.ToLower(strings.Join(slices.Concat(
		[]string{l.Account.Name, input.Or(l.JobTitle, ""), input.Or(l.Team, ent.Team{}).Name}, l.Responsibilities, l.Skills), "\n"))
}

// Search reads the listings that have all of the words.
func Search(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string, search *string, isAI *bool) ([]*Listing, error) {
	var form input.Form
	form.Check(who.Require(brandID, actor.TeamView))
	if form.OptionalLine("search", &search, searchLimit); form.Err() != nil {
		return nil, form.Err()
	}
	all, err := Of(ctx, conn, brandID)
	words := strings.Fields(strings.ToLower(input.Or(search, "")))
	return slices.DeleteFunc(all, func(listed *Listing) bool {
		text := listed.Text()
		return listed.Account.IsAi != input.Or(isAI, listed.Account.IsAi) || slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}), err
}

const workloadQuery = `
SELECT assignee_id, count(*) FROM tasks JOIN accounts a ON a.id = assignee_id
WHERE brand_id = $1 AND status IN ('OPEN', 'IN_PROGRESS') AND NOT private AND NOT a.is_ai GROUP BY assignee_id
UNION ALL
SELECT account_id, count(*) FROM entries WHERE brand_id = $1 AND state = ANY($2) AND subject_kind <> 'CONSULTATION' GROUP BY account_id`

// Of reads a brand's people and its members who are not archived, by name.
func Of(ctx context.Context, conn db.Conn, brandID string) ([]*Listing, error) {
	memberships, err := brand.Memberships(conn).Where(membership.BrandID(brandID), membership.HasAccountWith(brand.Serving(brandID))).All(ctx)
	if err != nil {
		return nil, err
	}
	members, err := conn.Member.Query().Where(entmember.BrandID(brandID), entmember.StandingNEQ(entmember.StandingArchived)).All(ctx)
	if err != nil {
		return nil, err
	}
	roster, err := presence.RosterOf(ctx, conn, brandID)
	if err != nil {
		return nil, err
	}
	workloads, err := db.Pairs[int](ctx, conn, workloadQuery, brandID, pq.Array(inbox.OpenStates))
	positions := db.Index(members, func(row *ent.Member) string { return row.AccountID })
	listings := db.Map(memberships, func(held *ent.Membership) *Listing {
		listed := &Listing{
			Account: held.Edges.Account, Member: positions[held.AccountID], Role: held.Edges.Role, Team: held.Edges.Team,
			JobTitle: held.JobTitle, SupervisorID: held.SupervisorID, Responsibilities: held.Responsibilities, Skills: held.Skills,
			Workload: workloads[held.AccountID], AbsentUntil: input.Or(roster.Present(held.AccountID), ent.Presence{}).AbsentUntil,
		}
		if m := listed.Member; m != nil {
			listed.JobTitle, listed.SupervisorID, listed.Responsibilities, listed.Skills = m.JobTitle, &m.SupervisorID, m.Responsibilities, m.Skills
		}
		return listed
	})
	slices.SortFunc(listings, func(a, b *Listing) int {
		return cmp.Or(strings.Compare(strings.ToLower(a.Account.Name), strings.ToLower(b.Account.Name)), strings.Compare(a.Account.ID, b.Account.ID))
	})
	return listings, err
}

// One reads the listing of an account that serves the brand.
func One(ctx context.Context, conn db.Conn, brandID, accountID string) (*Listing, error) {
	all, err := Of(ctx, conn, brandID)
	if i := slices.IndexFunc(all, func(listed *Listing) bool { return listed.Account.ID == accountID }); i >= 0 {
		return all[i], nil
	}
	return nil, cmp.Or(err, fault.NotFound())
}
