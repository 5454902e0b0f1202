package bridge

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/ent/bridgepost"
	"tenure/ent/bridgethread"
	entdecision "tenure/ent/decision"
	entmember "tenure/ent/member"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/base/setting"
	"tenure/server/guard/effect"
	"tenure/server/org/audience"
	"tenure/server/org/decision"
	"tenure/server/org/member"
	"tenure/server/wire/chatapp"
	"tenure/server/work/task"
)

const (
	titleLimit        = 100
	threadsConsidered = 20
	namesListed       = 20
)

func inPlace(row *ent.Bridge, at chatapp.Place) predicate.BridgeThread {
	return bridgethread.And(bridgethread.BridgeID(row.ID), bridgethread.Conversation(at.Conversation), bridgethread.Thread(at.Thread))
}

// membersOf reads those whom a message can name, with their accounts.
func membersOf(ctx context.Context, conn db.Conn, brandID string) ([]*ent.Member, error) {
	return conn.Member.Query().Where(entmember.BrandID(brandID), entmember.StandingNEQ(entmember.StandingArchived)).WithAccount().Order(entmember.ByID()).All(ctx)
}

// hear makes a linked person's message a comment on the task of its thread, or else a new task.
func hear(ctx context.Context, tx *db.Tx, from addressee, message *chatapp.Message) error {
	if err := from.person.Require(from.app.BrandID, actor.TeamAssign, actor.TasksEdit, actor.TasksView); err != nil {
		return err
	}
	members, err := membersOf(ctx, tx.Conn, from.app.BrandID)
	if err != nil {
		return err
	}
	to := readAddress(message.Text, members)
	if !message.Addressed { // "Tom, look at this" is for a colleague in the thread.
		to = address{text: message.Text}
	}
	earlier, err := continued(ctx, tx.Conn, from, message, to)
	switch {
	case err != nil:
		return err
	case to.text == "" && !message.Addressed:
		return nil
	case to.text == "" || len(to.members) > 1 || earlier == nil && len(to.members) == 0:
		if !message.Addressed {
			return nil
		}
		return from.tell(ctx, tx, bridgepost.KindNote, advice(from.person, to, members), nil)
	case earlier != nil:
		err = task.Continue(ctx, tx, from.person, earlier.ID, to.text)
	default:
		earlier, err = give(ctx, tx, from, message, to.members[0], to.text)
	}
	if err != nil || !message.HasFiles {
		return err
	}
	return from.tell(ctx, tx, bridgepost.KindNote, phrase.New("Files are not passed on from here. Attach them to the task."), &earlier.ID)
}

// continued is the task that a message goes on with, or nil. One that waits for an answer comes before a newer
// one. Where a conversation has no threads, a name begins a new task, unless that member waits for an answer.
func continued(ctx context.Context, conn db.Conn, from addressee, message *chatapp.Message, to address) (*ent.Task, error) {
	ids, err := tasksAround(ctx, conn, from.app, message)
	if len(ids) == 0 {
		return nil, err
	}
	query := conn.Task.Query().Where(enttask.IDIn(ids...), audience.Visible(from.person), enttask.StatusNEQ(enttask.StatusCancelled), enttask.ErasedAtIsNil()).
		Order(ent.Desc(enttask.FieldID))
	if len(to.members) > 0 {
		query.Where(enttask.AssigneeID(to.members[0].AccountID))
	}
	asking, err := decision.Pending(conn).Where(entdecision.TaskIDIn(ids...), entdecision.KindEQ(entdecision.KindQuestion)).Select(entdecision.FieldTaskID).Strings(ctx)
	if err != nil {
		return nil, err
	}
	waiting, err := db.OrNil(query.Clone().Where(enttask.IDIn(asking...)).First(ctx))
	if waiting != nil || err != nil || message.Place.Thread == "" && (len(to.members) > 0 || to.unknown != "") {
		return waiting, err
	}
	return db.OrNil(query.First(ctx))
}

