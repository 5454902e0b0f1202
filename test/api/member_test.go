package api_test

import (
	"bytes"
	"image/jpeg"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/llm"
	. "tenure/test/scenario"
)

const settingsOfMember = `jobTitle jobDescription tone language team { name } role { key } supervisor { name } monthlyBudget dailyBudget
	workspace responsibilities skills parallelTasks model { name } workingHours { days from to timeZone }`

func TestAHireKeepsEveryFieldAndSoDoesItsCopy(t *testing.T) {
	t.Parallel()
	co := New(t)
	kim := co.Invite("Kim Lee", "hr")
	const want = `{"jobTitle": "Analyst", "jobDescription": "Reads figures.", "tone": "Brisk", "language": "DE", "team": {"name": "Finance"},
		"role": {"key": "sales"}, "supervisor": {"name": "Kim Lee"}, "monthlyBudget": "50.00", "dailyBudget": "2.50", "workspace": ["GET /v1/teams"],
		"responsibilities": ["Reports"], "skills": ["Excel"], "parallelTasks": 3, "model": {"name": "own"},
		"workingHours": {"days": ["MONDAY", "SUNDAY"], "from": "22:00", "to": "06:00", "timeZone": "Europe/Berlin"}}`

	lisa := co.Hire("Lisa", nil, Vars{
		"jobTitle": "Analyst", "jobDescription": "Reads figures.", "tone": "Brisk", "language": "DE", "roleId": co.RoleID("sales"), "supervisorId": kim.ID,
		"teamId": co.Owner.Do(saveTeam, Vars{"brand": co.BrandID, "name": "Finance"}).Get("id").String(), "monthlyBudget": "50", "dailyBudget": "2.5",
		"workspace": []string{"GET /v1/teams"}, "responsibilities": []string{"Reports"}, "skills": []string{"Excel"}, "parallelTasks": 3,
		"modelId": co.SaveModel(Vars{"name": "own"}), "workingHours": Vars{"days": []string{"SUNDAY", "MONDAY"}, "from": "22:00", "to": "06:00"},
	})

	require.JSONEq(t, want, lisa.Get(settingsOfMember).Raw)
	copyOf := `mutation($id: ID!, $name: String!) { copyMember(id: $id, name: $name) { ` + settingsOfMember + ` } }`
	require.Equal(t, "name", co.Owner.Refused("INVALID", copyOf, Vars{"id": lisa.ID, "name": " LISA "}).Field)
	require.JSONEq(t, want, co.Owner.Do(copyOf, Vars{"id": lisa.ID, "name": "Nora"}).Raw)

	lisa.Update(Vars{"name": "Lisa Two"})
	require.JSONEq(t, want, lisa.Get(settingsOfMember).Raw, "what is left out stays")
	lisa.Update(Vars{"teamId": nil, "dailyBudget": nil, "modelId": nil, "workingHours": nil, "skills": nil, "language": nil, "supervisorId": nil})
	require.JSONEq(t, `{"team": null, "dailyBudget": null, "model": null, "workingHours": null, "skills": [], "language": null, "supervisor": {"name": "Kim Lee"}}`,
		lisa.Get("team { name } dailyBudget model { name } workingHours { from } skills language supervisor { name }").Raw)
}

func TestAMistakeInTheHiringFormLandsOnItsField(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	for field, values := range map[string][]any{
		"name": {" \n", strings.Repeat("n", 121)}, "jobTitle": {strings.Repeat("t", 101)}, "jobDescription": {strings.Repeat("d", 2001)},
		"roleId": {nil, unknownID}, "teamId": {unknownID}, "supervisorId": {unknownID}, "modelId": {unknownID}, "pictureId": {unknownID},
		"profileKey": {"astronaut"}, "monthlyBudget": {"-1", "lots"}, "parallelTasks": {0, 21}, "skills": {[]string{strings.Repeat("s", 61)}},
		"workingHours": {
			Vars{"days": []string{}, "from": "09:00", "to": "17:00"}, Vars{"days": "MONDAY", "from": "25:00", "to": "17:00"},
			Vars{"days": "MONDAY", "from": "09:00", "to": "17:00", "timeZone": "Mars/Base"},
		},
	} {
		for _, value := range values {
			require.Equal(t, field, co.Owner.Refused("INVALID", hire, hiring(co, Vars{field: value})).Field, "%v", value)
		}
	}
	require.Zero(t, list(co, co.Owner, "members", "", "totalCount").Get("totalCount").Int())
}

