package toy

import (
	"cmp"
	"log/slog"
	"net/http"
	"slices"
	"strings"

	"tenure/server/base/fault"
)

// chatPage is one person's conversation in one chat, with the ways to the others.
type chatPage struct {
	Chats        []*Chat
	People       []Person
	Chat         *Chat
	Person       Person
	Conversation Conversation
	Problem      string
}

// ChatPage lets a visitor read and write in the chats as any of the people. It opens on the first of each.
func ChatPage(chats []*Chat, people []Person) http.Handler {
	return guard(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked := r.URL.Query()
		at := slices.IndexFunc(chats, func(chat *Chat) bool { return chat.Name == cmp.Or(asked.Get("in"), chats[0].Name) })
		person, known := find(people, cmp.Or(asked.Get("as"), people[0].ID))
		if at < 0 || !known {
			http.NotFound(w, r)
			return
		}
		page, status := chatPage{Chats: chats, People: people, Chat: chats[at], Person: person}, http.StatusOK
		if r.Method == http.MethodPost {
			if r.ParseForm() != nil {
				http.Error(w, "This form is too large, or cannot be read.", http.StatusBadRequest)
				return
			}
			err := page.submit(r)
			if err == nil {
				http.Redirect(w, r, r.URL.RequestURI(), http.StatusSeeOther)
				return
			}
			page.Problem, status = fault.Shown(r.Context(), slog.Default(), err).Error(), http.StatusConflict
		}
		page.Conversation = page.Chat.Conversation(person.ID)
		show(w, status, "chat.html", page)
	}))
}

func (p chatPage) submit(r *http.Request) error {
	if token := r.PostFormValue("approve"); token != "" {
		return p.Chat.press(r.Context(), p.Person, token, true, "")
	}
	if token := r.PostFormValue("reject"); token != "" {
		return p.Chat.press(r.Context(), p.Person, token, false, r.PostFormValue("reason"))
	}
	if text := strings.TrimSpace(r.PostFormValue("text")); text != "" {
		return p.Chat.Write(r.Context(), p.Person, text)
	}
	return nil
}
