package toolbox

import (
	"context"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/ent/comment"
	"tenure/ent/predicate"
	"tenure/server/agent/prompt"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/audience"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/file"
	"tenure/server/work/task"
)

const (
	maxComments = 500
	// What the marks around one comment take, in bytes.
	commentFrame = 100
)

// ReadTask is a task without its comments, with at most room bytes of its description.
func (env Env) ReadTask(ctx context.Context, read *ent.Task, room int) (shown prompt.Task, err error) {
	shown = prompt.Task{
		Title: read.Title, Status: string(read.Status), Type: string(read.Type), Priority: string(read.Priority), DueDate: input.Or(read.DueDate, ""),
	}
	if read.CustomerName != nil {
		shown.Customer = strings.Join(append([]string{*read.CustomerName}, read.CustomerAddresses...), ", ")
	}
	shown.Description, shown.Shortened = prompt.Shorten(input.Or(read.Description, ""), room)
	if task.IsTicket(read) {
		if err := env.describeTicket(ctx, read, &shown); err != nil {
			return shown, err
		}
	}
	if read.AssigneeID != nil && *read.AssigneeID != env.Actor.ID {
		assignee, err := env.Tx.Account.Get(ctx, *read.AssigneeID)
		if err != nil {
			return shown, err
		}
		shown.Assignee = assignee.Name
	}
	if read.ID != env.Entry.SubjectID || env.Peer != nil {
		return shown, nil
	}
	files, err := env.files(ctx)
	outside := audience.HasOutsideContent(read)
	for i, name := range file.Names(files) {
		shown.Files = append(shown.Files, prompt.File{Name: name, Problem: env.unreadable(files[i])})
		outside = outside || !files[i].Edges.Author.IsAi // Whoever sent the file chose its name.
	}
	if outside && err == nil { // The mark outlasts an edit that takes the text away.
		err = env.SeeOutsideContent(ctx)
	}
	return shown, err
}

// ReadComments is the newest of a task's comments that fit in room bytes, oldest first. It reports
// whether anything is left out.
func (env Env) ReadComments(ctx context.Context, read *ent.Task, room int, which ...predicate.Comment) (shown []prompt.Comment, cut bool, err error) {
	comments, err := env.Tx.Comment.Query().Where(comment.TaskID(read.ID)).Where(which...).Order(ent.Desc(comment.FieldID)).Limit(maxComments).All(ctx)
	if err != nil || len(comments) == 0 {
		return nil, false, err
	}
	authors, err := auth.Actors(ctx, env.Tx.Conn, db.Map(comments, func(written *ent.Comment) string { return written.AuthorID })...)
	if err != nil {
		return nil, false, err
	}
	standings := map[string]string{}
	for id, author := range authors {
		if standings[id], err = env.standing(ctx, read, author); err != nil {
			return nil, false, err
		}
	}
	files, err := task.Attachments(ctx, env.Tx.Conn, read.ID)
	names := file.Names(files)
	for _, written := range comments {
		if room < 2*commentFrame {
			cut = true
			break
		}
		body, shortened := prompt.Shorten(task.OwnWords(written), room-commentFrame)
		for i, attached := range files {
			if input.Or(attached.CommentID, "") == written.ID {
				body += "\nAttached file: " + names[i]
			}
		}
		cut, room = cut || shortened, room-len(body)-commentFrame
		shown = append(shown, prompt.Comment{
			ID: written.ID, From: authors[written.AuthorID].Name, Standing: standings[written.AuthorID], Body: body,
			At: brand.Local(env.Member.Edges.Brand, written.CreatedAt).Format("2006-01-02 15:04"),
		})
	}
	slices.Reverse(shown)
	return shown, cut, err
}

// standing says what a member owes a comment's author.
func (env Env) standing(ctx context.Context, read *ent.Task, author *actor.Actor) (string, error) {
	if env.Chat != nil {
		return "information", nil
	}
	if author.ID == env.Actor.ID {
		return "your own words", nil
	}
	heeded, err := task.HasSay(ctx, env.Tx.Conn, author, env.Entry)
	delegated := author.IsAI && read.ParentID != nil && author.ID == read.CreatorID
	if (heeded || delegated) && read.ID == env.Entry.SubjectID {
		return "instruction", err
	}
	return "information", err
}
