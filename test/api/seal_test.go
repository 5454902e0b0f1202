package api_test

import (
	"encoding/hex"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"

	"tenure/graph"
	"tenure/test/client"
	. "tenure/test/scenario"
)

const (
	marker    = "zq7secret"
	unknownID = "01ARZ3NDEKTSV4RRFFQ69G5FAV"
)

var ulids = regexp.MustCompile(`\b[0-7][0-9A-HJKMNP-TV-Z]{25}\b`)

// siege is a filled brand, and those who must get nothing from it.
type siege struct {
	t                  *testing.T
	operator           *Company
	target, rival      furnished
	stranger, outsider *User
	shared             map[string]string
	// secrets are the marker and every id in the target. sealed are its rows and the installation's.
	secrets, sealed []string
	// redactor removes the secrets in one pass over a text.
	redactor *strings.Replacer
}

func TestNobodyOutsideABrandGetsOrChangesAnythingOfIt(t *testing.T) {
	t.Parallel()
	s := laySiege(t)
	var writers []writer
	selected := map[string]bool{}
	for _, root := range []*ast.Definition{graph.Schema().Query, graph.Schema().Subscription, graph.Schema().Mutation} {
		for _, field := range root.Fields {
			if !strings.HasPrefix(field.Name, "__") {
				writers = append(writers, writer{t: t, samples: samples(s.target), root: root, field: field, selected: selected})
			}
		}
	}

	for _, w := range writers {
		s.asStranger(w)
		s.asOutsider(w)
		s.asRival(w)
		s.requireUntouched(w.field.Name)
	}
	s.tryFiles()
	s.requireUntouched("the file routes")
	for name, definition := range graph.Schema().Types {
		for _, field := range definition.Fields {
			isOurs := definition.Kind == ast.Object && !definition.BuiltIn && !strings.HasPrefix(field.Name, "__")
			require.True(t, !isOurs || selected[name+"."+field.Name], "the walk never asked for %s.%s", name, field.Name)
		}
	}

	// The same calls work for those who may make them, so none was refused for a mistake of the walk's.
	slices.SortStableFunc(writers, func(a, b writer) int { return destroys(a) - destroys(b) })
	for _, w := range writers {
		s.asInsider(w)
	}
}

func laySiege(t *testing.T) *siege {
	co := New(t, AllowLoopback)
	co.UpdateWebSettings(Vars{"braveApiKey": SearchKey})
	co.Models.Cast(Tester, Always(Call("confirm", Vars{"word": "ready"})))
	co.Models.Cast(Summariser, Always(Answer{Text: "So far, so good."})) // A new instruction opens a new conversation.
	s := &siege{t: t, operator: co, stranger: co.Visitor(), secrets: []string{marker, hex.EncodeToString([]byte(marker))}}
	s.shared = map[string]string{"model": co.ModelID, "spare model": co.SaveModel(Vars{"name": "spare"})}
	s.shared["erasure"] = erase(co)
	co.UpdateSettings(Vars{"promotionStreak": 1, "promotionWindow": 1, "spotCheckPercent": 100, "spotCheckMinPercent": 100})
	s.outsider = co.Invite("Otto Outsider", "admin")
	co.Owner.Do(remove, leaving(co, s.outsider))
	outsiderID := s.outsider.ID
	// With tokens, their own signOut ends nothing that the walk needs.
	s.outsider = script(co, s.outsider.Do(newToken).Get("secret").String())

	before := strings.Join(everyRow(co.Installation), "\n")
	s.target = furnish(co, marker, s.shared)
	s.sealed = slices.DeleteFunc(everyRow(co.Installation), func(row string) bool { return strings.Contains(row, outsiderID) })
	for _, id := range ulids.FindAllString(strings.Join(s.sealed, "\n"), -1) {
		if !strings.Contains(before, id) && !slices.Contains(s.secrets, id) {
			s.secrets = append(s.secrets, id)
		}
	}
	var removals []string
	for _, secret := range s.secrets {
		removals = append(removals, secret, "")
	}
	s.redactor = strings.NewReplacer(removals...)
	s.rival = furnish(co, "rival", s.shared)
	s.rival.Owner = script(co, s.rival.Owner.Do(newToken).Get("secret").String())
	return s
}

func (s *siege) asStranger(w writer) {
	operation := w.operation(s.ids(s.target))
	_, refusal := s.call(s.stranger, operation)
	if !slices.Contains(openToStrangers, w.field.Name) {
		require.Equal(s.t, "UNAUTHENTICATED", refusal.Code, operation)
	}
}

func (s *siege) asOutsider(w writer) {
	s.intrude(s.outsider, w, func(slot) *furnished { return &s.target })
}

// asRival tries the target's ids alone, and each of them among the rival's own.
func (s *siege) asRival(w writer) {
	s.intrude(s.rival.Owner, w, func(slot) *furnished { return &s.target })
	if w.root != graph.Schema().Mutation {
		answer, refusal := s.call(s.rival.Owner, w.operation(s.ids(s.rival)))
		require.NotEqual(s.t, "NOT_FOUND", refusal.Code, "the rival's own %s led to something foreign: %s", w.field.Name, answer)
	}
	slots := slices.DeleteFunc(w.slots(), func(at slot) bool { return s.shared[at.kind] != "" })
	if len(slots) < 2 {
		return
	}
	for _, chosen := range slots {
		for _, mix := range []struct{ chosen, required, optional *furnished }{
			{&s.target, &s.rival, &s.rival}, {&s.target, &s.rival, nil}, {&s.rival, &s.target, &s.target},
		} {
			s.intrude(s.rival.Owner, w, func(at slot) *furnished {
				switch {
				case at == chosen:
					return mix.chosen
				case at.required:
					return mix.required
				}
				return mix.optional
			})
		}
	}
}

