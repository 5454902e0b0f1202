package mail

import (
	"context"
	"slices"
	"strings"
	"time"

	"tenure/ent"
	"tenure/ent/account"
	entdecision "tenure/ent/decision"
	"tenure/ent/notification"
	enttask "tenure/ent/task"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/org/audience"
	"tenure/server/org/decision"
	"tenure/server/org/notify"
)

const maxItems = 30

var decisionWords = map[entdecision.Kind]phrase.Text{
	entdecision.KindQuestion: phrase.New("A question waits for your answer."),
	entdecision.KindReview:   phrase.New("A result waits for your review."),
	entdecision.KindFailure:  phrase.New("A task could not be completed."),
	entdecision.KindApproval: phrase.New("A step waits for your approval."),
	entdecision.KindOutcome:  phrase.New("It is unknown whether a step took effect."),

	entdecision.KindUnanswered: phrase.New("A ticket was left without an answer."),
	entdecision.KindSpotCheck:  phrase.New("A spot check waits for your review."),
	entdecision.KindPromotion:  phrase.New("An AI team member has earned a promotion."),
	entdecision.KindLesson:     phrase.New("A lesson waits for your confirmation."),
	entdecision.KindTeamLesson: phrase.New("A lesson is proposed for everyone."),
	entdecision.KindFinding:    phrase.New("A watch has found something."),
	entdecision.KindDraft:      phrase.New("A drafted article waits to be published."),
}

// These notices ask for a decision, and are not worth a mail once that is made.
var asksFor = map[notify.Kind]entdecision.Kind{
	notify.Question: entdecision.KindQuestion, notify.OutcomeUnknown: entdecision.KindOutcome, notify.SpotCheck: entdecision.KindSpotCheck,
	notify.Approval: entdecision.KindApproval, notify.ApprovalReminder: entdecision.KindApproval, notify.ApprovalEscalated: entdecision.KindApproval,
}

// item is one entry of a bulletin. Its link only opens a page: nothing is decided by a click in a mail.
type item struct {
	sentence phrase.Text
	taskID   string
}

func (p Post) batch(ctx context.Context, conn db.Conn, server *ent.MailServer, reader *actor.Actor, unread []*ent.Notification) (*bulletin, error) {
	items, err := noticeItems(ctx, conn, unread)
	if err != nil || len(items) == 0 {
		return nil, err
	}
	subject := items[0].sentence
	if len(items) > 1 {
		subject = phrase.New("%d notices from your AI team", len(items))
	}
	written, err := p.write(ctx, conn, server, reader, subject, items)
	written.notices = unread
	return written, err
}

// digest lists what waits for the reader, and then the last day's other unread notices.
func (p Post) digest(ctx context.Context, conn db.Conn, server *ent.MailServer, reader *actor.Actor) (*bulletin, error) {
	waiting, err := decision.List(ctx, conn, reader, decision.Filter{BrandID: server.BrandID}, db.Page{First: new(db.MaxPageSize)})
	if err != nil {
		return nil, err
	}
	total, err := waiting.TotalCount(ctx)
	if err != nil {
		return nil, err
	}
	unread, err := conn.Notification.Query().Where(
		notification.AccountID(reader.ID), notification.Or(notification.BrandID(server.BrandID), notification.BrandIDIsNil()),
		notification.Read(false), notification.CreatedAtGT(conn.Now.Add(-24*time.Hour)),
	).Order(notification.ByID()).Limit(db.MaxPageSize).All(ctx)
	if err != nil {
		return nil, err
	}
	items := db.Map(waiting.Nodes, func(row *ent.Decision) item { return item{decisionWords[row.Kind], input.Or(row.TaskID, "")} })
	others, err := noticeItems(ctx, conn, slices.DeleteFunc(unread, func(row *ent.Notification) bool {
		return slices.ContainsFunc(items, func(listed item) bool { return row.TaskID != nil && listed.taskID == *row.TaskID })
	}))
	if items = append(items, others...); err != nil || len(items) == 0 {
		return nil, err
	}
	return p.write(ctx, conn, server, reader, phrase.New("Your daily digest. Decisions waiting: %d", total), items)
}

func noticeItems(ctx context.Context, conn db.Conn, notices []*ent.Notification) ([]item, error) {
	taskID := func(row *ent.Notification) string { return input.Or(row.TaskID, "") }
	pending, err := decision.Pending(conn).Where(entdecision.TaskIDIn(db.Map(notices, taskID)...)).All(ctx)
	if err != nil {
		return nil, err
	}
	notices = slices.DeleteFunc(slices.Clone(notices), func(row *ent.Notification) bool {
		kind, asks := asksFor[notify.Kind(row.Kind)]
		return asks && !slices.ContainsFunc(pending, func(open *ent.Decision) bool { return open.Kind == kind && *open.TaskID == taskID(row) })
	})
	actorID := func(row *ent.Notification) string { return input.Or(row.ActorID, "") }
	accounts, err := conn.Account.Query().Where(account.IDIn(db.Map(notices, actorID)...)).All(ctx)
	byID := db.Index(accounts, func(row *ent.Account) string { return row.ID })
	return db.Map(notices, func(row *ent.Notification) item {
		return item{notify.Sentence(row, input.Or(byID[actorID(row)], ent.Account{}).Name), taskID(row)}
	}), err
}

// write names no private task, since the mail passes through a server that others run.
func (p Post) write(ctx context.Context, conn db.Conn, server *ent.MailServer, reader *actor.Actor, subject phrase.Text, items []item) (*bulletin, error) {
	shown, origin := items[:min(len(items), maxItems)], p.origin(server)
	tasks, err := conn.Task.Query().
		Where(enttask.IDIn(db.Map(shown, func(listed item) string { return listed.taskID })...), audience.Visible(reader)).All(ctx)
	if err != nil {
		return &bulletin{}, err
	}
	byID := db.Index(tasks, func(row *ent.Task) string { return row.ID })
	paragraphs := db.Map(shown, func(listed item) string {
		lines := []string{listed.sentence.In(reader.Language)}
		if task := byID[listed.taskID]; task != nil {
			if !task.Private {
				lines = append(lines, task.Title)
			}
			lines = append(lines, origin+"/tasks/"+task.ID)
		}
		return strings.Join(lines, "\n")
	})
	if len(items) > len(shown) {
		paragraphs = append(paragraphs, phrase.New("There is more in Tenure.").In(reader.Language))
	}
	paragraphs = append(paragraphs, phrase.New("Everything that waits for you: %s\nYou choose how you get these mails in your profile.", origin+"/decisions").In(reader.Language))
	own, err := conn.Account.Get(ctx, reader.ID)
	if err != nil {
		return &bulletin{}, err
	}
	return &bulletin{server: server, to: *own.Email, subject: input.Clip(subject.In(reader.Language), subjectLimit), text: strings.Join(paragraphs, "\n\n")}, nil
}
