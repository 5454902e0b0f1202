package main

import (
	"context"
	"fmt"

	"github.com/tidwall/gjson"
)

// learn waits until the member has learned from a ticket, so that the next one starts with those lessons
// and pays for none of them. What awaits confirmation is confirmed unread.
func (co *company) learn(ctx context.Context) error {
	var member gjson.Result
	err := await(ctx, co.Patience, func() (done bool, err error) {
		member, err = co.Call(ctx, `query($id: ID!) { member(id: $id) { learning { waiting reason } } }`, vars{"id": co.memberID})
		return member.Get("learning.waiting").Int() == 0, err
	})
	if err != nil {
		return fmt.Errorf("learning: %w. %s", err, member.Get("learning.reason"))
	}
	if !co.lessons {
		return nil
	}
	member, err = co.Call(ctx, `query($id: ID!) { member(id: $id) { lessons(state: AWAITING_CONFIRMATION, first: 100) { nodes { id } } } }`, vars{"id": co.memberID})
	for _, id := range member.Get("lessons.nodes.#.id").Array() {
		if _, err := co.Call(ctx, `mutation($id: ID!) { confirmLesson(id: $id) { id } }`, vars{"id": id.String()}); err != nil {
			return err
		}
	}
	return err
}
