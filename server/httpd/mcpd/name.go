package mcpd

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"tenure/ent"
	"tenure/server/agent/tool"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/org/brand"
)

const quotedNameLimit = 100

// named finds what someone means: by its id, else by its whole name, else by one word of that.
func named[T any](all []T, typed string, label func(T) (id, name string)) []T {
	wanted := fold(strings.TrimPrefix(input.OneLine(typed), "@"))
	for _, fits := range []func(id, name string) bool{
		func(id, name string) bool { return fold(id) == wanted || fold(name) == wanted },
		func(_, name string) bool { return slices.Contains(strings.Fields(fold(name)), wanted) },
	} {
		if found := slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !fits(label(one)) }); len(found) > 0 {
			return found
		}
	}
	return nil
}

// fold evens out letter case and accents.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(cases.Fold().String(name)))
}

// brands reads the brand that the caller names, or else all of theirs, and keeps those in which they may act.
func (v visit) brands(ctx context.Context, conn db.Conn, typed string, may func(brandID string) error) ([]*ent.Brand, error) {
	all, err := brand.List(ctx, conn, v.who)
	if err != nil {
		return nil, err
	}
	meant := all
	if input.OneLine(typed) != "" {
		meant = named(all, typed, func(one *ent.Brand) (string, string) { return one.ID, one.Name })
		if len(meant) != 1 && len(all) > 0 {
			return nil, tool.Mistaken("%q does not name one of your brands. Choose from: %s.", input.Clip(typed, quotedNameLimit), brandNames(all))
		}
	}
	var allowed []*ent.Brand
	var refusal error
	for _, one := range meant {
		if refusal = may(one.ID); refusal == nil {
			allowed = append(allowed, one)
		}
	}
	if len(allowed) == 0 {
		return nil, cmp.Or(refusal, tool.Mistaken("This account belongs to no brand. An administrator can invite it to one."))
	}
	return allowed, nil
}

func brandNames(brands []*ent.Brand) string {
	return strings.Join(db.Map(brands, func(one *ent.Brand) string { return one.Name + " (" + one.ID + ")" }), ", ")
}
