package integration

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"unicode"

	"tenure/ent"
	entoperation "tenure/ent/operation"
	"tenure/server/base/db"
)

const (
	maxQueryWords = 12
	// A word counts by its first letters, so that "refunds" finds "refund".
	stemLength = 5
	looseShare = 0.3
)

var (
	fillers = strings.Fields("the an to of for by in on at from with and or is are my who what which where how")
	// APIs and models choose freely among these verbs, so each counts for little, and brings its kin along.
	looseVerbs = map[string]string{
		"find": "search", "get": "retrieve", "read": "get", "show": "get", "add": "create", "new": "create", "remove": "delete",
	}
)

// Find ranks the operations that a member's workspace opens by a few words, and reads the best ones
// whole. It also says how many are open in all. With no word that matches, any will do.
// Unless only is nil, it keeps to the tools with those names.
func Find(ctx context.Context, conn db.Conn, member *ent.Member, only []string, query string, most int) (best []*ent.Operation, open int, err error) {
	catalogue, err := CatalogueOf(ctx, conn, member.BrandID)
	opened := slices.DeleteFunc(catalogue.Opened(member.Workspace), func(row *ent.Operation) bool {
		return only != nil && !slices.Contains(only, ToolName(row.Edges.Integration, row))
	})
	if err != nil || len(opened) == 0 {
		return nil, 0, err
	}
	words := strings.FieldsFunc(strings.ToLower(query), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(fillers, word) })
	scores := map[string]float64{}
	for _, word := range words[:min(len(words), maxQueryWords)] {
		if kin, isLoose := looseVerbs[word]; isLoose {
			err = errors.Join(score(ctx, conn, opened, word, looseShare, scores), score(ctx, conn, opened, kin, looseShare, scores))
		} else {
			err = score(ctx, conn, opened, word, 1, scores)
		}
		if err != nil {
			return nil, 0, err
		}
	}
	for _, named := range catalogue.Named(query) {
		scores[named.ID] += 100
	}
	slices.SortStableFunc(opened, func(a, b *ent.Operation) int {
		return cmp.Or(cmp.Compare(scores[b.ID], scores[a.ID]), cmp.Compare(len(a.Name), len(b.Name)))
	})
	for _, row := range opened[:min(len(opened), most)] {
		whole, err := conn.Operation.Get(ctx, row.ID)
		if err != nil {
			return nil, 0, err
		}
		whole.Edges.Integration = row.Edges.Integration
		best = append(best, whole)
	}
	return best, len(opened), nil
}

// score counts a word for more in a name than in a description, and for more the rarer it is.
func score(ctx context.Context, conn db.Conn, opened []*ent.Operation, word string, share float64, scores map[string]float64) error {
	stem := strings.TrimSuffix(string([]rune(word)[:min(len([]rune(word)), stemLength)]), "s")
	if len(stem) < 2 {
		return nil
	}
	var systemIDs []string
	var named []*ent.Operation
	for _, row := range opened {
		if !slices.Contains(systemIDs, row.IntegrationID) {
			systemIDs = append(systemIDs, row.IntegrationID)
		}
		if strings.Contains(strings.ToLower(row.Edges.Integration.Key+" "+row.Name+" "+row.Title+" "+row.Method+" "+row.Path), stem) {
			named = append(named, row)
		}
	}
	described, err := Offered(conn).Where(entoperation.IntegrationIDIn(systemIDs...), entoperation.DescriptionContainsFold(stem)).IDs(ctx)
	weight := func(hits int) float64 { return share * math.Log(1+float64(len(opened))/float64(hits)) }
	for _, row := range named {
		scores[row.ID] += 3 * weight(len(named))
	}
	for _, id := range described {
		scores[id] += weight(len(described))
	}
	return err
}

// SystemNames lists the connections that a member's workspace reaches.
func SystemNames(ctx context.Context, conn db.Conn, member *ent.Member) ([]string, error) {
	if len(member.Workspace) == 0 {
		return nil, nil
	}
	catalogue, err := CatalogueOf(ctx, conn, member.BrandID)
	return slices.Compact(db.Map(catalogue.Opened(member.Workspace), func(row *ent.Operation) string { return row.Edges.Integration.Name })), err
}