// tasksAround lists the tasks of a message's place. In a direct conversation, people also answer in a thread
// under one of the app's messages, which means that message's task, or under any other, which may mean any.
func tasksAround(ctx context.Context, conn db.Conn, app *ent.Bridge, message *chatapp.Message) ([]string, error) {
	begunIn := func(at chatapp.Place) ([]string, error) {
		return conn.BridgeThread.Query().Where(inPlace(app, at)).Order(ent.Desc(bridgethread.FieldID)).Limit(threadsConsidered).Select(bridgethread.FieldTaskID).Strings(ctx)
	}
	at := message.Place
	ids, err := begunIn(at)
	if len(ids) > 0 || err != nil || message.Reach != chatapp.Direct || at.Thread == "" {
		return ids, err
	}
	ids, err = conn.BridgePost.Query().
		Where(bridgepost.BridgeID(app.ID), bridgepost.Conversation(at.Conversation), bridgepost.MessageKey(at.Thread), bridgepost.TaskIDNotNil(), inThread).
		Select(bridgepost.FieldTaskID).Strings(ctx)
	if len(ids) > 0 || err != nil {
		return ids, err
	}
	return begunIn(chatapp.Place{Conversation: at.Conversation})
}

// give makes the task. It is private unless anyone in the company could have read the message.
func give(ctx context.Context, tx *db.Tx, from addressee, message *chatapp.Message, worker *ent.Member, text string) (*ent.Task, error) {
	firstLine, _, _ := strings.Cut(text, "\n")
	in := task.CreateInput{
		BrandID: worker.BrandID, Title: input.Clip(input.OneLine(firstLine), titleLimit), AssigneeID: &worker.AccountID, Private: new(message.Reach != chatapp.Open),
	}
	if in.Title != text {
		in.Description = &text
	}
	given, err := task.Give(ctx, tx, from.person, in, task.Origin{Bridged: true})
	if err != nil {
		return nil, err
	}
	err = tx.BridgeThread.Create().SetCreatedAt(tx.Now).SetBridgeID(from.app.ID).SetTaskID(given.ID).SetUserKey(from.userKey).
		SetConversation(from.place.Conversation).SetThread(from.place.Thread).SetServiceURL(from.place.ServiceURL).
		SetReach(reachOf(message)).SetRoom(input.Clip(input.OneLine(message.Room), nameLimit)).Exec(ctx)
	if err != nil {
		return nil, err
	}
	settings, err := setting.Load(ctx, tx.Conn)
	if err != nil {
		return nil, err
	}
	receipt := phrase.New("%s has this as a task now.", worker.Edges.Account.Name)
	if effect.Halted(worker, settings) {
		receipt = phrase.New("%s has this as a task now, but is paused or switched off, so it waits.", worker.Edges.Account.Name)
	}
	if given.Private && !effect.MayDecide(from.person, given) {
		referee, err := effect.Referee(ctx, tx.Conn, worker, "")
		if err != nil {
			return nil, err
		}
		if referee != nil {
			receipt = phrase.New("%s It is private. If a step needs an approval, %s sees that step, but not the task.", receipt, referee.Name)
		}
	}
	return given, from.tell(ctx, tx, bridgepost.KindNote, receipt, &given.ID)
}

func reachOf(message *chatapp.Message) bridgethread.Reach {
	if message.Reach == chatapp.Open || message.Reach == chatapp.Direct {
		return bridgethread.Reach(message.Reach)
	}
	return bridgethread.ReachClosed
}

// advice says how to address a member.
func advice(person *actor.Actor, to address, members []*ent.Member) phrase.Text {
	names := func(of []*ent.Member) string {
		return strings.Join(db.Map(of[:min(len(of), namesListed)], func(m *ent.Member) string { return m.Edges.Account.Name }), ", ")
	}
	if len(to.members) > 1 {
		return phrase.New("That could mean %s. Write the full name.", names(to.members))
	}
	open := slices.DeleteFunc(slices.Clone(members), func(m *ent.Member) bool { return member.MayAddress(person, m) != nil })
	if len(open) == 0 {
		return phrase.New("There is no AI team member yet that you can give tasks to.")
	}
	how := phrase.New("Write a name, a colon and the task, as in “%s: Sum up last week's orders.” You can ask: %s.", names(open[:1]), names(open))
	if to.unknown != "" {
		return phrase.New("No AI team member is called “%s”. %s", to.unknown, how)
	}
	return how
}
