package api_test

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/client"
	. "tenure/test/scenario"
)

func export(caller *User, query string) client.Response {
	caller.T.Helper()
	answer, err := caller.Send(caller.T.Context(), http.MethodPost, "/exports/audit?"+query, "", nil)
	require.NoError(caller.T, err)
	return answer
}

// exported is a file's rows below its header.
func exported(caller *User, query string) [][]string {
	caller.T.Helper()
	answer := export(caller, query)
	require.Equal(caller.T, http.StatusOK, answer.Status, string(answer.Body))
	rows, err := csv.NewReader(strings.NewReader(string(answer.Body))).ReadAll()
	require.NoError(caller.T, err)
	require.Equal(caller.T, "\uFEFFtime,offset,by,actor,action,subject,field,from,to,event_id,actor_id,subject_id", strings.Join(rows[0], ","))
	return rows[1:]
}

func eventIDs(rows [][]string) (ids []string) {
	for _, row := range rows {
		ids = append(ids, row[9])
	}
	return slices.Compact(ids)
}

func TestTheLogAndItsExportPassTheSameFilters(t *testing.T) {
	t.Parallel()
	co := New(t)
	kim, lisa := co.Invite("Kim Lee", "hr"), co.Hire("Lisa", Plays(TakeOn, Done))
	co.Assign(lisa, "Count the stock")
	co.Settle()
	co.Clock.Pass(14*time.Hour + 30*time.Minute) // It is the 11th in Berlin, and the 10th in UTC.
	formula := co.CreateTask(kim, "=Überweisung;@SUM(A1) 100%")
	formula.Update(Vars{"title": "Paid"})
	private := co.CreateTask(kim, "Dismiss "+marker)
	private.Update(Vars{"private": true})
	brand := "brandId=" + co.BrandID + "&"

	for _, c := range []struct {
		arguments, query string
		want             []string
	}{
		{`action: "member"`, "action=Member", []string{"member.hired"}},
		{`action: "task.created", from: "2027-03-11"`, "action=task.created&from=2027-03-11", []string{"task.created", "task.created"}},
		{`action: "task.created", until: "2027-03-10"`, "action=task.created&until=2027-03-10", []string{"task.created"}},
		{`from: "2027-03-11", timeZone: "UTC"`, "from=2027-03-11&timeZone=UTC", nil},
		{`by: AI, action: "task.created"`, "by=ai&action=task.created", nil},
		{`by: PERSON, search: "stock count", action: "task.created"`, "by=PERSON&search=stock+count&action=task.created", []string{"task.created"}},
		{`search: "überweisung %"`, "search=%C3%BCberweisung+%25", []string{"task.created"}},
		{`search: "` + marker + `"`, "search=" + marker, nil},
		{fmt.Sprintf("actorId: %q, %s", kim.ID, about(private.ID)), "actorId=" + kim.ID + "&subjectId=" + private.ID, []string{"task.updated", "task.created"}},
	} {
		shown := list(co, co.Owner, "auditLog", c.arguments, "nodes { id action }")
		require.ElementsMatch(t, c.want, Strings(shown.Get("nodes.#.action")), c.arguments)
		require.ElementsMatch(t, Strings(shown.Get("nodes.#.id")), eventIDs(exported(co.Owner, brand+c.query)), c.query)
	}
	require.NotContains(t, events(co, "by: PERSON").Raw, `"byAI":true`)
	require.NotContains(t, events(co, "by: SYSTEM").Raw, `"actor":{`)

	auditor := inviteAs(co, "Audrey", "AUDIT_VIEW")
	all := exported(auditor, brand)
	require.NotContains(t, fmt.Sprint(all), marker)
	renamed := all[slices.IndexFunc(all, func(row []string) bool { return row[11] == formula.ID })]
	require.Equal(t, []string{"2027-03-11 00:30:00", "UTC+01:00", "PERSON", "Kim Lee", "task.updated", "Paid", "title", "'=Überweisung;'@SUM(A1) 100%", "Paid"}, renamed[:9])
	require.JSONEq(t, fmt.Sprintf(`{"action": "audit.exported", "byAI": false, "actor": {"name": "Audrey"}, "subjectName": "audit-log-2027-03-11.csv",
		"changes": [{"field": "entries", "from": null, "to": "%d"}]}`, len(eventIDs(all))), events(co, "").Get("0").Raw)

	for _, query := range []string{"from=31.3.", "from=2027-03-11&until=2027-03-10", "by=robot", "timeZone=Mars", "actor=x", "by=AI&by=PERSON", "search=a;b"} {
		require.Equal(t, http.StatusUnprocessableEntity, export(auditor, brand+query).Status, query)
	}
	require.Equal(t, http.StatusForbidden, export(auditor, "").Status)
	require.Equal(t, http.StatusForbidden, export(kim, brand).Status)
	require.Equal(t, http.StatusUnauthorized, export(co.Visitor(), brand).Status)
	require.Equal(t, http.StatusNotFound, export(co.OtherBrand("Rival", "Rita Rival").Owner, brand).Status)
}

func TestALongExportIsWholeAndALongerOneIsRefused(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	_, err := co.DB.SQL.ExecContext(t.Context(), `
		INSERT INTO audit_events (id, created_at, action, subject_id, by_ai)
		SELECT lpad(n::text, 26, '0'), $1, CASE WHEN n <= 2000 THEN 'old.few' ELSE 'old.many' END, '', false FROM generate_series(1, 100001) n`, Start)
	require.NoError(t, err)

	ids := eventIDs(exported(co.Owner, "action=old.few&by=SYSTEM"))
	refused := export(co.Owner, "action=old")

	require.Len(t, ids, 2000)
	require.True(t, slices.IsSortedFunc(ids, func(a, b string) int { return strings.Compare(b, a) }))
	require.Equal(t, "An export holds at most 100000 entries, and these are 100001. Choose a shorter period.", refused.Get("error.message").String())
}
