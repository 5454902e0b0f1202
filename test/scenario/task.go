package scenario

import (
	"github.com/tidwall/gjson"
)

// Task is a task as one person deals with it.
type Task struct {
	ID string

	user *User
}

// Assign has the owner give a member a new task.
func (co *Company) Assign(member *Member, title string, fields ...Vars) Task {
	co.T.Helper()
	return co.CreateTask(co.Owner, title, Merge(Vars{"assigneeId": member.AccountID}, Merge(fields...)))
}

// CreateTask has a person create a task.
func (co *Company) CreateTask(by *User, title string, fields ...Vars) Task {
	co.T.Helper()
	in := Merge(Vars{"brandId": co.BrandID, "title": title}, Merge(fields...))
	return Task{by.Do(`mutation($in: CreateTaskInput!) { createTask(input: $in) { id } }`, Vars{"in": in}).Get("id").String(), by}
}

// Task is a task that exists, in a person's hands.
func (u *User) Task(id string) Task { return Task{id, u} }

// As is the same task in another person's hands.
func (t Task) As(person *User) Task { return Task{t.ID, person} }

// Get reads fields of the task.
func (t Task) Get(fields string) gjson.Result {
	t.user.T.Helper()
	return t.user.Do(`query($id: ID!) { task(id: $id) { `+fields+` } }`, Vars{"id": t.ID})
}

// Status is the task's status.
func (t Task) Status() string {
	t.user.T.Helper()
	return t.Get("status").Get("status").String()
}

// Card is a task's card. Its fields are empty where the API says null.
type Card struct{ EntryID, Member, State, Reason, ReasonCode, Question, Report, Cost string }

// Card reads the task's card.
func (t Task) Card() Card {
	t.user.T.Helper()
	card := t.Get(`card { entryId member { account { name } } state reason reasonCode question report cost }`).Get("card")
	at := func(path string) string { return card.Get(path).String() }
	return Card{at("entryId"), at("member.account.name"), at("state"), at("reason"), at("reasonCode"), at("question"), at("report"), at("cost")}
}

// Comments reads the conversation: each comment's kind, body and author { name }.
func (t Task) Comments() gjson.Result {
	t.user.T.Helper()
	return t.Get(`comments(first: 100) { nodes { kind body author { name } } }`).Get("comments.nodes")
}

// CommentKinds lists the kinds of the comments, oldest first.
func (t Task) CommentKinds() []string {
	t.user.T.Helper()
	return Strings(t.Comments().Get("#.kind"))
}

// Steps reads the steps on the card: each one's tool, arguments, result, failed and reasoning.
func (t Task) Steps() gjson.Result {
	t.user.T.Helper()
	return t.Get(`card { steps(first: 100) { nodes { tool arguments result failed reasoning } } }`).Get("card.steps.nodes")
}

// Comment adds a comment.
func (t Task) Comment(body string) {
	t.user.T.Helper()
	t.user.Do(`mutation($id: ID!, $body: String!) { addComment(taskId: $id, body: $body) { id } }`, Vars{"id": t.ID, "body": body})
}

// SetStatus moves the task. The comment may be empty.
func (t Task) SetStatus(status, comment string) {
	t.user.T.Helper()
	t.user.Do(`mutation($id: ID!, $s: TaskStatus!, $c: String) { setTaskStatus(id: $id, status: $s, comment: $c) { id } }`,
		Vars{"id": t.ID, "s": status, "c": comment})
}

// Update changes the task.
func (t Task) Update(changes Vars) {
	t.user.T.Helper()
	t.user.Do(`mutation($id: ID!, $in: UpdateTaskInput!) { updateTask(id: $id, input: $in) { id } }`, Vars{"id": t.ID, "in": changes})
}

// Stop stops the work on the card.
func (t Task) Stop() {
	t.user.T.Helper()
	t.user.Do(`mutation($id: ID!) { stopWork(entryId: $id) { id } }`, Vars{"id": t.Card().EntryID})
}

// Requeue puts the work on the card back in the queue.
func (t Task) Requeue() {
	t.user.T.Helper()
	t.user.Do(`mutation($id: ID!) { requeueWork(entryId: $id) { id } }`, Vars{"id": t.Card().EntryID})
}
