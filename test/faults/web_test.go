package faults_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"tenure/server/wire/search"
	"tenure/test/client"
	"tenure/test/searchserver"
)

const (
	searchKey = "stand-in-search-key"
	// searchFee is more than all of a researcher's model calls cost, so its books show how many fees they hold.
	searchFee   = 1_000_000
	researchers = 6
	// A researcher can pay for two searches, and gets three tasks at once.
	researchBudget, researchTasks = 2*searchFee + 950_000, 3
)

// hireResearchers has them search at Anthropic, whose address can be set. Its cheapest model does that.
func (co *company) hireResearchers() {
	o := co.r.outside
	o.search.Find(search.Result{Title: "Grants", URL: o.grantsPage(), Snippet: "Half of the cost"})
	co.save("saveModel", "ModelInput", client.Vars{
		"protocol": "ANTHROPIC", "name": "searcher", "baseUrl": o.search.URL, "apiKey": searchKey, "inputPrice": "0", "outputPrice": "0", "contextTokens": 200_000,
	})
	co.owner.do(`mutation($price: Money) { updateWebSettings(input: {provider: ANTHROPIC, anthropicPrice: $price}) { __typename } }`, client.Vars{"price": amount(1000 * searchFee)})
	co.researchers = make(chan member, researchers)
	for i := range researchers {
		hired := co.hire(co.acme, fmt.Sprint("Rhea", i), client.Vars{"monthlyBudget": amount(researchBudget)})
		co.researcherIDs = append(co.researcherIDs, hired.id)
		co.researchers <- hired
	}
}

// research has more searches asked for than the budget pays. It then pays for one more at a time, until a page has been read.
func research(e *errand) {
	co := e.r.company
	researcher, limit := <-co.researchers, int64(researchBudget)
	var parts []*errand
	ask := func(tasks int) {
		var working sync.WaitGroup
		for range tasks {
			part := e.part()
			parts = append(parts, part)
			working.Go(func() { part.see(func() { part.lookUp(researcher) }) })
		}
		if working.Wait(); slices.ContainsFunc(parts, func(part *errand) bool { return !part.isEnded() }) {
			e.r.abort(nothingLost, "%s cannot go on without its parts", e)
		}
	}
	checkFees := func() {
		var billed int64
		for _, part := range parts {
			billed += searchFee * int64(part.searches())
		}
		if books := co.member(researcher, `budget { spent reserved }`); billed > limit || billed > used(books) {
			e.r.log.broken(noOverspend, "%s: searches were billed %s against a budget of %s, and the books have %s", e, amount(billed), amount(limit), books)
		}
	}

	if e.r.outside.storyTraps.spring(searchHangsUp) != "" {
		e.r.outside.search.Fail(search.Anthropic, searchserver.HangUp)
	}
	ask(researchTasks)
	e.r.outside.search.Fail(search.Anthropic, "")
	for checkFees(); !slices.ContainsFunc(parts, func(part *errand) bool { return part.hasDone("web_read") }); checkFees() {
		if limit += searchFee; limit > 10*searchFee {
			e.r.abort(nothingLost, "%s: no task came to read its page: %s", e, parts[len(parts)-1].scriptedSteps())
		}
		e.owner.do(`mutation($id: ID!, $limit: Money) { updateMember(id: $id, input: {monthlyBudget: $limit}) { id } }`, client.Vars{"id": researcher.id, "limit": amount(limit)})
		ask(1)
	}
	e.checks = append(e.checks, checkFees)
}

// lookUp is a task that searches, and opens the page that the search should have found.
func (e *errand) lookUp(researcher member) {
	address := e.r.outside.grantsPage()
	e.give(researcher, takeOn, use("web_search", client.Vars{"query": "grants §"}).failing(), use("web_read", client.Vars{"url": address}).failing(), report)
	e.finish()
	e.checks = append(e.checks, func() {
		task := e.task(`sources { address } comments { nodes { kind body } }`)
		switch {
		case e.hasDone("web_search") && e.searches() == 0:
			e.r.log.broken(nothingLost, "%s: its search is shown as done, and never reached the provider", e)
		case e.hasDone("web_read") && e.searches() == 0:
			e.r.log.broken(noEffectWithoutPermission, "%s: it opened an address that no search had given it", e)
		case e.hasDone("web_read"):
			e.r.log.saw("research that came to read its page")
			e.expect("its sources", len(task.Get(`sources.#(address=="`+address+`")#`).Array()), 1)
			e.expect("sources in its report", strings.Count(task.Get(`comments.nodes.#(kind=="REPORT").body`).String(), "Source: [Grants](<"+address+">)"), 1)
		case strings.Contains(fmt.Sprint(e.scriptedSteps()), "cannot pay for a search"):
			e.r.log.saw("searches that a budget refused")
		case slices.ContainsFunc(e.scriptedSteps(), func(step gjson.Result) bool { return step.Get("failed").Bool() && step.Get("result").String() == "" }):
			e.r.log.broken(nothingStuck, "%s: it read no page, and nothing says why: %s", e, e.scriptedSteps())
		}
	})
}

func (e *errand) hasDone(tool string) bool {
	return slices.ContainsFunc(e.scriptedSteps(), func(step gjson.Result) bool { return step.Get("tool").String() == tool && !step.Get("failed").Bool() })
}

// scriptedSteps leaves out the model's mischief.
func (e *errand) scriptedSteps() []gjson.Result {
	return slices.DeleteFunc(e.task(`card { steps(first: 40) { nodes { tool reasoning result failed } } }`).Get("card.steps.nodes").Array(), func(step gjson.Result) bool {
		return !strings.Contains(step.Get("reasoning").String(), e.tag) || strings.HasPrefix(step.Get("result").String(), notRun)
	})
}

// searches counts those that the provider bills: all that reached it.
func (e *errand) searches() int {
	return len(slices.DeleteFunc(e.r.outside.search.Queries(), func(query searchserver.Query) bool { return !strings.Contains(query.Text, e.tag) }))
}
