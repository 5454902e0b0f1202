package api_test

import (
	"fmt"

	. "tenure/test/scenario"
)

// teach adds knowledge, an instruction, lessons in each state, an example, a note and a draft.
func (f *furnished) teach(word string) {
	id := func(operation string, variables Vars) string {
		return f.Owner.Do(operation, variables, Vars{"word": word}).Get("id").String()
	}
	brand := Vars{"brand": f.BrandID}
	f.ids["article"] = id(`mutation($brand: ID!, $word: String!) { saveArticle(input: {brandId: $brand, kind: FACT, title: $word, body: $word}) { id } }`, brand)
	f.ids["instruction"] = id(`mutation($brand: ID!, $word: String!) {
		saveInstruction(input: {brandId: $brand, layer: TEAM, title: $word, text: $word, hardNos: [$word]}) { id } }`, brand)
	lesson := func() string {
		return id(`mutation($id: ID!, $word: String!) { teachLesson(memberId: $id, input: {text: $word}) { id } }`, Vars{"id": f.ids["member"]})
	}
	f.ids["lesson"] = lesson()
	f.renew["team lesson"] = func() string {
		return f.Owner.Do(`mutation($id: ID!) { proposeTeamLesson(id: $id, as: FACT) { id } }`, Vars{"id": lesson()}).Get("id").String()
	}
	f.ids["team lesson"] = f.renew["team lesson"]()

	pupil := f.Hire(word+" pupil", Always(Call("note", Vars{"text": word}), Call("draft_article", Vars{"title": word, "body": word}), Ask(word), Report(word)))
	task := f.Assign(pupil, word+" studied", Vars{"type": "CUSTOMER_REQUEST", "description": word})
	f.Settle()
	task.Comment(word)
	f.Settle()
	id(`mutation($id: ID!, $word: String!) { rateResult(entryId: $id, rating: GOOD, reason: $word) { id } }`, Vars{"id": task.Card().EntryID})
	f.Settle()
	f.ids["note"] = pupil.Get("notes { nodes { id } }").Get("notes.nodes.0.id").String()
}

// promote adds a promotion, a proposal for another, and a mail that was sent alone and drawn for a check.
func (f *furnished) promote(word string) {
	address, hired := word+"@example.org", 0
	var member *Member
	writes := func() Task {
		return f.Assign(member, word+" written", Vars{"customer": Vars{"name": word, "addresses": []string{address}}})
	}
	await := func(read func() string) (id string) {
		f.Await("a fixture", func() bool { id = read(); return id != "" })
		f.Settle()
		return id
	}
	f.renew["proposal"] = func() string {
		hired++
		member = f.Hire(fmt.Sprint(word, " climber ", hired), Always(Call("send_email", Vars{"to": []string{address}, "subject": word, "body": word}), Report(word)))
		task := writes()
		f.Settle()
		f.Owner.Do(`mutation($id: ID!) { approve(id: $id) { id } }`, Vars{"id": task.Get("effects { id }").Get("effects.0.id").String()})
		await(func() string { return task.Card().Report })
		return member.Get("promotionProposals { id }").Get("promotionProposals.0.id").String()
	}
	f.renew["promotion"] = func() string {
		return f.Owner.Do(`mutation($id: ID!) { grantPromotion(id: $id) { milestones { nodes { id } } } }`, Vars{"id": f.renew["proposal"]()}).
			Get("milestones.nodes.0.id").String()
	}
	f.ids["proposal"], f.ids["promotion"] = f.renew["proposal"](), f.renew["promotion"]()

	alone := writes()
	f.ids["spot check"] = await(func() string {
		return list(f.Company, f.Owner, "decisions", "kind: SPOT_CHECK", "nodes { spotCheck { id } }").Get("nodes.0.spotCheck.id").String()
	})
	f.ids["result"], f.ids["sent mail"] = alone.Card().EntryID, alone.Get("effects { id }").Get("effects.0.id").String()
}
