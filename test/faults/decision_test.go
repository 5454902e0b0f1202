package faults_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"tenure/test/client"
)

// ruling is what a person does with an approval.
type ruling string

const (
	approves ruling = "approves"
	changes  ruling = "changes"
	rejects  ruling = "rejects"

	theAnswer = "Net, please."
	theChange = "as the owner has changed it"
)

// decide makes the person's move, if it is theirs. They find it in Decisions or not at all.
func (e *errand) decide(reasonCode string) error {
	kind := map[string]string{"AWAITING_REPLY": "QUESTION", "AWAITING_APPROVAL": "APPROVAL", "OUTCOME_UNKNOWN": "OUTCOME"}[reasonCode]
	if kind == "" {
		return nil
	}
	waiting := e.decisions(kind, `effect { id }`)
	switch {
	case len(waiting) == 0:
		return errors.New("it is not in Decisions")
	case kind == "QUESTION":
		_, err := e.owner.try(`mutation($id: ID!, $body: String!) { addComment(taskId: $id, body: $body) { id } }`, client.Vars{"id": e.taskID, "body": theAnswer})
		return err
	case kind == "OUTCOME":
		return e.settle(`mutation($id: ID!, $h: Boolean!) { settleOutcome(effectId: $id, happened: $h) { id } }`, waiting[0].Get("effect.id").String())
	}
	return e.rule(e.owner.do(`query($id: ID!) { approval(id: $id) { id arguments } }`, client.Vars{"id": waiting[0].Get("effect.id").String()}))
}

// decisions lists those of a kind in which the errand's task is named.
func (e *errand) decisions(kind, fields string) []gjson.Result {
	all := e.owner.list(`query($b: ID!, $kind: DecisionKind, $after: String) { decisions(brandId: $b, kind: $kind, first: 100, after: $after) { `+page+`
		nodes { task { id } `+fields+` } } }`, client.Vars{"b": e.brand.id, "kind": kind})
	return slices.DeleteFunc(all, func(decision gjson.Result) bool { return !strings.Contains(decision.Raw, e.taskID) })
}

// consent notes that the person is about to approve the effect, which must not have happened yet.
func (e *errand) consent() {
	if early := e.r.outside.deeds(e.tag); !e.hasApproved && len(early) > 0 {
		e.r.log.broken(noEffectWithoutPermission, "%s: it happened before its approval: %q", e, early)
	}
	e.hasApproved = true
}

func (e *errand) rule(approval gjson.Result) error {
	id := approval.Get("id").String()
	if e.ruling == rejects || strings.Contains(approval.Raw, forbidden) {
		return e.clickTwice(`mutation($id: ID!) { reject(id: $id, reason: "Not this.") { id } }`, client.Vars{"id": id})
	}
	e.consent()
	variables := client.Vars{"id": id}
	if e.ruling == changes {
		variables["changes"] = client.Vars{"body": e.tag + ", " + theChange}
	}
	return e.clickTwice(`mutation($id: ID!, $changes: JSON) { approve(id: $id, changes: $changes) { id } }`, variables)
}

// clickTwice sends a decision twice at the same moment. Only one may count.
func (e *errand) clickTwice(mutation string, variables client.Vars) error {
	var clicks sync.WaitGroup
	var failures [2]error
	for i := range failures {
		clicks.Go(func() { _, failures[i] = e.owner.try(mutation, variables) })
	}
	clicks.Wait()
	if errors.Join(failures[:]...) == nil {
		e.r.log.broken(nothingTwice, "%s: an approval was decided twice", e)
	}
	return errors.Join(failures[:]...)
}

// settle looks in the other system, and says what is there.
func (e *errand) settle(mutation, effectID string) error {
	happened := len(e.r.outside.deeds(e.tag)) > 0
	if !happened {
		e.deniedEffects = append(e.deniedEffects, effectID)
	}
	_, err := e.owner.try(mutation, client.Vars{"id": effectID, "h": happened})
	if err == nil || errors.Is(err, errAnswerLost) {
		e.r.log.saw(fmt.Sprintf("unknown outcomes that a person settled with happened: %t", happened))
	}
	return err
}
