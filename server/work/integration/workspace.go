package integration

import (
	"context"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"tenure/ent"
	entoperation "tenure/ent/operation"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
)

// Catalogue is a brand's operations, each with its connection but without its definition.
type Catalogue struct {
	systems    []*ent.Integration
	operations []*ent.Operation
}

// CatalogueOf reads a brand's catalogue.
func CatalogueOf(ctx context.Context, conn db.Conn, brandID string) (c Catalogue, err error) {
	if c.systems, err = systemsOf(ctx, conn, brandID); err != nil || len(c.systems) == 0 {
		return c, err
	}
	byID := db.Index(c.systems, func(system *ent.Integration) string { return system.ID })
	c.operations, err = Offered(conn).Where(entoperation.IntegrationIDIn(slices.Collect(maps.Keys(byID))...)).
		Order(entoperation.ByIntegrationID(), entoperation.ByName()).
		Select(entoperation.FieldIntegrationID, entoperation.FieldName, entoperation.FieldTitle, entoperation.FieldMethod, entoperation.FieldPath, entoperation.FieldClass).
		All(ctx)
	for _, row := range c.operations {
		row.Edges.Integration = byID[row.IntegrationID]
	}
	return c, err
}

// Match is what one workspace entry opens. With a Problem, it opens nothing.
type Match struct {
	Entry      string
	Operations []*ent.Operation
	Problem    *phrase.Text
}

var (
	methodAndPath = regexp.MustCompile(`(?i)^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\s+(/.*)$`)
	placeholder   = regexp.MustCompile(`\{[^}]*\}`)
)

// exactMark ends an entry that is an operation's whole name.
const exactMark = "$"

// Match reads an entry: a path, a method and a path, or an operation's name or the start of one, each after
// an optional "connection:". One that would reach into several connections opens nothing, so that a new
// connection cannot widen a workspace that already had its meaning.
func (c Catalogue) Match(entry string) Match {
	only, pattern := c.cutSystem(entry)
	if name, _, named := strings.Cut(entry, ":"); only == nil && named && !strings.Contains(name, "/") {
		return Match{Entry: entry, Problem: new(phrase.New("There is no connection named “%s”.", name))}
	}
	match := Match{Entry: entry, Operations: c.matching(only, pattern)}
	switch count := len(match.Operations); {
	case count == 0:
		match.Problem = new(phrase.New("No operation matches this."))
	case match.Operations[0].IntegrationID != match.Operations[count-1].IntegrationID:
		example := match.Operations[0].Edges.Integration.Key + ":" + pattern
		return Match{Entry: entry, Problem: new(phrase.New("This matches several connections. Name one in front, such as “%s”.", example))}
	}
	return match
}

// matching lists the operations that fit a pattern, those of the oldest connection first.
func (c Catalogue) matching(only *ent.Integration, pattern string) (found []*ent.Operation) {
	matches := matcher(strings.TrimSuffix(pattern, "*"))
	for _, row := range c.operations {
		if (only == nil || row.IntegrationID == only.ID) && matches(row) {
			found = append(found, row)
		}
	}
	return found
}

// Opened lists the operations that a workspace opens.
func (c Catalogue) Opened(workspace []string) []*ent.Operation {
	opened := map[*ent.Operation]bool{}
	for _, entry := range workspace {
		for _, row := range c.Match(entry).Operations {
			opened[row] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(c.operations), func(row *ent.Operation) bool { return !opened[row] })
}

// Named lists the operations that a name can mean: "connection:operation", an operation's name alone,
// or its method and path. An exact spelling wins over one in another case.
func (c Catalogue) Named(name string) []*ent.Operation {
	only, rest := c.cutSystem(name)
	var exact, loose []*ent.Operation
	for _, row := range c.operations {
		switch {
		case only != nil && row.IntegrationID != only.ID:
		case row.Name == rest:
			exact = append(exact, row)
		case strings.EqualFold(row.Name, rest) || row.Path != "" && strings.EqualFold(row.Method+" "+row.Path, rest):
			loose = append(loose, row)
		}
	}
	if len(exact) > 0 {
		return exact
	}
	return loose
}

// Concerns reports whether an entry names a connection, or opens something of it. An entry that a later
// connection made ambiguous still concerns the first, so that removing the first does not open the second.
func (c Catalogue) Concerns(entry string, system *ent.Integration) bool {
	named, pattern := c.cutSystem(entry)
	opened := c.matching(named, pattern)
	return named != nil && named.ID == system.ID || len(opened) > 0 && opened[0].IntegrationID == system.ID
}

// cutSystem splits off a connection's key or name before a colon.
func (c Catalogue) cutSystem(entry string) (*ent.Integration, string) {
	entry = input.OneLine(entry)
	if name, rest, found := strings.Cut(entry, ":"); found && !strings.Contains(name, "/") {
		for _, system := range c.systems {
			if key := keyOf(name); system.Key == key || keyOf(system.Name) == key {
				return system, strings.TrimSpace(rest)
			}
		}
	}
	return nil, entry
}

func matcher(pattern string) func(*ent.Operation) bool {
	method := ""
	if parts := methodAndPath.FindStringSubmatch(pattern); parts != nil {
		method, pattern = strings.ToUpper(parts[1]), parts[2]
	}
	if name, exact := strings.CutSuffix(pattern, exactMark); exact && !strings.HasPrefix(pattern, "/") {
		return func(row *ent.Operation) bool { return row.Name == name }
	}
	if !strings.HasPrefix(pattern, "/") {
		start := strings.ToLower(pattern)
		return func(row *ent.Operation) bool { return strings.HasPrefix(strings.ToLower(row.Name), start) }
	}
	folder := asFolder(pattern)
	return func(row *ent.Operation) bool {
		if row.Path == "" || method != "" && method != row.Method {
			return false
		}
		return strings.HasPrefix(asFolder(row.Path), folder) || strings.HasPrefix(asFolder(basePath(row.Edges.Integration)+row.Path), folder)
	}
}

// asFolder makes /order no prefix of /orders, and one placeholder the same as another.
func asFolder(path string) string {
	if strings.Contains(path, "{") {
		path = placeholder.ReplaceAllString(path, "{}")
	}
	return strings.TrimSuffix(path, "/") + "/"
}

func basePath(system *ent.Integration) string {
	parsed, err := url.Parse(input.Or(system.BaseURL, ""))
	if err != nil {
		return ""
	}
	return strings.TrimSuffix(parsed.Path, "/")
}
