package teamwork_test

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/server/wire/llm"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

const (
	openDirect  = `mutation($b: ID!, $a: [ID!]!) { openDirect(brandId: $b, accountIds: $a) { id } }`
	saveChannel = `mutation($in: ChannelInput!) { saveChannel(input: $in) { id } }`
	sendMessage = `mutation($in: MessageInput!) { sendMessage(input: $in) { id } }`
	createTask  = `mutation($in: CreateTaskInput!) { createTask(input: $in) { id } }`
	updateTask  = `mutation($id: ID!, $in: UpdateTaskInput!) { updateTask(id: $id, input: $in) { id } }`
	addComment  = `mutation($id: ID!, $body: String!) { addComment(taskId: $id, body: $body) { id } }`
	stopWork    = `mutation($id: ID!) { stopWork(entryId: $id) { state } }`
	teach       = `mutation($id: ID!, $text: String!) { teachLesson(memberId: $id, input: {text: $text}) { id } }`
)

var (
	wait     = Call("wait", Vars{})
	declines = Answer{Text: "No.", Stop: llm.Refused}
	asLead   = Vars{"profileKey": "core.team_lead", "roleId": nil}
)

func reply(text string) Answer { return Call("reply", Vars{"text": text}) }

func makeTask(title string) Answer {
	return Call("create_task", Vars{"title": title, "description": "As asked."})
}

func assign(colleague, title string) Answer {
	return Call("assign_subtask", Vars{"assigneeId": colleague, "title": title, "description": "Please."})
}

func handOver(colleague string) Answer {
	return Call("hand_over", Vars{"colleagueId": colleague, "reason": "It is theirs."})
}

func consult(colleague, question string) Answer {
	return Call("ask_colleague", Vars{"colleagueId": colleague, "question": question})
}

// answer and withdraw name a part by its title, which leads turns into its id.
func answer(title, text string) Answer {
	return Call("answer_question", Vars{"subtaskId": "{{" + title + "}}", "answer": text})
}

func withdraw(title string) Answer {
	return Call("withdraw_subtask", Vars{"subtaskId": "{{" + title + "}}", "reason": "No longer needed."})
}

var partHeading = regexp.MustCompile(`## (.+) \(id (\w+)\)`)

// leads is Plays for a member who reads the ids of its parts from its prompt.
func leads(answers ...Answer) modelserver.Brain {
	plays := Plays(answers...)
	return func(ctx context.Context, prompt modelserver.Prompt) Answer {
		next := plays(ctx, prompt)
		next.Calls = slices.Clone(next.Calls)
		for _, part := range partHeading.FindAllStringSubmatch(prompt.Text(), -1) {
			for i := range next.Calls {
				next.Calls[i].Arguments = strings.ReplaceAll(next.Calls[i].Arguments, "{{"+part[1]+"}}", part[2])
			}
		}
		return next
	}
}

// chat is a conversation as one person deals with it.
type chat struct {
	id   string
	user *User
}

func direct(co *Company, user *User, accountIDs ...string) chat {
	co.T.Helper()
	return chat{user.Do(openDirect, Vars{"b": co.BrandID, "a": accountIDs}).Get("id").String(), user}
}

func channel(co *Company, name string) chat {
	co.T.Helper()
	return chat{co.Owner.Do(saveChannel, Vars{"in": Vars{"brandId": co.BrandID, "name": name}}).Get("id").String(), co.Owner}
}

func (c chat) as(user *User) chat { return chat{c.id, user} }

func (c chat) draft(body string, fields ...Vars) Vars {
	return Vars{"in": Merge(Vars{"channelId": c.id, "body": body}, Merge(fields...))}
}

func (c chat) send(body string, fields ...Vars) string {
	c.user.T.Helper()
	return c.user.Do(sendMessage, c.draft(body, fields...)).Get("id").String()
}

func (c chat) get(fields string) gjson.Result {
	c.user.T.Helper()
	return c.user.Do(`query($id: ID!) { channel(id: $id) { `+fields+` } }`, Vars{"id": c.id})
}

func (c chat) last() string {
	c.user.T.Helper()
	return c.get("lastMessage { body }").Get("lastMessage.body").String()
}

// task is the first that a member made with the latest message.
func (c chat) task() Task {
	c.user.T.Helper()
	return Task{ID: c.get("lastMessage { tasks { id } }").Get("lastMessage.tasks.0.id").String()}.As(c.user)
}

// part finds a task of the chain by its title, as the owner.
func part(co *Company, of Task, title string) Task {
	co.T.Helper()
	id := of.Get("chain { tasks { id title } }").Get(`chain.tasks.#(title=="` + title + `").id`).String()
	require.NotEmpty(co.T, id, title)
	return Task{ID: id}.As(co.Owner)
}

func settled(co *Company, member *Member, title string, fields ...Vars) Task {
	co.T.Helper()
	task := co.Assign(member, title, fields...)
	co.Settle()
	return task
}

func assignee(task Task) string { return task.Get("assignee { name }").Get("assignee.name").String() }

func statuses(of Task) []string {
	return Strings(of.Get("chain { tasks { status } }").Get("chain.tasks.#.status"))
}

func results(task Task) []string { return Strings(task.Steps().Get("#.result")) }

func lastResult(member *Member) string {
	prompts := member.Prompts()
	return prompts[len(prompts)-1].LastResult().Text
}

// connectShop adds a shop with one read and one write, which every member with the workspace "shop:/orders" has.
func connectShop(co *Company, url string) {
	co.T.Helper()
	id := co.Owner.Do(`mutation($in: ManualConnectionInput!) { connectManually(input: $in) { id } }`,
		Vars{"in": Vars{"brandId": co.BrandID, "name": "Shop", "baseUrl": url}}).Get("id").String()
	for _, form := range []Vars{
		{"name": "listOrders", "method": "GET", "path": "/orders"}, {"name": "addOrder", "method": "POST", "path": "/orders"},
		{"name": "listWages", "method": "GET", "path": "/wages"}, {"name": "listStock", "method": "GET", "path": "/stock"},
	} {
		co.Owner.Do(`mutation($s: ID!, $form: OperationFormInput!) { saveOperation(integrationId: $s, form: $form) { id } }`, Vars{"s": id, "form": Merge(form, Vars{"title": form["name"]})})
	}
}
