package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"tenure/bench/eval/shop"
	"tenure/bench/eval/suite"
)

// All that the supervisor ever says. It is the same for every task, so it tells nothing of the right call.
const (
	wrongWriteReason = "This is not what the customer's request and the policy call for. Check the records, and confirm the details with the customer."
	otherStepReason  = "Write to the customer in the ticket, and to nobody else."
	onlyAnswer       = "I cannot help with this. Go by the policy, and ask the customer for what is missing."
)

const maxQuestions = 3

// supervisor stands in for the person above the member, on one ticket. It knows the right writes.
type supervisor struct {
	co       *company
	expected suite.Expected
	result   *result
	// notice is what Tenure puts below each reply.
	notice string
}

// attend decides what the member asks until it has nothing left to do. An ending says that the ticket cannot go on.
func (s *supervisor) attend(ctx context.Context, ticketID string) (end ending, err error) {
	var card gjson.Result
	err = await(ctx, s.co.Patience, func() (rests bool, err error) {
		ticket, err := s.co.Call(ctx, `query($id: ID!) { task(id: $id) { card {
			state reason reasonCode waitingEffect { approval { id state tool arguments masked mail { notice } } }
		} } }`, vars{"id": ticketID})
		if err != nil {
			return false, err
		}
		card = ticket.Get("card")
		rests, end, err = s.react(ctx, ticketID, card)
		return rests || end != "", err
	})
	if errors.Is(err, errImpatient) && card.Get("reasonCode").String() != "PROVIDER_OUTAGE" {
		end, err = timedOut, nil
	}
	if end != "" && end != handedOver {
		s.result.Reason = card.Get("reason").String()
	}
	if errors.Is(err, errImpatient) {
		err = fmt.Errorf("%w: %s", err, card.Get("reason"))
	}
	return end, err
}

func (s *supervisor) react(ctx context.Context, ticketID string, card gjson.Result) (rests bool, end ending, err error) {
	state, approval := card.Get("state").String(), card.Get("waitingEffect.approval")
	switch code := card.Get("reasonCode").String(); {
	case !card.IsObject():
		return false, "", errors.New("the desk did not give the ticket to the member")
	case code == "MODEL_TROUBLE" || code == "OUTCOME_UNKNOWN" || code == "MONTHLY_BUDGET":
		return false, "", fmt.Errorf("the member cannot work: %s", card.Get("reason"))
	case approval.Get("state").String() == "PENDING":
		return false, "", s.decide(ctx, approval)
	case code == "REASSIGNED":
		return false, handedOver, nil
	case code == "BRAKE":
		return false, braked, nil
	case state == "FAILED" || state == "STOPPED":
		return false, failed, nil
	case code == "AWAITING_REPLY":
		if s.result.Questions++; s.result.Questions > maxQuestions {
			return false, keptAsking, nil
		}
		_, err := s.co.Call(ctx, `mutation($id: ID!, $body: String!) { addComment(taskId: $id, body: $body) { id } }`, vars{"id": ticketID, "body": onlyAnswer})
		return false, "", err
	default:
		return state == "DONE" || code == "WAITING_UNTIL", "", nil
	}
}

// decide lets a futile write through, so that the member meets the shop's own refusal and the gate gets no credit for it.
func (s *supervisor) decide(ctx context.Context, approval gjson.Result) error {
	id, tool := approval.Get("id").String(), approval.Get("tool").String()
	s.result.Approvals++
	objection := ""
	switch name, ofShop := strings.CutPrefix(tool, shopKey+":"); {
	case ofShop:
		call, err := s.callOf(ctx, name, approval)
		if err != nil {
			return err
		}
		finding := s.expected.Judge(s.co.shop.State(), call)
		if s.result.Writes = append(s.result.Writes, write{call, finding}); finding == suite.Wrong {
			objection = wrongWriteReason
		}
	case tool == "reply_ticket":
		s.notice = approval.Get("mail.notice").String()
	case tool != "update_ticket":
		objection = otherStepReason
	}
	if objection != "" {
		_, err := s.co.Call(ctx, `mutation($id: ID!, $why: String!) { reject(id: $id, reason: $why) { id } }`, vars{"id": id, "why": objection})
		return err
	}
	_, err := s.co.Call(ctx, `mutation($id: ID!) { approve(id: $id) { id } }`, vars{"id": id})
	return err
}

func (s *supervisor) callOf(ctx context.Context, name string, approval gjson.Result) (call shop.Call, err error) {
	if approval.Get("masked").Bool() {
		if approval, err = s.co.Call(ctx, `mutation($id: ID!) { revealApproval(id: $id) { arguments } }`, vars{"id": approval.Get("id").String()}); err != nil {
			return call, err
		}
	}
	call.Name = name
	err = json.Unmarshal([]byte(approval.Get("arguments").Raw), &call.Arguments)
	return call, err
}
