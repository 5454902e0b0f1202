package api_test

import (
	"maps"

	. "tenure/test/scenario"
)

func init() {
	maps.Copy(idKinds, map[string]string{
		"Query.routine.id": "routine", "RoutineInput.id": "routine", "Mutation.setRoutineEnabled.id": "routine", "Mutation.runRoutine.id": "routine",
		"Mutation.removeRoutine.id": "routine", "Mutation.rotateRoutineSecret.id": "hooked routine",
		"Query.webhook.id": "webhook", "WebhookInput.id": "webhook", "Mutation.rotateWebhookSecret.id": "webhook",
		"Mutation.testWebhook.id": "webhook", "Mutation.removeWebhook.id": "webhook", "webhookId": "webhook", "dispatchId": "dispatch",
	})
}

var routineSamples = map[string]string{"ScheduleInput.at": `"08:00"`, "Mutation.addRoutineFromTemplate.key": `"weekly_report"`}

// automate adds routines and a webhook, each with a history. It needs the brand's stand-ins.
func (f *furnished) automate(word string) {
	for kind, trigger := range map[string]Vars{
		"routine":        {"onEvent": Vars{"kind": "WORK_FAILED", "titleContains": word, "assigneeId": f.ids["person"]}},
		"hooked routine": {"onWebhook": Vars{"proof": "STANDARD", "conditions": []Vars{{"field": word, "value": word}}}},
	} {
		in := Merge(Vars{"brandId": f.BrandID, "name": word, "memberId": f.ids["member"], "task": Vars{"title": word, "description": word}}, trigger)
		f.ids[kind] = f.Owner.Do(`mutation($in: RoutineInput!) { saveRoutine(input: $in) { routine { id } } }`, Vars{"in": in}).Get("routine.id").String()
	}
	f.Owner.Do(`mutation($id: ID!) { runRoutine(id: $id) { id } }`, Vars{"id": f.ids["routine"]})
	f.ids["webhook"] = f.Owner.Do(`mutation($in: WebhookInput!) { saveWebhook(input: $in) { webhook { id } } }`,
		Vars{"in": Vars{"brandId": f.BrandID, "name": word, "url": f.shop.URL + "/" + word, "events": []string{"WORK_FAILED"}}}).Get("webhook.id").String()
	f.ids["dispatch"] = f.Owner.Do(`mutation($id: ID!) { testWebhook(id: $id) { id } }`, Vars{"id": f.ids["webhook"]}).Get("id").String()
	f.Settle()
}
