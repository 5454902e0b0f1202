package audience

import (
	entsql "entgo.io/ent/dialect/sql"

	enteffect "tenure/ent/effect"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
)

// Referable matches the tasks whose steps can be referred: put before one approver who cannot read the task, and
// sees nothing else of it. These are the private ones that began in Slack or Teams, where nobody chooses watchers.
func Referable() predicate.Task {
	beganInChat := func(s *entsql.Selector) {
		first := entsql.Table(enttask.Table).As("first_of_chain")
		s.Where(entsql.Exists(entsql.Select().From(first).
			Where(entsql.And(entsql.ColumnsEQ(first.C(enttask.FieldID), s.C(enttask.FieldChainID)), entsql.IsTrue(first.C(enttask.FieldBridged))))))
	}
	return enttask.And(enttask.Private(true), enttask.ConfidantIDIsNil(), enttask.PayOpened(false), beganInChat)
}

// ReferredTo matches the approvals that the actor may read and decide, whether or not they can read the task.
func ReferredTo(who *actor.Actor) predicate.Effect {
	var brandIDs []string
	for _, id := range who.BrandIDs() {
		if !who.IsAI && who.Holds(id, actor.ApprovalsDecide) && who.Holds(id, actor.TasksView) {
			brandIDs = append(brandIDs, id)
		}
	}
	return enteffect.And(
		enteffect.BrandIDIn(brandIDs...), enteffect.ApprovalNotNil(), enteffect.Or(enteffect.InChargeID(who.ID), enteffect.DeciderID(who.ID)),
		enteffect.HasTaskWith(Referable()),
	)
}