func TestNewHiresStartWithTheBrandsDefaults(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	const fields = "monthlyBudget dailyBudget tone workingHours { from }"
	co.UpdateSettings(Vars{"defaultMonthlyBudget": "7"})
	early := co.Hire("Early", nil)

	co.Owner.Do(`mutation($brand: ID!) { setHiringDefaults(brandId: $brand, input: {
		monthlyBudget: "30", dailyBudget: "3", tone: "Warm", workingHours: {days: [MONDAY], from: "8:00", to: "16:00"}}) { id } }`, Vars{"brand": co.BrandID})

	require.JSONEq(t, `{"monthlyBudget": "7.00", "dailyBudget": null, "tone": null, "workingHours": null}`, early.Get(fields).Raw)
	require.JSONEq(t, `{"monthlyBudget": "30.00", "dailyBudget": "3.00", "tone": "Warm", "workingHours": {"from": "08:00"}}`, co.Hire("Lisa", nil).Get(fields).Raw)
	require.JSONEq(t, `{"monthlyBudget": "0.00", "dailyBudget": null, "tone": "Warm", "workingHours": null}`,
		co.Hire("Nora", nil, Vars{"monthlyBudget": "0", "dailyBudget": nil, "workingHours": nil}).Get(fields).Raw)
}

func TestTheChecklistLeadsADraftToItsFirstResult(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	lisa := co.Hire("Lisa", Plays(Done), Vars{"draft": true, "monthlyBudget": "0"})
	lacks := func() []string {
		return Strings(lisa.Get("checklist { need done }").Get("checklist.#(done==false)#.need"))
	}
	require.Equal(t, []string{"MODEL", "RESPONSIBILITIES", "BUDGET", "SWITCHED_ON", "FIRST_TASK"}, lacks())

	co.SaveModel(nil)
	lisa.Update(Vars{"monthlyBudget": "5", "responsibilities": []string{"Reports"}})
	task := co.Assign(lisa, "Say hello")
	co.Settle()
	co.Owner.Refused("CONFLICT", `mutation($id: ID!) { pauseMember(id: $id) { id } }`, Vars{"id": lisa.ID})
	require.Equal(t, []string{"SWITCHED_ON"}, lacks())
	require.Equal(t, "MEMBER_DRAFT", task.Card().ReasonCode)

	lisa.Resume()
	co.Settle()
	require.Empty(t, lacks())
	require.JSONEq(t, `{"status": "ACTIVE", "queueLength": 0, "doneThisMonth": 1, "costThisMonth": "`+task.Card().Cost+`"}`,
		lisa.Get("status queueLength doneThisMonth costThisMonth").Raw)
}

func TestATaskForAPausedMemberSaysSoAndWaits(t *testing.T) {
	t.Parallel()
	co := New(t)
	lisa := co.Hire("Lisa", Plays(Done))
	lisa.Pause()

	created := co.Owner.Do(`mutation($in: CreateTaskInput!) { createTask(input: $in) { card { state reasonCode member { status queueLength } } } }`,
		newTask(co, Vars{"assigneeId": lisa.AccountID}))

	require.JSONEq(t, `{"state": "QUEUED", "reasonCode": "MEMBER_PAUSED", "member": {"status": "PAUSED", "queueLength": 1}}`, created.Get("card").Raw)
	lisa.Resume()
	co.Settle()
	require.Equal(t, []string{"REVIEW"}, co.Decisions(co.Owner))
}

func TestAnotherModelEndsTheWaitForAProviderThatIsDown(t *testing.T) {
	t.Parallel()
	co := New(t)
	co.Models.Cast(Summariser, Always(Answer{Text: "Nothing yet."}))
	spare := co.SaveModel(Vars{"name": "spare"})
	lisa := co.Hire("Lisa", Plays(Answer{Fail: llm.Unavailable}, Done))
	task := co.Assign(lisa, "Count the stock")
	co.Settle()
	require.Equal(t, "PROVIDER_OUTAGE", task.Card().ReasonCode)

	lisa.Update(Vars{"modelId": spare})
	co.Settle()

	require.Equal(t, "DONE", task.Card().State)
}

