package bridge

import (
	"context"
	"time"

	"tenure/ent"
	"tenure/ent/bridgepost"
	"tenure/ent/predicate"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/live"
	"tenure/server/base/outbox"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/wire/chatapp"
)

// PostJob is the kind of job that tries one post.
//
// A post that WAITS has either a job or a due time. SENDING is committed before each part leaves, so a
// sender that goes silent leaves it UNKNOWN, and only a person has it sent again.
const PostJob = "chat-post"

const (
	// A try whose worker has been silent for this long counts as lost.
	tryLease   = 30 * time.Second
	firstPause = 5 * time.Second
	longPause  = 10 * time.Minute
	maxTries   = 30
	maxParts   = 8
)

var (
	underWay = bridgepost.StateIn(bridgepost.StateWaiting, bridgepost.StateSending)
	inThread = bridgepost.KindIn(bridgepost.KindReply, bridgepost.KindNote)
)

// sending is one try of a post. The post's count of tries fences it.
type sending struct {
	line
	x        Exchange
	post     *ent.BridgePost
	to       addressee
	language lang.Language
	// denial is a refusal of the app itself that the try has met.
	denial *chatapp.Error
}

// ending is how a try has gone. Without a state, it has been recorded already, or another try has taken over.
type ending struct {
	state   bridgepost.State
	problem string
	pause   time.Duration
}

var (
	sent    = ending{state: bridgepost.StateSent}
	dropped = ending{state: bridgepost.StateDropped}
)

// RunPost tries one post.
func (x Exchange) RunPost(ctx context.Context, job outbox.Job) error {
	s, err := db.Write(ctx, x.DB, func(tx *db.Tx) (*sending, error) {
		if taken, err := outbox.Take(ctx, tx, job); !taken {
			return nil, err
		}
		return x.claim(ctx, tx, job.SubjectID)
	})
	if s == nil || err != nil {
		return err
	}
	defer x.DB.KeepRenewing(ctx, tryLease, s.renew)()
	var end ending
	switch {
	case !s.Enabled:
		end = ending{state: bridgepost.StateDropped, problem: switchedOff.String()}
	case s.post.Kind == bridgepost.KindReply:
		end, err = s.sendReply(ctx)
	case s.post.Kind == bridgepost.KindApproval:
		end, err = s.sendCard(ctx)
	default:
		end, err = s.sendNote(ctx)
	}
	if err != nil || end.state == "" {
		return err
	}
	lasting := context.WithoutCancel(ctx)
	return x.DB.Write(lasting, func(tx *db.Tx) error { return s.finish(lasting, tx, end) })
}

// claim begins a try, unless an earlier post to the same thread has yet to leave.
func (x Exchange) claim(ctx context.Context, tx *db.Tx, id string) (*sending, error) {
	post, err := db.OrNil(tx.BridgePost.Query().
		Where(bridgepost.ID(id), bridgepost.StateEQ(bridgepost.StateWaiting), bridgepost.DueAtIsNil()).ForUpdate(db.NoKey).Only(ctx))
	if post == nil {
		return nil, err
	}
	if post.Kind == bridgepost.KindReply || post.Kind == bridgepost.KindNote {
		switch behind, err := tx.BridgePost.Query().Where(besides(post), bridgepost.IDLT(id), underWay).Exist(ctx); {
		case err != nil:
			return nil, err
		case behind:
			return nil, tx.BridgePost.UpdateOne(post).SetDueAt(tx.Now.Add(firstPause)).Exec(ctx)
		}
	}
	if post, err = tx.BridgePost.UpdateOne(post).AddTries(1).ClearProblem().SetDueAt(tx.Now.Add(tryLease)).Save(ctx); err != nil {
		return nil, err
	}
	s, err := x.prepare(ctx, tx.Conn, post)
	if ent.IsNotFound(err) { // Its app was removed while it was being queued.
		return nil, tx.BridgePost.DeleteOne(post).Exec(ctx)
	}
	return s, err
}

