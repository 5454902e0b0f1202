package slack

import (
	"cmp"
	"context"
	"net/url"
	"slices"

	"tenure/server/wire/chatapp"
)

const (
	pageSize = "500"
	// Beyond this many pages, it stays in doubt who is present.
	maxPages = 20
	// For more people than this, the workspace's list takes fewer calls.
	askedSingly = 15
)

type user struct {
	ID, Name   string
	TeamID     string `json:"team_id"`
	Guest      bool   `json:"is_restricted"`
	OneChannel bool   `json:"is_ultra_restricted"`
	Stranger   bool   `json:"is_stranger"`
	Profile    struct {
		RealName string `json:"real_name"`
		Email    string
	}
}

func (u user) person(app chatapp.App) chatapp.Person {
	return chatapp.Person{
		ID: u.ID, Name: cmp.Or(u.Profile.RealName, u.Name, u.ID), Address: u.Profile.Email,
		Outsider: u.Guest || u.OneChannel || u.Stranger || u.TeamID != app.TenantID,
	}
}

type conversation struct {
	ID, Name, User string

	IsChannel bool `json:"is_channel"`
	IsPrivate bool `json:"is_private"`
	IsIM      bool `json:"is_im"`
	IsMPIM    bool `json:"is_mpim"`
	Shared    bool `json:"is_ext_shared"`
	Pending   bool `json:"is_pending_ext_shared"`
}

func (c Client) user(ctx context.Context, app chatapp.App, id string) (chatapp.Person, error) {
	var answer struct{ User user }
	_, err := c.call(ctx, app.BotToken, "users.info", url.Values{"user": {id}}, &answer)
	return answer.User.person(app), chatapp.Repeatable(err)
}

func (c Client) conversation(ctx context.Context, app chatapp.App, id string) (conversation, error) {
	var answer struct{ Channel conversation }
	_, err := c.call(ctx, app.BotToken, "conversations.info", url.Values{"channel": {id}}, &answer)
	return answer.Channel, chatapp.Repeatable(err)
}

// Complete implements chatapp.Provider.
func (c Client) Complete(ctx context.Context, app chatapp.App, message *chatapp.Message) error {
	var busy error
	message.Text = toMarkdown(message.Text, func(id string) string {
		if busy != nil {
			return id
		}
		named, err := c.user(ctx, app, id)
		if err == nil {
			return named.Name
		}
		if chatapp.ErrorOf(err).Failure == chatapp.Busy {
			busy = err
		}
		return id
	})
	if busy != nil {
		return busy
	}
	sender, err := c.user(ctx, app, message.From.ID)
	if err != nil {
		return err
	}
	if message.From = sender; message.Reach == chatapp.Direct {
		return nil
	}
	room, err := c.conversation(ctx, app, message.Place.Conversation)
	if err != nil || room.IsMPIM {
		return err
	}
	if message.Room = "#" + room.Name; room.IsChannel && !room.IsPrivate {
		message.Reach = chatapp.Open
	}
	return nil
}

// Private implements chatapp.Provider.
func (c Client) Private(ctx context.Context, app chatapp.App, _ chatapp.Place, userID string) (chatapp.Place, error) {
	var answer struct{ Channel struct{ ID string } }
	_, err := c.call(ctx, app.BotToken, "conversations.open", url.Values{"users": {userID}}, &answer)
	return chatapp.Place{Conversation: answer.Channel.ID}, chatapp.Repeatable(err)
}

// Audience implements chatapp.Provider. Guests also sit in channels that are not shared, so it looks at everyone.
func (c Client) Audience(ctx context.Context, app chatapp.App, at chatapp.Place) (audience chatapp.Audience, err error) {
	room, err := c.conversation(ctx, app, at.Conversation)
	if err != nil {
		return audience, err
	}
	present, whole := []string{room.User}, true
	if !room.IsIM {
		if present, whole, err = list[string](ctx, c, app, "conversations.members", url.Values{"channel": {at.Conversation}}); err != nil {
			return audience, err
		}
	}
	present = slices.DeleteFunc(present, func(id string) bool { return id == app.BotID })
	people, err := c.people(ctx, app, present)
	if err != nil {
		return audience, err
	}
	for _, person := range people {
		if person.Outsider {
			audience.Outsiders = append(audience.Outsiders, person.Name)
		}
	}
	// Whoever joins a shared channel from the other side can read what came before.
	unseenSide := (room.Shared || room.Pending) && len(audience.Outsiders) == 0
	audience.Certain = whole && len(present) > 0 && len(people) == len(present) && !unseenSide
	return audience, nil
}

// Channels implements chatapp.Overhearer.
func (c Client) Channels(ctx context.Context, app chatapp.App) (channels []chatapp.Channel, err error) {
	rooms, _, err := list[conversation](ctx, c, app, "users.conversations", url.Values{"types": {"public_channel,private_channel"}, "exclude_archived": {"true"}})
	for _, room := range rooms {
		channels = append(channels, chatapp.Channel{ID: room.ID, Name: "#" + room.Name, Private: room.IsPrivate})
	}
	return channels, err
}

// people looks up as many of the ids as it can with few calls.
func (c Client) people(ctx context.Context, app chatapp.App, ids []string) (people []chatapp.Person, err error) {
	listed := map[string]user{}
	if len(ids) > askedSingly {
		users, _, err := list[user](ctx, c, app, "users.list", url.Values{})
		if err != nil {
			return nil, err
		}
		for _, known := range users {
			listed[known.ID] = known
		}
	}
	asked := 0
	for _, id := range ids {
		if known, isListed := listed[id]; isListed {
			people = append(people, known.person(app))
		} else if asked++; asked <= askedSingly {
			person, err := c.user(ctx, app, id)
			if err != nil {
				return nil, err
			}
			people = append(people, person)
		}
	}
	return people, nil
}

// list pages by cursor, and reports whether it has come to the end.
func list[T any](ctx context.Context, c Client, app chatapp.App, method string, form url.Values) (all []T, whole bool, err error) {
	form.Set("limit", pageSize)
	for range maxPages {
		var page struct {
			Members, Channels []T
			Next              struct {
				Cursor string `json:"next_cursor"`
			} `json:"response_metadata"`
		}
		if _, err := c.call(ctx, app.BotToken, method, form, &page); err != nil {
			return nil, false, chatapp.Repeatable(err)
		}
		if all = slices.Concat(all, page.Members, page.Channels); page.Next.Cursor == "" {
			return all, true, nil
		}
		form.Set("cursor", page.Next.Cursor)
	}
	return all, false, nil
}
