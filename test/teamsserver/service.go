package teamsserver

import (
	"cmp"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/tidwall/gjson"
)

const (
	maxMessageBytes = 100_000
	postsPerSecond  = 7
	// Teams may give fewer than were asked for.
	rosterPage = 2
)

func (s *Server) within(handle func(r *http.Request, in *Conversation, thread string) (int, any)) handler {
	return s.authorised(func(r *http.Request) (int, any) {
		id, thread, _ := strings.Cut(r.PathValue("id"), ";messageid=")
		if s.conversations[id] == nil {
			return refusal(http.StatusForbidden, "BotNotInConversationRoster")
		}
		return handle(r, s.conversations[id], thread)
	})
}

func bodyOf(r *http.Request) gjson.Result {
	body, _ := io.ReadAll(r.Body) // What breaks off is refused as malformed.
	return gjson.ParseBytes(body)
}

// open knows only people who share a conversation with the bot.
func (s *Server) open(r *http.Request) (int, any) {
	asked := bodyOf(r)
	if asked.Get("channelData.tenant.id").String() != TenantID || asked.Get("bot.id").String() != botID || asked.Get("members.#").Int() != 1 {
		return refusal(http.StatusBadRequest, "BadSyntax")
	}
	for _, shared := range s.conversations {
		if person, found := shared.find(asked.Get("members.0.id").String()); found {
			return http.StatusCreated, Object{"id": s.conversation(personalID(person), "personal", []Person{person}).ID}
		}
	}
	return refusal(http.StatusForbidden, "ForbiddenOperationException")
}

func (c *Conversation) find(id string) (Person, bool) {
	if i := slices.IndexFunc(c.people, func(one Person) bool { return one.ID == id }); i >= 0 {
		return c.people[i], true
	}
	return Person{}, false
}

func (*Server) member(r *http.Request, in *Conversation, _ string) (int, any) {
	if person, found := in.find(r.PathValue("user")); found {
		return http.StatusOK, person
	}
	return refusal(http.StatusNotFound, "MemberNotFoundInConversation")
}

func (*Server) roster(r *http.Request, in *Conversation, _ string) (int, any) {
	const mark = "+/="
	from, _ := strconv.Atoi(strings.TrimPrefix(r.FormValue("continuationToken"), mark))
	to := min(from+rosterPage, len(in.people))
	page := Object{"members": in.people[from:to]}
	if to < len(in.people) {
		page["continuationToken"] = mark + strconv.Itoa(to)
	}
	return http.StatusOK, page
}

func (s *Server) post(r *http.Request, in *Conversation, thread string) (int, any) {
	activity := bodyOf(r)
	in.postedAt = slices.DeleteFunc(in.postedAt, func(at time.Time) bool { return s.Now().Sub(at) >= time.Second })
	switch {
	case 2*len(utf16.Encode([]rune(activity.Raw))) > maxMessageBytes:
		return refusal(http.StatusRequestEntityTooLarge, "MessageSizeTooBig")
	case activity.Get("type").String() != "message" || (activity.Get("text").String() == "") != activity.Get("attachments.0").Exists():
		return refusal(http.StatusBadRequest, "BadSyntax")
	case len(in.postedAt) >= postsPerSecond:
		return refusal(http.StatusTooManyRequests, "Throttled")
	}
	in.postedAt = append(in.postedAt, s.Now())
	if id := r.PathValue("activity"); id != "" {
		i := slices.IndexFunc(in.messages, func(sent Message) bool { return sent.ID == id })
		if i < 0 {
			return refusal(http.StatusNotFound, "ActivityNotFoundInConversation")
		}
		in.messages[i].Activity = activity
		return http.StatusOK, Object{"id": id}
	}
	id := s.nextID()
	if in.kind == "channel" {
		thread = cmp.Or(thread, id) // Whatever replyToId says.
	}
	in.messages = append(in.messages, Message{id, thread, activity})
	if in.dropsAfter != "" && strings.Contains(activity.Get("text").String(), in.dropsAfter) {
		panic(http.ErrAbortHandler)
	}
	return http.StatusCreated, Object{"id": id}
}
