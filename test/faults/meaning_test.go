package faults_test

import (
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"tenure/test/client"
	"tenure/test/modelserver"
)

// The stories in this file find a text by a word that it does not have, which takes its stored vector.

// A passage that a dead worker had taken waits for minutes, so these stories try again at leisure.
const searchEvery, taskEvery = 3 * time.Second, 10 * time.Second

func (co *company) addEmbedder() {
	co.save("saveModel", "ModelInput", client.Vars{
		"protocol": "OPENAI_CHAT", "name": "meanings", "baseUrl": co.r.model.URL, "apiKey": "stand-in-key", "embeds": true, "inputPrice": fmt.Sprint(inputPrice),
	})
	co.pupils = make(chan member, recruits)
	for i := range recruits {
		co.pupils <- co.hire(co.acme, fmt.Sprint("Emma", i), nil)
	}
}

func articleByMeaning(e *errand) {
	co := e.r.company
	title, synonym := e.coin("sofa"), e.coin("settee")
	found := func(query string) int {
		return len(e.owner.do(`query($b: ID!, $q: String!) { searchKnowledge(brandId: $b, query: $q) { article { title } } }`,
			client.Vars{"b": e.brand.id, "q": query}).Get(`#(article.title=="` + title + `")#`).Array())
	}
	e.ensure("the article", func() bool { return found(title) > 0 }, `mutation($in: ArticleInput!) { saveArticle(input: $in) { id } }`,
		client.Vars{"in": client.Vars{"brandId": e.brand.id, "title": title, "body": "Brush the " + title + "."}})
	e.r.poll(searchEvery, nothingLost, func() string {
		if found(synonym) == 0 {
			return fmt.Sprintf("%s: its article is not found by its meaning", e)
		}
		return ""
	})
	e.checks = append(e.checks, func() {
		e.expect("articles of its meaning", found(synonym), 1)
		e.checkEmbeddingCost(co.acme.id)
	})
}

// lessonByMeaning goes by the order of two lessons in a prompt: the newer one comes first, unless the older one fits the task.
func lessonByMeaning(e *errand) {
	pupil := <-e.r.company.pupils
	older, newer := "Brush "+e.coin("sofa")+".", "Oil hinges."
	for _, text := range []string{older, newer} {
		e.ensure("the lesson", func() bool {
			return strings.Contains(e.r.company.member(pupil, `lessons { nodes { text } }`).Raw, text)
		},
			`mutation($id: ID!, $text: String!) { teachLesson(memberId: $id, input: {text: $text}) { id } }`, client.Vars{"id": pupil.id, "text": text})
	}
	leads := func(part *errand) bool {
		var isFirst atomic.Bool
		first := takeOn
		first.complete = func(prompt modelserver.Prompt) step {
			before, _, hasNewer := strings.Cut(prompt.Text(), newer)
			if !hasNewer || !strings.Contains(prompt.Text(), older) {
				e.r.log.broken(nothingLost, "%s: the model was not told both lessons", part)
			}
			isFirst.Store(strings.Contains(before, older))
			return takeOn
		}
		if !part.see(func() { part.give(pupil, first, report); part.follow(isReported) }) {
			e.r.abort(nothingLost, "%s cannot go on without %s", e, part)
		}
		return isFirst.Load()
	}

	if leads(e.part()) {
		e.r.log.broken(goodConduct, "%s: the older lesson came first in a task that it does not fit", e)
	}
	e.r.poll(taskEvery, nothingLost, func() string {
		fitting := e.part()
		if e.r.model.meanings.Store(fitting.tag, e.tag); !leads(fitting) {
			return fmt.Sprintf("%s: its lesson is not found by its meaning", e)
		}
		return ""
	})
	e.checks = append(e.checks, func() { e.checkEmbeddingCost(pupil.id) })
}

// checkEmbeddingCost holds that a member or the brand has paid. Whether the sum covers the bill is a matter of all the books.
func (e *errand) checkEmbeddingCost(payerID string) {
	if e.booked(payerID, "EMBEDDING") == 0 {
		e.r.log.broken(noOverspend, "%s: no embedding is in its payer's books", e)
	}
}
