package teams

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"tenure/server/wire/chatapp"
)

// With 500 on a page, that is 10,000 people. A larger room stays in doubt.
const maxRosterPages = 20

// member is someone in a conversation. Any field may be missing.
type member struct{ ID, Name, Email, TenantID, UserRole, UserPrincipalName string }

// isOutsider reports whether anything says so. A guest carries the host's tenant.
func (m member) isOutsider(tenantID string) bool {
	return m.TenantID != "" && !strings.EqualFold(m.TenantID, tenantID) ||
		m.UserRole != "" && !strings.EqualFold(m.UserRole, "user") ||
		strings.Contains(strings.ToUpper(m.UserPrincipalName), "#EXT#")
}

// isKnown reports whether there is enough to tell an outsider by.
func (m member) isKnown() bool { return m.TenantID != "" && m.UserPrincipalName != "" }

// Complete implements chatapp.Provider. Doubt does not cost a sender their message: it needs a linked
// account all the same, and Audience holds the reply.
func (p *Provider) Complete(ctx context.Context, app chatapp.App, message *chatapp.Message) error {
	var sender member
	path := conversationPath(message.Place) + "/members/" + url.PathEscape(message.From.ID)
	if err := p.call(ctx, app, message.Place, http.MethodGet, path, nil, &sender); err != nil {
		return chatapp.Repeatable(err)
	}
	from := &message.From
	from.Name, from.Address = cmp.Or(sender.Name, from.Name), cmp.Or(sender.Email, sender.UserPrincipalName)
	from.Outsider = sender.isOutsider(app.TenantID)
	return nil
}

// Audience implements chatapp.Provider.
func (p *Provider) Audience(ctx context.Context, app chatapp.App, at chatapp.Place) (chatapp.Audience, error) {
	present, whole, err := p.roster(ctx, app, at)
	if err != nil {
		return chatapp.Audience{}, chatapp.Repeatable(err)
	}
	audience := chatapp.Audience{Certain: whole && len(present) > 0 && hasWholeRoster(at)}
	for _, one := range present {
		switch {
		case one.ID == botPrefix+app.AppID:
		case one.isOutsider(app.TenantID):
			audience.Outsiders = append(audience.Outsiders, cmp.Or(one.Name, one.Email, one.ID))
		case !one.isKnown():
			audience.Certain = false
		}
	}
	slices.Sort(audience.Outsiders)
	return audience, nil
}

func (p *Provider) roster(ctx context.Context, app chatapp.App, at chatapp.Place) (present []member, whole bool, err error) {
	query := url.Values{"pageSize": {"500"}}
	for range maxRosterPages {
		var page struct {
			Members           []member
			ContinuationToken string
		}
		if err := p.call(ctx, app, at, http.MethodGet, conversationPath(at)+"/pagedmembers?"+query.Encode(), nil, &page); err != nil {
			return nil, false, err
		}
		if present = append(present, page.Members...); page.ContinuationToken == "" {
			return present, true, nil
		}
		query.Set("continuationToken", page.ContinuationToken)
	}
	return present, false, nil
}
