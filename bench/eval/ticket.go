package main

import (
	"context"
	"strings"

	"tenure/bench/eval/suite"
)

// run plays one task on a fresh shop. An error is no fault of the member's, and ends the evaluation.
func (co *company) run(ctx context.Context, task suite.Task) (*result, error) {
	co.shop.Reset(co.suite.Data)
	workBefore, learningBefore, err := co.booked(ctx)
	if err != nil {
		return nil, err
	}
	caller, err := co.newCustomer(task.Request)
	if err != nil {
		return nil, err
	}
	r := &result{Task: task.ID, Model: co.Model.Name, Scripted: co.Script != "", Lessons: co.lessons}
	mails := co.newThread(co.suite.Data.Users[task.UserID])
	if r.Ending, err = co.converse(ctx, caller, mails, &supervisor{co: co, expected: task.Expected, result: r}); err != nil {
		return nil, err
	}
	if r.LessonsApplied, err = co.close(ctx, mails.ticketID); err != nil {
		return nil, err
	}
	r.judge(task.Expected, co.suite.Data, co.shop.State())
	if err := co.learn(ctx); err != nil {
		return nil, err
	}
	work, learning, err := co.booked(ctx)
	r.Cost = costs{work - workBefore, learning - learningBefore, caller.cost}
	return r, err
}

// converse lets the customer and the member take turns. The customer writes only while the member rests.
func (co *company) converse(ctx context.Context, caller *customer, mails *thread, boss *supervisor) (ending, error) {
	r, heard := boss.result, openingAt
	for written := 0; ; written++ {
		text, isLast, err := caller.write(ctx, heard)
		switch {
		case err != nil:
			return "", err
		case text == "" && isLast && written > 0:
			return finished, nil
		case text == "":
			return speechless, nil
		case written == co.Mails:
			return tooLong, nil
		}
		r.Mails = append(r.Mails, message{fromCustomer, text})
		if err := mails.send(ctx, text); err != nil {
			return "", err
		}
		end, err := boss.attend(ctx, mails.ticketID)
		replies := mails.fetch(boss.notice)
		for _, reply := range replies {
			r.Mails = append(r.Mails, message{fromMember, reply})
		}
		if end != "" || err != nil {
			return end, err
		}
		if heard = strings.Join(replies, "\n\n"); isLast {
			return finished, nil
		}
	}
}

// close stops whatever still waits on a ticket, and gives the lessons that the member had for it.
func (co *company) close(ctx context.Context, ticketID string) (lessons []string, err error) {
	if ticketID == "" {
		return nil, nil
	}
	closed, err := co.Call(ctx, `mutation($id: ID!) { setTaskStatus(id: $id, status: DONE) { appliedLessons { text } } }`, vars{"id": ticketID})
	for _, text := range closed.Get("appliedLessons.#.text").Array() {
		lessons = append(lessons, text.String())
	}
	return lessons, err
}
