package effect

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/account"
	enteffect "tenure/ent/effect"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/permit"
	"tenure/server/guard/verdict"
)

// Title says in words what an effect does.
func Title(row *ent.Effect) phrase.Text {
	switch row.Executor {
	case ByMail:
		return phrase.New("Send a mail")
	case ByReply:
		return phrase.New("Reply to the customer")
	case BySteering:
		return phrase.New("Change the ticket")
	case ByProxy:
		return phrase.New("Send a mail on your behalf")
	case ByPassing:
		return phrase.New("Give a task in your name")
	case ByPlanning:
		if row.Title == "" {
			return phrase.New("Create a task")
		}
		return phrase.New("Set the status of “%s”", row.Title)
	case ByChat:
		return phrase.New("Reply in a chat")
	case ByWeb:
		return phrase.New("Look something up on the web")
	case ByCalendar, ByTasks:
		return phrase.Stored(row.Title)
	case byCompleting:
		return phrase.New("Complete the task")
	default:
		return phrase.Verbatim(row.Title)
	}
}

// ShownType is the type that people see: a message that makes a task's mail bulk shows as that. People see
// a read only if it needs approval, which is for what its arguments tell the outside.
func ShownType(row *ent.Effect) permit.Type {
	if row.Type == string(permit.Read) {
		return permit.External
	}
	return verdict.AreaOf(row).Effect
}

// PersonID is whoever had the last word on an effect, or nil.
func PersonID(row *ent.Effect) *string {
	if row.SettlerID != nil {
		return row.SettlerID
	}
	return row.DeciderID
}

// Outcome says how an effect stands, given the name that goes with PersonID.
func Outcome(row *ent.Effect, person string) phrase.Text {
	approval, done := input.Or(row.Approval, ""), row.State == enteffect.StateDone
	switch {
	case row.Bounce != "":
		return phrase.New("sent, but it came back")
	case row.SettlerID != nil && done:
		return phrase.New("done, as %s confirmed", person)
	case row.SettlerID != nil:
		return phrase.New("did not happen, as %s confirmed", person)
	case done && row.Proposed != "":
		return phrase.New("done, changed and approved by %s", person)
	case done && approval != "":
		return phrase.New("done, approved by %s", person)
	case done:
		return phrase.New("done without an approval")
	case row.State == enteffect.StateFailed:
		return phrase.New("failed")
	case row.State == enteffect.StateUnknown:
		return phrase.New("sent, outcome unknown")
	case row.State == enteffect.StateWaiting:
		return phrase.New("waiting for an approval")
	case approval == enteffect.ApprovalRejected:
		return phrase.New("rejected by %s", person)
	case approval == enteffect.ApprovalExpired:
		return phrase.New("expired")
	case row.State == enteffect.StateNotRun:
		return phrase.New("withdrawn")
	default:
		return phrase.New("under way")
	}
}

// Deeds lists, one line each, what members did or proposed on tasks. It rests on the records alone.
func Deeds(ctx context.Context, conn db.Conn, taskIDs ...string) ([]phrase.Text, error) {
	rows, err := OfTask(ctx, conn, taskIDs...)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	var deeds []phrase.Text
	if len(rows) == listedOfTask { // A flood of harmless steps must not hide an earlier one.
		earlier, err := ofTask(conn, taskIDs).Where(enteffect.IDLT(rows[0].ID)).Count(ctx)
		if err != nil {
			return nil, err
		}
		if earlier > 0 {
			deeds = append(deeds, phrase.New("Earlier steps, which only the audit log lists: %d", earlier))
		}
	}
	rows = slices.DeleteFunc(rows, func(row *ent.Effect) bool { return row.Executor == byCompleting })
	personID := func(row *ent.Effect) string { return input.Or(PersonID(row), "") }
	people, err := conn.Account.Query().Where(account.IDIn(db.Map(rows, personID)...)).All(ctx)
	byID := db.Index(people, func(person *ent.Account) string { return person.ID })
	for _, row := range rows {
		deeds = append(deeds, phrase.New("%s: %s", Headline(row), Outcome(row, input.Or(byID[personID(row)], ent.Account{}).Name)))
	}
	return deeds, err
}

// Headline is an effect's title with its summary.
func Headline(row *ent.Effect) phrase.Text {
	if row.Summary == "" {
		return Title(row)
	}
	return phrase.New("%s (%s)", Title(row), row.Summary)
}
