package slackserver

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

const (
	// Slack may give fewer than were asked for.
	pageSize  = 5
	textLimit = 4000
	scopes    = "app_mentions:read,channels:history,channels:read,chat:write,groups:history,groups:read,im:history,im:read,im:write," +
		"mpim:history,mpim:read,users:read,users:read.email"
)

var ping = regexp.MustCompile(`<[!@]`)

func refusal(code string) object { return object{"error": code} }

func (s *Server) api(w http.ResponseWriter, r *http.Request) {
	method := r.PathValue("method")
	if r.ParseForm() != nil {
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	var trouble Trouble
	if wait := s.limited[method].Sub(s.now()); wait > 0 {
		s.tooEarly++
		trouble.RetryAfter = wait
	} else if next := s.troubles[method]; len(next) > 0 {
		trouble, s.troubles[method] = next[0], next[1:]
	}
	if trouble.RetryAfter > 0 {
		s.limited[method] = s.now().Add(trouble.RetryAfter)
		w.Header().Set("Retry-After", strconv.Itoa(int(trouble.RetryAfter.Seconds())))
		w.WriteHeader(http.StatusTooManyRequests)
		return
	}
	answer := refusal(trouble.Error)
	if trouble.Error == "" {
		answer = s.answer(method, strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "), r.PostForm)
	}
	if trouble.Lost {
		w.WriteHeader(http.StatusInternalServerError)
		return
	}
	answer["ok"] = answer["error"] == nil
	w.Header().Set("X-OAuth-Scopes", scopes)
	_ = json.NewEncoder(w).Encode(answer)
}

func (s *Server) answer(method, token string, form url.Values) object {
	switch {
	case token != BotToken && token != AppToken:
		return refusal("invalid_auth")
	case (token == AppToken) != (method == "apps.connections.open"):
		return refusal("not_allowed_token_type")
	}
	switch method {
	case "auth.test":
		return object{"team": "Acme Inc", "team_id": TeamID, "user_id": BotID, "bot_id": "B1"}
	case "apps.connections.open":
		ticket := rand.Text()
		s.tickets[ticket] = true
		return object{"url": strings.Replace(s.server.URL, "http", "ws", 1) + "/socket?ticket=" + ticket}
	case "users.info":
		if user, known := s.user(form.Get("user")); known {
			return object{"user": user.object()}
		}
		return refusal("user_not_found")
	case "users.list":
		var own []any
		for _, user := range s.users {
			if user.Team == "" {
				own = append(own, user.object())
			}
		}
		return page(own, form)
	case "conversations.open":
		return object{"channel": object{"id": Direct(form.Get("users"))}}
	}
	return s.inConversation(method, form)
}

func (s *Server) inConversation(method string, form url.Values) object {
	id := form.Get("channel")
	channel, known := s.channels[id]
	switch {
	case !known && !isDirect(id):
		return refusal("channel_not_found")
	case method == "conversations.info" && isDirect(id):
		return object{"channel": object{"id": id, "is_im": true, "user": id[1:]}}
	case method == "conversations.info":
		return object{"channel": object{"id": id, "name": channel.Name, "is_channel": true, "is_private": channel.Private, "is_ext_shared": channel.Shared}}
	case method == "conversations.members":
		return page(append([]string{BotID}, channel.Members...), form)
	case method != "chat.postMessage" && method != "chat.update":
		return refusal("unknown_method")
	case channel.Archived:
		return refusal("is_archived")
	}
	return s.post(method, form)
}

func (s *Server) post(method string, form url.Values) object {
	message := Message{Channel: form.Get("channel"), Thread: form.Get("thread_ts"), Text: form.Get("text"), Blocks: form.Get("blocks")}
	message.Loud = ping.MatchString(message.Text) || form.Get("link_names") == "true" || form.Get("unfurl_links") != "false" || form.Get("unfurl_media") != "false"
	switch blocks := gjson.Parse(message.Blocks); {
	case message.Text == "" && message.Blocks == "":
		return refusal("no_text")
	case utf8.RuneCountInString(message.Text) > textLimit: // Slack would split it wherever it likes.
		return refusal("msg_too_long")
	case message.Blocks != "" && (!blocks.IsArray() || len(blocks.Array()) > 50 || strings.Contains(message.Blocks, `"text":""`)):
		return refusal("invalid_blocks")
	case method == "chat.postMessage":
		message.TS = s.stamp()
		s.messages = append(s.messages, message)
		return object{"ts": message.TS}
	}
	message.TS = form.Get("ts")
	at := slices.IndexFunc(s.messages, func(m Message) bool { return m.Channel == message.Channel && m.TS == message.TS })
	if at < 0 {
		return refusal("message_not_found")
	}
	s.messages[at] = message
	return object{"ts": message.TS}
}

func page[T any](all []T, form url.Values) object {
	from, _ := strconv.Atoi(form.Get("cursor"))
	to, next := min(from+pageSize, len(all)), ""
	if to < len(all) {
		next = strconv.Itoa(to)
	}
	return object{"members": all[from:to], "response_metadata": object{"next_cursor": next}}
}

func (s *Server) user(id string) (User, bool) {
	if at := slices.IndexFunc(s.users, func(user User) bool { return user.ID == id }); at >= 0 {
		return s.users[at], true
	}
	return User{}, false
}

func (u User) object() object {
	return object{"id": u.ID, "team_id": cmp.Or(u.Team, TeamID), "is_restricted": u.Guest, "profile": object{"real_name": u.Name, "email": u.Email}}
}
