package teams

import (
	"context"
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"tenure/server/wire/chatapp"
)

const (
	issuer    = "https://api.botframework.com"
	channelID = "msteams"
	clockSkew = 5 * time.Minute
)

type claims struct {
	jwt.Claims
	// ServiceURL is spelt in lower case, whatever the documentation says.
	ServiceURL string `json:"serviceurl"`
}

// verify reads the activity of a request that Teams has sent to this app, from this app's tenant.
func (p *Provider) verify(ctx context.Context, app chatapp.App, request chatapp.Request) (*activity, error) {
	key, claimed, err := p.authenticate(ctx, app, request)
	if err != nil {
		return nil, err
	}
	var in activity
	if json.Unmarshal(request.Body, &in) != nil {
		return nil, chatapp.ErrMalformed
	}
	in.ServiceURL = strings.TrimRight(in.ServiceURL, "/")
	if !slices.Contains(key.endorsements, in.ChannelID) || in.ServiceURL != strings.TrimRight(claimed.ServiceURL, "/") || !isService(in.ServiceURL) {
		return nil, chatapp.ErrForged
	}
	// On another channel, such as Web Chat, the sender makes up their own name and tenant.
	if in.ChannelID != channelID || !in.isOf(app.TenantID) {
		return nil, chatapp.ErrForeign
	}
	return &in, nil
}

func (p *Provider) authenticate(ctx context.Context, app chatapp.App, request chatapp.Request) (key signingKey, claimed claims, err error) {
	scheme, bearer, _ := strings.Cut(request.Header.Get("Authorization"), " ")
	signed, err := jwt.ParseSigned(bearer, []jose.SignatureAlgorithm{jose.RS256})
	if err != nil || !strings.EqualFold(scheme, "Bearer") {
		return key, claimed, chatapp.ErrForged
	}
	if key, err = p.keys.find(ctx, signed.Headers[0].KeyID, request.Now); err != nil {
		return key, claimed, err
	}
	expected := jwt.Expected{Issuer: issuer, AnyAudience: jwt.Audience{app.AppID}, Time: request.Now}
	if signed.Claims(key.public, &claimed) != nil || claimed.Expiry == nil || claimed.ValidateWithLeeway(expected, clockSkew) != nil {
		return key, claimed, chatapp.ErrForged
	}
	return key, claimed, nil
}

func isService(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && parsed.Scheme == "https" && parsed.Host != "" && parsed.User == nil && !strings.ContainsAny(address, "?#")
}

// isOf reports whether the activity names the tenant, and no other.
func (a *activity) isOf(tenantID string) bool {
	named := slices.DeleteFunc([]string{a.Conversation.TenantID, a.ChannelData.Tenant.ID}, func(id string) bool { return id == "" })
	return len(named) > 0 && !slices.ContainsFunc(named, func(id string) bool { return !strings.EqualFold(id, tenantID) })
}