func besides(post *ent.BridgePost) predicate.BridgePost {
	return bridgepost.And(bridgepost.BridgeID(post.BridgeID), bridgepost.Conversation(post.Conversation), bridgepost.Thread(post.Thread), inThread)
}

func addresseeOf(ctx context.Context, conn db.Conn, post *ent.BridgePost) (to addressee, err error) {
	to = addressee{place: chatapp.Place{Conversation: post.Conversation, Thread: post.Thread, ServiceURL: post.ServiceURL}, userKey: post.UserKey}
	if to.app, err = conn.Bridge.Get(ctx, post.BridgeID); err == nil {
		to.person, err = personOf(ctx, conn, to.app, post.UserKey)
	}
	return to, err
}

func (x Exchange) prepare(ctx context.Context, conn db.Conn, post *ent.BridgePost) (s *sending, err error) {
	s = &sending{x: x, post: post}
	if s.to, err = addresseeOf(ctx, conn, post); err != nil {
		return nil, err
	}
	if s.line, err = x.open(s.to.app); err != nil {
		return nil, err
	}
	s.language, err = s.to.language(ctx, conn)
	return s, err
}

// audience says who is present. It fails only where asking again may help: anything else is doubt.
func (s *sending) audience(ctx context.Context, at chatapp.Place) (chatapp.Audience, error) {
	present, err := s.chat.Audience(ctx, s.app, at)
	switch failed := chatapp.ErrorOf(err); {
	case failed == nil:
		return present, nil
	case failed.Failure == chatapp.Busy || ctx.Err() != nil:
		return present, err
	case failed.Failure == chatapp.Denied:
		s.denial = failed
	}
	return chatapp.Audience{}, nil
}

// own is the post, for as long as no other try has taken it.
func (s *sending) own(conn db.Conn) *ent.BridgePostUpdate {
	return conn.BridgePost.Update().Where(bridgepost.ID(s.post.ID), bridgepost.Tries(s.post.Tries))
}

// renew leaves the due time of a try that has ended, which is that of the next.
func (s *sending) renew(ctx context.Context, conn db.Conn, until time.Time) error {
	return s.own(conn).Where(underWay, bridgepost.DueAtNotNil(), bridgepost.ProblemIsNil()).SetDueAt(until).Exec(ctx)
}

// begin records that something is about to leave. For a held reply, its effect keeps that record.
func (s *sending) begin(ctx context.Context) (isOwn bool, err error) {
	conn := s.x.DB.Read()
	update := s.own(conn).SetPartsSent(s.post.PartsSent)
	if s.post.State != bridgepost.StateHeld {
		update.Where(underWay).SetState(bridgepost.StateSending).SetDueAt(conn.Now.Add(tryLease))
	}
	changed, err := update.Save(ctx)
	return changed > 0, err
}

// speak posts the parts of a text that have not left yet. Tenure's own words have no author.
func (s *sending) speak(ctx context.Context, at chatapp.Place, author *ent.Account, markdown string, footer chatapp.Link) (ending, error) {
	parts := s.chat.Fit(markdown)
	if len(parts) > maxParts {
		parts, footer.Label = parts[:maxParts], phrase.New("Read the rest in Tenure").In(s.language)
	}
	for ; s.post.PartsSent < len(parts); s.post.PartsSent++ {
		if isOwn, err := s.begin(ctx); !isOwn {
			return ending{}, err
		}
		part := chatapp.Post{Text: parts[s.post.PartsSent]}
		if author != nil {
			part.Author, part.Picture = Author(author.Name).In(s.language), s.x.pictureURL(s.Bridge, author)
		}
		if s.post.PartsSent == len(parts)-1 {
			part.Footer = footer
		}
		thread, failure := s.chat.Post(ctx, s.app, at, part)
		if failure != nil {
			return s.failed(failure, true), nil
		}
		s.post.MessageKey = thread
	}
	return sent, nil
}

