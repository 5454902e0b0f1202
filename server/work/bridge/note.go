package bridge

import (
	"context"

	"tenure/ent"
	"tenure/ent/bridgepost"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/lang"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/wire/chatapp"
	"tenure/server/work/task"
)

// addressee is someone in a chat, at the place where they were met. Their person is nil until they are linked.
type addressee struct {
	app     *ent.Bridge
	place   chatapp.Place
	userKey string
	person  *actor.Actor
}

func (a addressee) language(ctx context.Context, conn db.Conn) (lang.Language, error) {
	if a.person != nil {
		return a.person.Language, nil
	}
	home, err := conn.Brand.Get(ctx, a.app.BrandID)
	if err != nil {
		return "", err
	}
	return home.Language, nil
}

// tell queues a sentence of ours, with a link to a task if there is one.
func (a addressee) tell(ctx context.Context, tx *db.Tx, kind bridgepost.Kind, text phrase.Text, taskID *string) error {
	language, err := a.language(ctx, tx.Conn)
	if err != nil {
		return err
	}
	return queue(ctx, tx, a.draft(tx, kind).SetText(text.In(language)).SetNillableTaskID(taskID))
}

func (a addressee) draft(tx *db.Tx, kind bridgepost.Kind) *ent.BridgePostCreate {
	post := tx.BridgePost.Create().SetCreatedAt(tx.Now).SetBridgeID(a.app.ID).SetKind(kind).SetState(bridgepost.StateWaiting).SetUserKey(a.userKey).
		SetConversation(a.place.Conversation).SetThread(a.place.Thread).SetServiceURL(a.place.ServiceURL)
	if a.person != nil {
		post.SetAccountID(a.person.ID)
	}
	return post
}

func queue(ctx context.Context, tx *db.Tx, draft *ent.BridgePostCreate) error {
	post, err := draft.Save(ctx)
	if err != nil {
		return err
	}
	return outbox.Add(ctx, tx, PostJob, post.ID)
}

// sendNote posts a note where it was asked for if only the company reads there, and else in private.
func (s *sending) sendNote(ctx context.Context) (ending, error) {
	at, isPrivate := s.to.place, s.post.Kind != bridgepost.KindNote
	if !isPrivate {
		present, failure := s.audience(ctx, at)
		if failure != nil {
			return s.failed(failure, false), nil
		}
		isPrivate = !present.IsInternal()
	}
	if isPrivate {
		var failure error
		if at, failure = s.chat.Private(ctx, s.app, at, s.post.UserKey); failure != nil {
			return s.failed(failure, false), nil
		}
		switch present, failure := s.audience(ctx, at); {
		case failure != nil:
			return s.failed(failure, false), nil
		case len(present.Outsiders) > 0:
			return dropped, nil
		}
	}
	footer := s.taskLink()
	if s.post.Kind == bridgepost.KindOffer {
		token, err := mint(ctx, s.x.DB.Read(), s.post, at)
		if token == "" {
			return dropped, err
		}
		footer = s.link(phrase.New("Link my account"), "/link-chat?token="+token)
	}
	return s.speak(ctx, at, nil, task.Escape(s.post.Text), footer)
}

func (s *sending) link(label phrase.Text, path string) chatapp.Link {
	return chatapp.Link{Label: label.In(s.language), URL: s.x.Origin(s.Bridge) + path}
}

func (s *sending) taskLink() chatapp.Link {
	if s.post.TaskID == nil {
		return chatapp.Link{}
	}
	return s.link(phrase.New("Open in Tenure"), "/tasks/"+*s.post.TaskID)
}
