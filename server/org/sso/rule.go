package sso

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"tenure/ent"
	entbrand "tenure/ent/brand"
	"tenure/ent/role"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/sso/openid"
)

const (
	maxRules   = 200
	groupLimit = 300
)

var guid = regexp.MustCompile(`^(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)

// Rule gives a role to a group, or with a leading @ to every verified address of a domain.
type Rule struct {
	Group   string `json:"group"`
	BrandID string `json:"brandId"`
	RoleID  string `json:"roleId"`
}

// IsForDomain reports whether the rule names a domain.
func (r *Rule) IsForDomain() bool { return strings.HasPrefix(r.Group, "@") }

// matches minds the case of a group's name, since someone may be able to make "Admins" beside "admins".
func (r *Rule) matches(person openid.Person) bool {
	switch {
	case r.IsForDomain():
		return person.EmailVerified && strings.HasSuffix(person.Email, r.Group)
	case guid.MatchString(r.Group):
		return slices.ContainsFunc(person.Groups, func(group string) bool { return strings.EqualFold(group, r.Group) })
	}
	return slices.Contains(person.Groups, r.Group)
}

// Place is a rule with its brand and role.
type Place struct {
	*Rule
	Brand *ent.Brand
	Role  *ent.Role
}

// BrandName is the name of the place's brand.
func (p *Place) BrandName() string { return p.Brand.Name }

// Places reads what rules give, and leaves out those whose role is gone or is another brand's.
func Places(ctx context.Context, conn db.Conn, rules []*Rule) ([]*Place, error) {
	brands, err := conn.Brand.Query().Where(entbrand.IDIn(db.Map(rules, func(rule *Rule) string { return rule.BrandID })...)).All(ctx)
	if err != nil {
		return nil, err
	}
	roles, err := conn.Role.Query().Where(role.IDIn(db.Map(rules, func(rule *Rule) string { return rule.RoleID })...)).All(ctx)
	brandsByID := db.Index(brands, func(row *ent.Brand) string { return row.ID })
	rolesByID := db.Index(roles, func(row *ent.Role) string { return row.ID })
	var places []*Place
	for _, rule := range rules {
		place := &Place{rule, brandsByID[rule.BrandID], rolesByID[rule.RoleID]}
		if place.Brand != nil && place.Role != nil && input.Or(place.Role.BrandID, rule.BrandID) == rule.BrandID {
			places = append(places, place)
		}
	}
	return places, err
}

// PlacesOf reads a person's place in each brand: by the first rule for one of their groups, else by
// the first for their domain.
func (p *Provider) PlacesOf(ctx context.Context, conn db.Conn, person openid.Person) ([]*Place, error) {
	matching, err := Places(ctx, conn, slices.DeleteFunc(slices.Clone(p.Rules), func(rule *Rule) bool { return !rule.matches(person) }))
	var places []*Place
	for _, forDomain := range []bool{false, true} {
		for _, place := range matching {
			if place.IsForDomain() == forDomain && !slices.ContainsFunc(places, func(taken *Place) bool { return taken.BrandID == place.BrandID }) {
				places = append(places, place)
			}
		}
	}
	return places, err
}

// NamesGroups reports whether any rule depends on groups.
func (p *Provider) NamesGroups() bool {
	return slices.ContainsFunc(p.Rules, func(rule *Rule) bool { return !rule.IsForDomain() })
}

// RuledBrands lists the brands that have rules, in the order in which to lock them.
func (p *Provider) RuledBrands() []string {
	ids := db.Map(p.Rules, func(rule *Rule) string { return rule.BrandID })
	slices.Sort(ids)
	return slices.Compact(ids)
}

func cleanRules(rules []*Rule) error {
	if len(rules) > maxRules {
		return fault.Invalid("rules", "Keep this to %d entries.", maxRules)
	}
	var form input.Form
	for i, rule := range rules {
		form.Line("rules", &rule.Group, groupLimit)
		if strings.HasPrefix(rule.Group, "*@") {
			rule.Group = rule.Group[1:]
		}
		if rule.IsForDomain() || guid.MatchString(rule.Group) {
			rule.Group = strings.ToLower(rule.Group)
		}
		if _, isAddress := input.Email("anyone" + rule.Group); rule.IsForDomain() && !isAddress {
			form.Check(fault.Invalid("rules", "“%s” is not a domain, such as @example.org.", input.Clip(rule.Group, 100)))
		}
		if slices.ContainsFunc(rules[:i], func(earlier *Rule) bool { return earlier.Group == rule.Group && earlier.BrandID == rule.BrandID }) {
			form.Check(fault.Invalid("rules", "“%s” has two rules in one brand. Keep one.", input.Clip(rule.Group, 100)))
		}
	}
	return form.Err()
}
