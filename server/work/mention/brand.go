package mention

import (
	"context"
	"strings"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/org/brand"
)

// Limit is how many colleagues one text can mention.
const Limit = 50

// Among is Find among the people and the members who serve a brand.
func Among(ctx context.Context, conn db.Conn, brandID, markdown string) ([]string, []Ambiguity, error) {
	if !strings.Contains(markdown, "@") {
		return nil, nil, nil
	}
	accounts, err := conn.Account.Query().Where(brand.Serving(brandID)).All(ctx)
	ids, unclear := Find(markdown, db.Map(accounts, func(row *ent.Account) Candidate { return Candidate{ID: row.ID, Name: row.Name, IsAI: row.IsAi} }))
	return ids, unclear, err
}

// Require is Among for a person's text, which is refused if a mention could reach the wrong one.
func Require(ctx context.Context, conn db.Conn, brandID, field, markdown string) ([]string, error) {
	ids, unclear, err := Among(ctx, conn, brandID, markdown)
	switch {
	case len(unclear) > 0:
		return nil, fault.Invalid(field, "“%s” could mean %s. Write the full name.", unclear[0].Written, strings.Join(unclear[0].Names, ", "))
	case len(ids) > Limit:
		return nil, fault.Invalid(field, "Mention at most %d colleagues at once.", Limit)
	}
	return ids, err
}
