package learning_test

import (
	. "tenure/test/scenario"
)

const (
	kim = "kim@example.org"

	awaiting    = "AWAITING_CONFIRMATION"
	provisional = "PROVISIONAL"
	confirmed   = "CONFIRMED"

	approve       = `mutation($id: ID!, $changes: JSON) { approve(id: $id, changes: $changes) { state } }`
	teachLesson   = `mutation($m: ID!, $in: LessonInput!) { teachLesson(memberId: $m, input: $in) { id } }`
	updateLesson  = `mutation($id: ID!, $in: LessonInput!) { updateLesson(id: $id, input: $in) { state } }`
	confirmLesson = `mutation($id: ID!) { confirmLesson(id: $id) { state } }`
	deleteLesson  = `mutation($id: ID!) { deleteLesson(id: $id) }`
	confirmNote   = `mutation($id: ID!) { confirmNote(id: $id) { state } }`
	saveArticle   = `mutation($in: ArticleInput!) { saveArticle(input: $in) { id version } }`
)

var (
	forKim  = customer("Kim Keller", kim)
	private = Vars{"private": true}
)

func customer(name, address string) Vars {
	return Vars{"customer": Vars{"name": name, "addresses": []string{address}}}
}

func write(to, body string, more ...Vars) Answer {
	return Call("send_email", Merge(Vars{"to": []string{to}, "subject": "Your order", "body": body}, Merge(more...)))
}

func note(text string) Answer { return Call("note", Vars{"text": text}) }

func draft(title, body string) Answer {
	return Call("draft_article", Vars{"title": title, "body": body})
}

// job is one of Lisa's tasks, in the hands of someone who judges it.
type job struct {
	Task
	s     *school
	judge *User
}

func (j job) by(person *User) job { return job{j.As(person), j.s, person} }

func (j job) decide(operation string, variables ...Vars) {
	j.s.T.Helper()
	j.judge.Do(operation, variables...)
	j.s.quiet()
}

// step names the task's latest effect.
func (j job) step() Vars {
	j.s.T.Helper()
	return Vars{"id": j.Get(`effects { id }`).Get("effects.@reverse.0.id").String()}
}

func (j job) approve(changes any) {
	j.s.T.Helper()
	j.decide(approve, j.step(), Vars{"changes": changes})
}

func (j job) reject(reason string) {
	j.s.T.Helper()
	j.decide(`mutation($id: ID!, $r: String!) { reject(id: $id, reason: $r) { state } }`, j.step(), Vars{"r": reason})
}

func (j job) correct(reason string) {
	j.s.T.Helper()
	j.decide(`mutation($id: ID!, $r: String!) { correctEffect(id: $id, reason: $r) { id } }`, j.step(), Vars{"r": reason})
}

func (j job) rate(rating, reason string) {
	j.s.T.Helper()
	j.decide(`mutation($id: ID!, $rating: Rating!, $r: String) { rateResult(entryId: $id, rating: $rating, reason: $r) { id } }`,
		Vars{"id": j.Card().EntryID, "rating": rating, "r": reason})
}

func (j job) answer(text string) {
	j.s.T.Helper()
	j.Comment(text)
	j.s.quiet()
}

func (j job) move(status, comment string) {
	j.s.T.Helper()
	j.SetStatus(status, comment)
	j.s.quiet()
}

// results lists what the model was told, call by call.
func (j job) results() []string {
	j.s.T.Helper()
	return Strings(j.Steps().Get("#.result"))
}
