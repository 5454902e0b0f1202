package faults_test

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"tenure/test/client"
)

// records reads all tasks by their tags, and all steps by their marks.
func (p person) records() (tasks, steps map[string][]gjson.Result) {
	tasks, steps = map[string][]gjson.Result{}, map[string][]gjson.Result{}
	for _, b := range []*brand{p.r.company.acme, p.r.company.globex} {
		for _, task := range p.tasks(b) {
			tag := anyTag.FindString(task.Get("title").String())
			tasks[tag] = append(tasks[tag], task)
		}
		for _, step := range p.steps(b) {
			mark := anyMark.FindString(step.Get("reasoning").String())
			steps[mark] = append(steps[mark], step)
		}
	}
	return tasks, steps
}

// tasks lists those of tickets too.
func (p person) tasks(b *brand) []gjson.Result {
	const fields = `id title private comments(first: 30) { nodes { id kind body } }`
	list := func(query, fields string) []gjson.Result {
		return p.list(`query($b: ID!, $after: String) { `+query+`(brandId: $b, after: $after) { `+page+` nodes { `+fields+` } } }`, client.Vars{"b": b.id})
	}
	tasks := list("tasks", fields)
	for _, ticket := range list("tickets", `task { `+fields+` }`) {
		tasks = append(tasks, ticket.Get("task"))
	}
	return tasks
}

func (p person) steps(b *brand) (steps []gjson.Result) {
	for _, entry := range p.list(`query($b: ID!, $after: String) { work(brandId: $b, after: $after) { `+page+`
		nodes { steps(first: 40) { nodes { tool reasoning result failed open } } } } }`, client.Vars{"b": b.id}) {
		steps = append(steps, entry.Get("steps.nodes").Array()...)
	}
	return slices.DeleteFunc(steps, func(step gjson.Result) bool { return strings.HasPrefix(step.Get("result").String(), notRun) })
}

func commentsOf(task gjson.Result, kind string) []gjson.Result {
	return task.Get(`comments.nodes.#(kind=="` + kind + `")#`).Array()
}
