package bridge

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/wire/chatapp"
)

const maxProjectChannels = 100

// Channels asks the chat for the channels that an app is in, and sorts them by name.
func (x Exchange) Channels(ctx context.Context, who *actor.Actor, id string) ([]chatapp.Channel, error) {
	row, err := Get(ctx, x.DB.Read(), who, id)
	if err != nil {
		return nil, err
	}
	l, err := x.open(row)
	if err != nil {
		return nil, err
	}
	chat, overhears := l.chat.(chatapp.Overhearer)
	switch {
	case !overhears:
		return nil, fault.Conflict("%s passes on only the messages that mention the app, so it has no project channels.", Name(row.Provider))
	case !IsSetUp(row):
		return nil, fault.Conflict("Enter the app's credentials first.")
	}
	channels, err := chat.Channels(ctx, l.app)
	if err != nil {
		return nil, fault.Conflict("%s", explain(row.Provider, err))
	}
	slices.SortFunc(channels, func(a, b chatapp.Channel) int { return strings.Compare(a.Name, b.Name) })
	return channels, nil
}

// SetProjectChannels says in which channels a member's name is enough to give a task. One that the app has
// left since may stay.
func (x Exchange) SetProjectChannels(ctx context.Context, who *actor.Actor, id string, channelIDs []string) (*ent.Bridge, error) {
	channels, err := x.Channels(ctx, who, id)
	if err != nil {
		return nil, err
	}
	if channelIDs = slices.Compact(slices.Sorted(slices.Values(channelIDs))); len(channelIDs) > maxProjectChannels {
		return nil, fault.Invalid("channelIds", "Keep this to %d entries.", maxProjectChannels)
	}
	known := db.Index(channels, func(channel chatapp.Channel) string { return channel.ID })
	logged := func(ids []string) audit.Fields {
		names := db.Map(ids, func(id string) string {
			if channel := known[id]; channel.Name != "" && !channel.Private {
				return input.Clip(input.OneLine(channel.Name), nameLimit)
			}
			return id // More people read the log than may know a private channel's name.
		})
		return audit.Fields{"projectChannels": strings.Join(names, ", ")}
	}
	return db.Write(ctx, x.DB, func(tx *db.Tx) (*ent.Bridge, error) {
		before, err := Get(ctx, tx.Conn, who, id)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(channelIDs, func(id string) bool { return known[id].ID == "" && !slices.Contains(before.ProjectChannels, id) }) {
			return nil, fault.Invalid("channelIds", "The app is not in one of these channels. Invite it there first.")
		}
		saved, err := db.Found(tx.Bridge.UpdateOne(before).SetProjectChannels(channelIDs).Save(ctx))
		if err != nil {
			return nil, err
		}
		return saved, audit.Record(ctx, tx, who, audit.Event{
			BrandID: saved.BrandID, Action: "chat_app.updated", SubjectID: id, SubjectName: Name(saved.Provider),
			Before: logged(before.ProjectChannels), After: logged(channelIDs),
		})
	})
}

var (
	// summons has its colon right after the name, and a space or a word after that.
	summons = regexp.MustCompile(`^[\s@*_]*[^:,\n]*[^:,\s]:[*_]*[\s\pL\pN]`)
	// emoji finds that the first colon only begins a face, as in :tada: or :D.
	emoji = regexp.MustCompile(`^[^:]*:([\w+'-]+:|[DPp3](\s|$))`)
)

// callsMember reports whether a message in a project channel begins with a member's name and a colon. With a comma,
// or with another name, it is talk among people.
func callsMember(ctx context.Context, conn db.Conn, app *ent.Bridge, message *chatapp.Message) (bool, error) {
	if !slices.Contains(app.ProjectChannels, message.Place.Conversation) {
		return false, nil
	}
	if !summons.MatchString(message.Text) || emoji.MatchString(message.Text) {
		return false, nil
	}
	members, err := membersOf(ctx, conn, app.BrandID)
	return len(readAddress(message.Text, members).members) > 0, err
}
