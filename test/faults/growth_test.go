package faults_test

import (
	"fmt"

	"tenure/test/client"
)

const promotionStreak = 2

func lesson(e *errand) {
	pupil := e.clerk(0)
	e.give(pupil, takeOn, report)
	e.follow(isReported)
	e.ensure("the rating", func() bool { return e.task(`card { ratings { id } }`).Get("card.ratings.#").Int() > 0 },
		`mutation($id: ID!, $why: String) { rateResult(entryId: $id, rating: BAD, reason: $why) { id } }`,
		client.Vars{"id": e.look().Get("card.entryId").String(), "why": "Objection to " + e.tag + ": it names no source."})
	e.inquire(`query($id: ID!) { member(id: $id) { learning { waiting reason } } }`, client.Vars{"id": pupil.id})
	e.awaitOne("its lesson", func() int {
		return int(e.owner.do(`query($id: ID!, $tag: String) { member(id: $id) { lessons(search: $tag, first: 1) { totalCount } } }`,
			client.Vars{"id": pupil.id, "tag": "asked in " + e.tag}).Get("lessons.totalCount").Int())
	})
}

func article(e *errand) {
	title := fmt.Sprintf("zqtopic%04d", e.number)
	const body = "Parcels leave on Fridays."
	e.give(e.clerk(0), takeOn, use("draft_article", client.Vars{"title": title, "body": body}), report)
	e.finish()
	drafts := e.decisions("DRAFT", `article { id task { id } }`)
	if e.expect("its drafts in Decisions", len(drafts), 1); len(drafts) == 0 {
		return
	}
	e.r.company.save("saveArticle", "ArticleInput", client.Vars{"id": drafts[0].Get("article.id").String(), "brandId": e.brand.id, "title": title, "body": body})
	reader := e.part()
	e.meanwhile(reader, func() {
		reader.give(e.clerk(1), takeOn, use("search_knowledge", client.Vars{"query": title}).giving(title), report.knowing(body))
		reader.finish()
	})
}

// hireApprentices gives them the rule that a demotion leaves, so that their permissions too must end as they began.
// With these settings the clerks earn proposals as well, which nobody grants.
func (co *company) hireApprentices() {
	co.owner.do(`mutation($in: SettingsInput!) { updateSettings(input: $in) { currency } }`, client.Vars{"in": client.Vars{
		"promotionStreak": promotionStreak, "promotionWindow": promotionStreak, "demotionCases": 1, "spotCheckPercent": 100, "spotCheckMinPercent": 100,
	}})
	co.apprentices = make(chan member, recruits)
	for i := range recruits {
		hired := co.hire(co.acme, fmt.Sprint("Alex", i), nil)
		co.owner.do(`mutation($id: ID!) { setPermissions(memberId: $id, rules: [{effect: SHIPPING, tool: "shop:ship", permission: WITH_APPROVAL}]) { id } }`, client.Vars{"id": hired.id})
		co.apprentices <- hired
	}
}

// career has a member earn the freedom to ship, use it, and lose it at a spot check.
func career(e *errand) {
	co := e.r.company
	apprentice := <-co.apprentices
	// Its accepted results earn a proposal too, in another area.
	const record, inShipping = `promotionProposals { id effect } milestones { nodes { kind effect } }`, `#(effect=="SHIPPING")`
	e.inquire(`query($id: ID!) { member(id: $id) { `+record+` trackRecord { tool permission streak cases } } }`, client.Vars{"id": apprentice.id})
	milestones := func(kind string) func() int {
		return func() int {
			return len(co.member(apprentice, record).Get(`milestones.nodes.` + inShipping + `#|#(kind=="` + kind + `")#`).Array())
		}
	}
	ship := func(decided ruling) *errand {
		part := e.part()
		if part.ruling = decided; !part.see(func() { part.act(apprentice, takeOn, shipment, report) }) {
			e.r.abort(nothingLost, "%s cannot go on without %s", e, part)
		}
		return part
	}

	for range promotionStreak {
		e.expect("proposals before the streak", milestones("PROPOSED")(), 0)
		ship(approves)
	}
	e.awaitOne("its proposal", milestones("PROPOSED"))
	e.ensure("the promotion", func() bool { return milestones("PROMOTED")() > 0 }, `mutation($id: ID!) { grantPromotion(id: $id) { id } }`,
		client.Vars{"id": co.member(apprentice, record).Get("promotionProposals." + inShipping + ".id").String()})
	e.awaitOne("its promotion", milestones("PROMOTED"))

	alone := ship("")
	for alone.task(`effects { tool state }`).Get(`effects.#(tool=="shop:ship").state`).String() != "DONE" { // Only what was done is drawn.
		alone = ship("")
	}
	if alone.hasApproved {
		e.r.log.broken(nothingLost, "%s: the member still had to ask after its promotion", e)
	}
	alone.objectAtSpotCheck()
	e.awaitOne("its demotion", milestones("DEMOTED"))
	ship(rejects)
}

func (e *errand) objectAtSpotCheck() {
	var id string
	e.r.await(nothingLost, func() string {
		drawn := e.decisions("SPOT_CHECK", `spotCheck { id }`)
		if len(drawn) == 0 {
			return fmt.Sprintf("%s: its spot check never came", e)
		}
		e.expect("its spot checks", len(drawn), 1)
		id = drawn[0].Get("spotCheck.id").String()
		return ""
	})
	e.ensure("the objection", func() bool { return len(e.decisions("SPOT_CHECK", `id`)) == 0 },
		`mutation($id: ID!) { reviewSpotCheck(id: $id, fine: false, reason: "The wrong parcel.") { id } }`, client.Vars{"id": id})
}
