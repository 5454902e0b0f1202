// Package web lets members search and read the public web, within their daily limits, their budgets and
// their brand's block list.
package web

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/base/secret"
	"tenure/server/org/brand"
	"tenure/server/wire/fetch"
	"tenure/server/wire/search"
)

const (
	shortestQuery = 2
	maxBlocked    = 200
)

// Browser makes the requests.
type Browser struct {
	DB    *db.DB
	Fetch *fetch.Client
	Box   *secret.Box
	// BraveURL replaces Brave's own address, if it is set.
	BraveURL string
}

// Visitor is on whose behalf a request is made.
type Visitor struct {
	// Member comes with its brand. Where a person looks, it is meter.Brand, which has no daily limit.
	Member *ent.Member
	// Task and EntryID are set for a member's work on a task.
	Task    *ent.Task
	EntryID *string
}

// Hold is a refusal that passes by itself: a daily limit, or a budget.
type Hold struct { //nolint:errname // It is a hold, as the planner and the meter call theirs.
	Text    phrase.Text
	IsLimit bool
}

func (h *Hold) Error() string { return h.Text.String() }

// Said puts a refusal or a hold into words. It is nil for any other error.
func Said(err error) *phrase.Text {
	if hold, held := errors.AsType[*Hold](err); held {
		return &hold.Text
	}
	if refusal := fault.From(err); refusal != nil {
		return &refusal.Text
	}
	return nil
}

var personalData = map[search.Kind]phrase.Text{
	search.Email: phrase.New("a mail address"), search.Phone: phrase.New("a phone number"), search.IBAN: phrase.New("an IBAN"),
}

// CleanQuery refuses a query that must not go to a search provider.
func CleanQuery(field, typed string) (string, error) {
	query := input.OneLine(typed)
	if length := utf8.RuneCountInString(query); length < shortestQuery || length > search.MaxQueryRunes || len(strings.Fields(query)) > search.MaxQueryWords {
		return "", fault.Invalid(field, "A query has %d to %d characters, and at most %d words.", shortestQuery, search.MaxQueryRunes, search.MaxQueryWords)
	}
	if kind := search.PersonalData(query); kind != "" {
		return "", fault.Invalid(field, "This query has %s in it. That must not go to a search provider, so leave it out.", personalData[kind])
	}
	return query, nil
}

// CleanAddress refuses what is no web address, or is on a brand's block list.
func CleanAddress(field, typed string, owner *ent.Brand) (string, error) {
	address, err := fetch.CleanURL(typed)
	switch {
	case err != nil:
		return "", fault.Invalid(field, "%s", problems[fetch.BadAddress])
	case isBlocked(owner, address):
		return "", fault.Invalid(field, "%s", problems[fetch.Blocked])
	}
	return address, nil
}

func isBlocked(owner *ent.Brand, address string) bool {
	parsed, err := url.Parse(address)
	return err != nil || blocks(owner, parsed.Hostname())
}

func blocks(owner *ent.Brand, host string) bool {
	return slices.ContainsFunc(owner.BlockedDomains, func(domain string) bool { return fetch.Within(host, domain) })
}

// SetBlocked replaces a brand's block list.
func SetBlocked(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string, typed []string) (*ent.Brand, error) {
	if _, err := brand.Lock(ctx, tx, who, brandID, actor.TeamManage); err != nil {
		return nil, err
	}
	var form input.Form
	domains := form.Domains("domains", typed, maxBlocked, fetch.CleanDomain)
	if form.Err() != nil {
		return nil, form.Err()
	}
	return brand.SetBlocked(ctx, tx, who, brandID, domains)
}