func TestEveryChainOfSupervisorsEndsAtAPerson(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	lead := co.Hire("Lead", nil)
	middle := co.Hire("Middle", nil, Vars{"supervisorId": lead.AccountID})
	junior := co.Hire("Junior", nil, Vars{"supervisorId": middle.AccountID})
	reportTo := func(supervisor *Member) Vars {
		return Vars{"id": lead.ID, "in": Vars{"supervisorId": supervisor.AccountID}}
	}

	require.Equal(t, "supervisorId", co.Owner.Refused("INVALID", updateMember, reportTo(lead)).Field)
	require.Equal(t, "supervisorId", co.Owner.Refused("INVALID", updateMember, reportTo(junior)).Field)

	middle.Archive()
	require.Equal(t, "Lead", junior.Get("supervisor { name }").Get("supervisor.name").String())
	co.Owner.Refused("INVALID", hire, hiring(co, Vars{"supervisorId": middle.AccountID}))
}

func TestArchivingIsFinalAndGivesOpenTasksToThePersonAbove(t *testing.T) {
	t.Parallel()
	co := New(t)
	kim := co.Invite("Kim Lee", "hr")
	lead := co.Hire("Lead", nil, Vars{"supervisorId": kim.ID})
	lisa := co.Hire("Lisa", Always(Ask("Which one?")), Vars{"supervisorId": lead.AccountID})
	open, private, done := co.Assign(lisa, "Open"), co.Assign(lisa, "Private", Vars{"private": true}), co.Assign(lisa, "Done")
	co.Settle()
	done.SetStatus("DONE", "")

	lisa.Archive()

	for task, assignee := range map[Task]string{open: "Kim Lee", private: "Olivia Owner", done: "Lisa"} {
		require.Equal(t, assignee, task.Get("assignee { name }").Get("assignee.name").String())
	}
	require.Empty(t, co.Decisions(co.Owner))
	require.Equal(t, "ARCHIVED", lisa.Status())
	require.EqualValues(t, 1, list(co, co.Owner, "members", "", "totalCount").Get("totalCount").Int())
	require.EqualValues(t, 2, list(co, co.Owner, "members", "includeArchived: true", "totalCount").Get("totalCount").Int())
	co.Owner.Refused("CONFLICT", `mutation($id: ID!) { resumeMember(id: $id) { id } }`, Vars{"id": lisa.ID})
	co.Owner.Refused("CONFLICT", updateMember, Vars{"id": lisa.ID, "in": Vars{"tone": "Warm"}})
	co.Owner.Refused("INVALID", createTask, newTask(co, Vars{"assigneeId": lisa.AccountID}))
	require.Equal(t, "ACTIVE", co.Owner.Do(`mutation($id: ID!) { copyMember(id: $id, name: "Lisa") { status } }`, Vars{"id": lisa.ID}).Get("status").String())
}

func TestAPictureIsShrunkForColleaguesAndCanBeRemoved(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	nina := inviteAs(co, "Nina None")
	drawing := co.Owner.UploadFile(co.BrandID, "lisa.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`))
	require.Equal(t, "pictureId", co.Owner.Refused("INVALID", hire, hiring(co, Vars{"pictureId": drawing})).Field)

	lisa := co.Hire("Lisa", nil, Vars{"pictureId": co.Owner.UploadFile(co.BrandID, "lisa.png", picture(t, 600))})

	path := lisa.Get("account { pictureUrl }").Get("account.pictureUrl").String()
	shown, err := jpeg.DecodeConfig(bytes.NewReader(nina.Fetch(path).Body))
	require.NoError(t, err)
	require.Equal(t, 256, shown.Width)

	lisa.Update(Vars{"pictureId": nil})
	require.JSONEq(t, `{"account": {"pictureUrl": null}}`, lisa.Get("account { pictureUrl }").Raw)
	require.Equal(t, http.StatusNotFound, nina.Fetch(path).Status)
}