// intrude calls with each slot filled from a brand. The target's ids must fare exactly as unknown ones do.
func (s *siege) intrude(intruder *User, w writer, from func(slot) *furnished) {
	var foreign []string
	operation := w.operation(func(at slot) string {
		source := from(at)
		if source == nil {
			return ""
		}
		id := s.ids(*source)(at)
		if source == &s.target && s.shared[at.kind] == "" {
			foreign = append(foreign, id, unknownID)
		}
		return id
	})
	answer, refusal := s.call(intruder, operation)
	if isForOperator(w) {
		require.Equal(s.t, "FORBIDDEN", refusal.Code, operation)
	}
	if len(foreign) == 0 {
		return
	}
	if w.root == graph.Schema().Mutation && !slices.Contains(passOverForeignIDs, w.field.Name) {
		require.NotEmpty(s.t, refusal.Code, "this took another brand's id: %s", operation)
	}
	// Whole answers, since one guarded field turns all around it to null and would hide a leak.
	unknown, _ := s.call(intruder, strings.NewReplacer(foreign...).Replace(operation))
	require.Equal(s.t, unknown, answer, "this tells that an id exists: %s", operation)
}

func (s *siege) asInsider(w writer) {
	if slices.Contains(openToStrangers, w.field.Name) || slices.Contains(needASecondFactor, w.field.Name) {
		return
	}
	insider := s.target.Owner
	if isForOperator(w) {
		insider = s.operator.Owner
	}
	operation := w.operation(func(at slot) string {
		if renew := s.target.renew[at.kind]; renew != nil {
			return renew()
		}
		return s.ids(s.target)(at)
	})
	_, refusal := s.send(insider, operation)
	require.Zero(s.t, refusal, "the walk must be able to make this call: mend its fixtures in seal_fixtures_test.go\n%s", operation)
	if strings.Contains(w.field.Name, "Mail") { // A check that meets another waits for a time that the still clock never reaches.
		s.target.Settle()
	}
}

func (s *siege) tryFiles() {
	for intruder, status := range map[*User]int{s.stranger: http.StatusUnauthorized, s.outsider: http.StatusNotFound, s.rival.Owner: http.StatusNotFound} {
		for _, kind := range []string{"attachment", "upload", "picture", "portrait"} {
			require.Equal(s.t, status, intruder.Fetch("/files/"+s.target.ids[kind]).Status, kind)
			require.Equal(s.t, status, intruder.Fetch("/pictures/"+s.target.ids[kind]).Status, kind)
		}
		uploaded, err := intruder.Upload(s.t.Context(), s.target.BrandID, "a.txt", []byte("a"))
		require.NoError(s.t, err)
		require.Equal(s.t, status, uploaded.Status)
	}
}

// call sends an operation whose answer must hold nothing of the target.
func (s *siege) call(intruder *User, operation string) (string, client.Refusal) {
	answer, refusal := s.send(intruder, operation)
	require.Empty(s.t, s.secretsIn(answer), "%s\n%s", operation, answer)
	require.Contains(s.t, []string{"", "UNAUTHENTICATED", "FORBIDDEN", "NOT_FOUND", "INVALID", "CONFLICT"}, refusal.Code, "%s\n%s", operation, answer)
	require.NotEqual(s.t, "query", refusal.Field, "%s\n%s", operation, answer)
	return answer, refusal
}

func (s *siege) send(caller *User, operation string) (answer string, refusal client.Refusal) {
	if !strings.HasPrefix(operation, "subscription") {
		response := post(caller, operation)
		if refused := response.Refusal(); refused != nil {
			refusal = *refused
		}
		return string(response.Body), refusal
	}
	event, err := caller.Follow(operation).Next(Patience)
	if refused, ok := errors.AsType[*client.Refusal](err); ok {
		return refused.Error(), *refused
	}
	require.NoError(s.t, err)
	return event.Raw, refusal
}

// requireUntouched holds that the sealed rows are as they were, and that no other row names the target.
func (s *siege) requireUntouched(by string) {
	missing := map[string]bool{}
	for _, row := range s.sealed {
		missing[row] = true
	}
	for _, row := range everyRow(s.operator.Installation) {
		if missing[row] {
			delete(missing, row)
			continue
		}
		require.Empty(s.t, s.secretsIn(row), "%s wrote a row that names the target: %s", by, row)
	}
	require.Empty(s.t, missing, "%s changed or removed these rows", by)
}

// secretsIn looks for each secret only in a text that holds one, since a search for each is slow.
func (s *siege) secretsIn(text string) []string {
	if s.redactor.Replace(text) == text {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.secrets), func(secret string) bool { return !strings.Contains(text, secret) })
}

func (s *siege) ids(brand furnished) func(slot) string {
	return func(at slot) string {
		require.NotEmpty(s.t, brand.ids[at.kind], "%s needs a fixture %q: make one in furnish in seal_fixtures_test.go", at.name, at.kind)
		return brand.ids[at.kind]
	}
}

func isForOperator(w writer) bool { return strings.HasSuffix(w.field.Description, "For the operator.") }

// destroys ranks a call by how much it takes away from those after it.
func destroys(w writer) int {
	return slices.IndexFunc([]string{"revokePromotion", "delete", "archive", "remove", "revoke", "signOut"}, func(verb string) bool { return strings.HasPrefix(w.field.Name, verb) })
}
