package desk

import (
	"context"
	"slices"

	"tenure/ent"
	"tenure/ent/entry"
	entpost "tenure/ent/post"
	"tenure/server/agent/planner"
	"tenure/server/agent/prompt"
	"tenure/server/agent/session"
	"tenure/server/agent/toolbox"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/inbox"
	"tenure/server/org/member"
	"tenure/server/work/chat"
)

// What the marks around one message take, in bytes.
const messageFrame = 100

type conversations struct{ Office }

func (d conversations) Equip(ctx context.Context, conn db.Conn, situation *planner.Situation, _ *ent.Entry) (session.Workplace, error) {
	w, err := d.equip(ctx, conn, situation, entry.SubjectKindConversation, toolbox.ForConversations, nil)
	if err != nil {
		return nil, err
	}
	w.sit = func(ctx context.Context, at bench, work *ent.Entry) (_ session.Seat, err error) {
		if at.Talk, err = chat.TakeTurn(ctx, at.Tx, at.Worker, work); err == nil {
			at.Env.Entry = at.Talk.Entry
		}
		return conversationSeat{at}, err
	}
	return w, nil
}

type conversationSeat struct{ bench }

func (s conversationSeat) Permitted() bool { return s.Talk.Permitted() }

func (s conversationSeat) Fail(ctx context.Context, cause inbox.Cause) error {
	return s.Talk.Fail(ctx, cause)
}

// TellOfOutage has nothing to do: the conversation shows why its answer waits.
func (conversationSeat) TellOfOutage(context.Context) error { return nil }

func (s conversationSeat) Brake(ctx context.Context, _ money.Amount) error {
	return s.Fail(ctx, inbox.Cause{Code: inbox.TooCostly})
}

// TakeProse posts it, since in a conversation that is what a model means by it.
func (s conversationSeat) TakeProse(ctx context.Context, text string) (string, error) {
	return s.takeAs(ctx, "Posted as the reply.", func() error { return s.Talk.Reply(ctx, text) })
}

func (conversationSeat) Lessons(context.Context, int) (string, error) { return "", nil }

func (s conversationSeat) Briefing(ctx context.Context, room int) (string, error) {
	if s.Entry().SubjectKind == entry.SubjectKindFinding {
		return s.found(ctx, room)
	}
	posts, err := s.Talk.History(ctx)
	if err != nil {
		return "", err
	}
	talk, err := s.talk(ctx, posts, room)
	if err == nil {
		talk.Grant, err = s.DescribeGrant(ctx)
	}
	if err == nil {
		talk.Notes, err = s.notes(ctx, s.Member, "", room)
	}
	if err == nil && len(posts) > 0 {
		talk.Learned, err = s.lessons(ctx, s.Member, &ent.Task{Title: posts[0].Body}, room, nil)
	}
	return prompt.Converse(talk), err
}

// found opens the work on a watch's hit.
func (s conversationSeat) found(ctx context.Context, room int) (string, error) {
	talk, err := s.talk(ctx, nil, room)
	if err != nil {
		return "", err
	}
	if talk.Notes, err = s.notes(ctx, s.Member, "", room); err != nil {
		return "", err
	}
	news, _ := prompt.Shorten(s.Entry().Question, room)
	talk.Found = prompt.Outside(news)
	talk.Learned, err = s.lessons(ctx, s.Member, &ent.Task{Title: news}, room, nil)
	return prompt.Report(talk), err
}

func (s conversationSeat) News(ctx context.Context, inputs []*ent.Entry, room int) (string, error) {
	ids := db.Map(inputs, func(arrived *ent.Entry) string { return input.Or(arrived.CauseID, "") })
	posts, err := s.Tx.Post.Query().Where(entpost.IDIn(ids...)).Order(ent.Desc(entpost.FieldID)).All(ctx)
	if err != nil {
		return "", err
	}
	talk, err := s.talk(ctx, posts, room)
	talk.IsNews = true
	return prompt.Converse(talk), err
}

// talk shows the newest of the posts that fit in the room, oldest first.
func (s conversationSeat) talk(ctx context.Context, newestFirst []*ent.Post, room int) (talk prompt.Talk, err error) {
	authorIDs := append(db.Map(newestFirst, func(written *ent.Post) string { return written.AuthorID }), s.Entry().RequesterID)
	authors, err := auth.Actors(ctx, s.Tx.Conn, authorIDs...)
	if err != nil {
		return talk, err
	}
	talk = prompt.Talk{Now: s.now(), Requester: authors[s.Entry().RequesterID].Name, Channel: input.Or(s.Talk.Channel.Name, "")}
	for _, written := range newestFirst {
		if room < 2*messageFrame {
			break
		}
		author, standing := authors[written.AuthorID], "information"
		switch {
		case author.ID == s.Actor.ID:
			standing = "your own words"
		case !author.IsAI && member.MayAddress(author, s.Member) == nil:
			standing = "instruction"
		}
		if written.Outside {
			if err := s.SeeOutsideContent(ctx); err != nil {
				return talk, err
			}
		}
		body, _ := prompt.Shorten(written.Body, room-messageFrame)
		room -= len(body) + messageFrame
		at := brand.Local(s.Member.Edges.Brand, written.CreatedAt).Format("2006-01-02 15:04")
		talk.Messages = append(talk.Messages, prompt.Comment{From: author.Name, Standing: standing, At: at, Body: body})
	}
	slices.Reverse(talk.Messages)
	return talk, nil
}
