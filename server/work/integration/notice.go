package integration

import (
	"context"
	"html"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"tenure/ent"
	entoperation "tenure/ent/operation"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/guard/effect"
	"tenure/server/wire/operation"
	"tenure/server/work/integration/suggest"
	"tenure/server/work/mail"
)

var markup = regexp.MustCompile(`(?i)</[a-z][a-z0-9]*>|<br\s*/?>`)

// messagePath names the text that outsiders read, or is empty. Without a class, the suggestion stands in.
func messagePath(row *ent.Operation) string {
	if row.Class == "" {
		return input.Or(Suggestion(row).MessageArgument, "")
	}
	return input.Or(row.MessageArgument, "")
}

// messagePaths adds the texts beside that one, such as its HTML form, which a reader may be shown instead.
func messagePaths(row *ent.Operation) []string {
	named := messagePath(row)
	if named == "" {
		return nil
	}
	parent := func(path string) string { return path[:strings.LastIndex(path, ".")+1] }
	paths := []string{named}
	for _, text := range suggest.Texts(operation.Leaves(Definition(row))) {
		if text.Path != named && parent(text.Path) == parent(named) {
			paths = append(paths, text.Path)
		}
	}
	return paths
}

// disclose gives checked arguments as they leave: with the AI notice below the message, if they have one.
// It is added after every edit, so neither a model nor an approver can take it out.
func (c Catalogue) disclose(row *ent.Operation, arguments operation.Arguments, by effect.Doer) (operation.Arguments, error) {
	path := messagePath(row)
	if path == "" || by.Mandate != nil { // An agent acts as its person.
		return arguments, nil
	}
	found, err := operation.Locate(Definition(row), arguments, path)
	if err != nil {
		return nil, misfit(err)
	}
	if slices.ContainsFunc(found.Values, func(value any) bool { _, isText := value.(string); return !isText }) {
		return nil, fault.Invalid("arguments", "The argument “%s” has to be text, since the AI notice is added to it.", path)
	}
	_, notice := mail.Disclosure(by.Member, by.Actor.Name)
	disclosed := arguments
	for _, path := range messagePaths(row) {
		disclosed, _ = withNotice(disclosed, path, notice).(operation.Arguments)
	}
	if disclosed, err = c.check(row, disclosed); err != nil {
		return nil, fault.Invalid("arguments", "With the AI notice added, “%s” no longer fits the operation. Shorten it.", path)
	}
	return disclosed, nil
}

// withNotice copies what it changes. Like operation.Locate, it takes lists as adding nothing to the path.
func withNotice(value any, path, notice string) any {
	switch value := value.(type) {
	case string:
		switch {
		case strings.TrimSpace(value) == "":
			return value
		case markup.MatchString(value):
			return value + "\n<p>" + html.EscapeString(notice) + "</p>"
		}
		return value + "\n\n" + notice
	case []any:
		return db.Map(value, func(entry any) any { return withNotice(entry, path, notice) })
	case map[string]any:
		changed := maps.Clone(value)
		for name, inner := range value {
			if rest, leads := strings.CutPrefix(path+".", name+"."); leads {
				changed[name] = withNotice(inner, strings.TrimSuffix(rest, "."), notice)
			}
		}
		return changed
	}
	return value
}

// CarriesNotice reports whether a member's call has a message that gets the AI notice.
func CarriesNotice(ctx context.Context, conn db.Conn, call *ent.Effect) (bool, error) {
	if call.Executor != effect.ByOperation {
		return false, nil
	}
	_, name, _ := strings.Cut(call.Tool, ":")
	row, err := db.OrNil(conn.Operation.Query().Where(entoperation.IntegrationID(call.SystemID), entoperation.Name(name)).Only(ctx))
	if row == nil {
		return false, err
	}
	arguments := effect.Arguments(call.Arguments)
	return slices.ContainsFunc(messagePaths(row), func(path string) bool { return !reflect.DeepEqual(withNotice(arguments, path, ""), arguments) }), nil
}
