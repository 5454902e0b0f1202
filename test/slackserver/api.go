package slackserver

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"maps"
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
	nameLimit = 80
)

var manifestScopes = []string{
	"app_mentions:read", "channels:history", "channels:read", "chat:write", "chat:write.customize", "groups:history", "groups:read",
	"im:history", "im:read", "im:write", "mpim:history", "mpim:read", "users:read", "users:read.email",
}

var ping = regexp.MustCompile(`<[!@]`)

func refusal(code string) object { return object{"error": code} }

func (s *Server) api(w http.ResponseWriter, r *http.Request) {
	if r.ParseForm() != nil {
		w.WriteHeader(http.StatusBadRequest)
	} else if hangs := s.serve(w, r); hangs {
		<-r.Context().Done()
	}
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) (hangs bool) {
	method := r.PathValue("method")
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
		return false
	}
	answer := refusal(trouble.Error)
	if trouble.Error == "" {
		answer = s.answer(method, strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "), r.PostForm)
	}
	if trouble.Lost || trouble.Hangs {
		w.WriteHeader(http.StatusInternalServerError) // It leaves only once the handler returns.
		return trouble.Hangs
	}
	answer["ok"] = answer["error"] == nil
	w.Header().Set("X-OAuth-Scopes", strings.Join(s.scopes, ","))
	_ = json.NewEncoder(w).Encode(answer)
	return false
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
		return page("members", own, form)
	case "users.conversations":
		return page("channels", s.joined(form), form)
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
		return object{"channel": channel.object()}
	case method == "conversations.members":
		return page("members", append([]string{BotID}, channel.Members...), form)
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
		if message.TS = s.stamp(); slices.Contains(s.scopes, "chat:write.customize") { // Without it, both are ignored in silence.
			name := []rune(form.Get("username"))
			message.Username, message.IconURL = string(name[:min(len(name), nameLimit)]), form.Get("icon_url")
		}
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

// joined lists only public channels, and archived ones too, unless the form says otherwise.
func (s *Server) joined(form url.Values) (listed []object) {
	for _, id := range slices.Sorted(maps.Keys(s.channels)) {
		channel := s.channels[id]
		if (!channel.Private || strings.Contains(form.Get("types"), "private_channel")) && (!channel.Archived || form.Get("exclude_archived") != "true") {
			listed = append(listed, channel.object())
		}
	}
	return listed
}

func (c Channel) object() object {
	return object{"id": c.ID, "name": c.Name, "is_channel": true, "is_private": c.Private, "is_ext_shared": c.Shared}
}

func page[T any](key string, all []T, form url.Values) object {
	from, _ := strconv.Atoi(form.Get("cursor"))
	to, next := min(from+pageSize, len(all)), ""
	if to < len(all) {
		next = strconv.Itoa(to)
	}
	return object{key: all[from:to], "response_metadata": object{"next_cursor": next}}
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