// failed says what follows from a failed call. Only one that posts can leave an outcome unknown.
func (s *sending) failed(failure error, posts bool) ending {
	failed := chatapp.ErrorOf(failure)
	end := ending{state: bridgepost.StateFailed, problem: detail(failed)}
	switch {
	case failed.Failure == chatapp.Denied:
		s.denial = failed
	case failed.Failure == chatapp.Unknown && posts:
		end.state = bridgepost.StateUnknown
	case failed.Failure != chatapp.Refused && s.post.Tries < maxTries:
		end.state, end.pause = bridgepost.StateWaiting, failed.RetryAfter
		if end.pause <= 0 {
			end.pause = min(firstPause<<min(s.post.Tries-1, 10), longPause)
		}
	}
	return end
}

// finish records how a try went. An outcome that comes late still counts.
func (s *sending) finish(ctx context.Context, tx *db.Tx, end ending) error {
	update := s.own(tx.Conn).SetState(end.state).SetProblem(end.problem).SetPartsSent(s.post.PartsSent).SetMessageKey(s.post.MessageKey).SetShown(s.post.Shown)
	if end.state == bridgepost.StateWaiting {
		update.SetDueAt(tx.Now.Add(end.pause))
	} else {
		update.ClearDueAt()
	}
	if changed, err := update.Save(ctx); changed == 0 {
		return err
	}
	if err := s.noteHealth(ctx, tx, end); err != nil || end.state == bridgepost.StateWaiting {
		return err
	}
	if s.post.Kind == bridgepost.KindApproval && end.state == bridgepost.StateSent { // The approval may have moved on meanwhile.
		return outbox.Add(ctx, tx, effect.MirrorJob, *s.post.EffectID)
	}
	return conclude(ctx, tx, s.post, end.state)
}

func (s *sending) noteHealth(ctx context.Context, tx *db.Tx, end ending) error {
	switch {
	case s.denial != nil:
		return beginTrouble(ctx, tx, s.Bridge, detail(s.denial))
	case end.state == bridgepost.StateSent && s.TroubleSince != nil:
		return endTrouble(ctx, tx, s.Bridge)
	}
	return nil
}

// conclude lets the thread's next post go, and tells whoever waits for a reply that it will not come.
func conclude(ctx context.Context, tx *db.Tx, post *ent.BridgePost, state bridgepost.State) error {
	next, err := db.OrNil(tx.BridgePost.Query().Where(besides(post), bridgepost.StateEQ(bridgepost.StateWaiting), bridgepost.Tries(0)).
		Order(bridgepost.ByID()).ForUpdate(db.NoKey).First(ctx))
	if next != nil {
		err = offer(ctx, tx, next.ID)
	}
	if err != nil || post.Kind != bridgepost.KindReply {
		return err
	}
	if live.Touch(tx, input.Or(post.TaskID, "")); state != bridgepost.StateFailed && state != bridgepost.StateUnknown {
		return nil
	}
	return tellAsker(ctx, tx, post, phrase.New("An answer to you may not have reached its thread. You can read it in Tenure."))
}

func tellAsker(ctx context.Context, tx *db.Tx, post *ent.BridgePost, text phrase.Text) error {
	to, err := addresseeOf(ctx, tx.Conn, post)
	if ent.IsNotFound(err) || err == nil && to.person == nil {
		return nil
	}
	if err != nil {
		return err
	}
	return to.tell(ctx, tx, bridgepost.KindPrivateNote, text, post.TaskID)
}

// offer has a locked post tried as soon as a worker is free.
func offer(ctx context.Context, tx *db.Tx, id string) error {
	if err := tx.BridgePost.UpdateOneID(id).SetState(bridgepost.StateWaiting).ClearDueAt().Exec(ctx); err != nil {
		return err
	}
	return outbox.Add(ctx, tx, PostJob, id)
}
