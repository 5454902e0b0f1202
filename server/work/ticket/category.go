package ticket

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/oklog/ulid/v2"

	"tenure/ent"
	entcategory "tenure/ent/category"
	entticket "tenure/ent/ticket"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/phrase"
	"tenure/server/guard/instruction/ban"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
)

const (
	maxCategories = 50
	maxClues      = 50
	clueLimit     = 100
	maxPool       = 100
	generalKey    = "general"
)

var generalName = phrase.New("General requests")

// IsGeneral reports whether a category takes the tickets that fit no other.
func IsGeneral(category *ent.Category) bool { return category.ID == category.BrandID }

func categoryName(category *ent.Category) string { return category.Name }

// names are those by which a member's responsibilities may list a category.
func names(category *ent.Category) []string {
	if IsGeneral(category) {
		return []string{category.Name, generalName.In(lang.English), generalName.In(lang.German)}
	}
	return []string{category.Name}
}

func isNamed(category *ent.Category, text string) bool {
	return IsGeneral(category) && strings.EqualFold(text, generalKey) ||
		slices.ContainsFunc(names(category), func(name string) bool { return strings.EqualFold(name, text) })
}

// Categories reads a brand's categories, oldest first. The general one leads, and needs no row.
func Categories(ctx context.Context, conn db.Conn, brandID string) ([]*ent.Category, error) {
	rows, err := conn.Category.Query().Where(entcategory.BrandID(brandID)).Order(entcategory.ByID()).All(ctx)
	if err != nil || slices.ContainsFunc(rows, IsGeneral) {
		return rows, err
	}
	home, err := conn.Brand.Get(ctx, brandID)
	if err != nil {
		return nil, err
	}
	return slices.Insert(rows, 0, &ent.Category{ID: brandID, BrandID: brandID, Name: generalName.In(home.Language)}), nil
}

// Among picks a category by its id, or else the general one.
func Among(categories []*ent.Category, id string) *ent.Category {
	if at := slices.IndexFunc(categories, func(category *ent.Category) bool { return category.ID == id }); at >= 0 {
		return categories[at]
	}
	return categories[slices.IndexFunc(categories, IsGeneral)]
}

// CategoryOf reads a ticket's category.
func CategoryOf(ctx context.Context, conn db.Conn, row *ent.Ticket) (*ent.Category, error) {
	categories, err := Categories(ctx, conn, row.BrandID)
	if err != nil {
		return nil, err
	}
	return Among(categories, row.CategoryID), nil
}

func chosenCategory(ctx context.Context, conn db.Conn, brandID string, id *string) (*ent.Category, error) {
	if id == nil {
		return nil, nil
	}
	categories, err := Categories(ctx, conn, brandID)
	if err != nil || Among(categories, *id).ID != *id {
		return nil, cmp.Or(err, fault.Invalid("categoryId", "Choose a category of this brand."))
	}
	return Among(categories, *id), nil
}

// categorise goes by the address written to, then by the subject, then by the text.
func categorise(categories []*ent.Category, row *ent.Letter) *ent.Category {
	addressed := func(clues []string) bool {
		return slices.ContainsFunc(clues, func(clue string) bool {
			return slices.Contains(row.Recipients, strings.ToLower(clue)) || strings.EqualFold(clue, row.Relay)
		})
	}
	found := func(text string) func([]string) bool {
		return func(clues []string) bool { _, has := ban.FirstPhrase(clues, text); return has }
	}
	for _, fits := range []func([]string) bool{addressed, found(row.Subject), found(row.Text)} {
		if at := slices.IndexFunc(categories, func(category *ent.Category) bool { return fits(category.Clues) }); at >= 0 {
			return categories[at]
		}
	}
	return Among(categories, "")
}

// CategoryInput is a category. Without an id it is a new one.
type CategoryInput struct {
	ID             *string
	BrandID, Name  string
	Clues, PoolIDs []string
}

// SaveCategory adds or replaces a category.
func SaveCategory(ctx context.Context, tx *db.Tx, who *actor.Actor, in CategoryInput) (*ent.Category, error) {
	if _, err := brand.Lock(ctx, tx, who, in.BrandID, actor.TeamManage); err != nil {
		return nil, err
	}
	categories, err := Categories(ctx, tx.Conn, in.BrandID)
	if err != nil {
		return nil, err
	}
	former, err := chosenCategory(ctx, tx.Conn, in.BrandID, in.ID)
	if err != nil {
		return nil, err
	}
	id := input.Or(in.ID, ulid.Make().String())
	var form input.Form
	form.Line("name", &in.Name, brand.NameLimit)
	in.Clues = strings.FieldsFunc(strings.Join(in.Clues, ","), func(r rune) bool { return r == ',' || r == ';' || r == '\n' })
	form.Lines("clues", &in.Clues, maxClues, clueLimit)
	switch {
	case slices.ContainsFunc(categories, func(other *ent.Category) bool { return other.ID != id && isNamed(other, in.Name) }):
		form.Check(fault.Invalid("name", "Another category has this name."))
	case former == nil && len(categories) >= maxCategories:
		form.Check(fault.Conflict("A brand has at most %d categories.", maxCategories))
	case len(in.PoolIDs) > maxPool:
		form.Check(fault.Invalid("poolIds", "Keep this to %d entries.", maxPool))
	}
	if form.Err() != nil {
		return nil, form.Err()
	}
	saved := &ent.Category{ID: id, BrandID: in.BrandID, Name: in.Name, Clues: append([]string{}, in.Clues...), PoolIds: []string{}}
	actors, err := auth.Actors(ctx, tx.Conn, slices.Concat(in.PoolIDs, input.Or(former, ent.Category{}).PoolIds)...)
	if err != nil {
		return nil, err
	}
	for _, accountID := range in.PoolIDs {
		if actors[accountID] == nil || !actors[accountID].BelongsTo(in.BrandID) {
			return nil, fault.Invalid("poolIds", "Choose a person or an AI team member of this brand.")
		}
		if !slices.Contains(saved.PoolIds, accountID) {
			saved.PoolIds = append(saved.PoolIds, accountID)
		}
	}
	err = tx.Category.Create().SetID(id).SetCreatedAt(tx.Now).SetBrandID(in.BrandID).SetName(saved.Name).SetClues(saved.Clues).SetPoolIds(saved.PoolIds).
		OnConflictColumns(entcategory.FieldID).UpdateName().UpdateClues().UpdatePoolIds().Exec(ctx)
	if err != nil {
		return nil, err
	}
	return saved, audit.Record(ctx, tx, who, audit.Event{
		BrandID: in.BrandID, Action: "category.saved", SubjectID: id, SubjectName: saved.Name, Before: categoryFields(former, actors), After: categoryFields(saved, actors),
	})
}

func categoryFields(category *ent.Category, actors map[string]*actor.Actor) audit.Fields {
	if category == nil {
		return nil
	}
	pool := db.Map(category.PoolIds, func(id string) string { return input.Or(actors[id], actor.Actor{}).Name })
	return audit.Fields{"name": category.Name, "clues": strings.Join(category.Clues, ", "), "pool": strings.Join(pool, ", ")}
}

// RemoveCategory deletes a category. Its tickets become general ones.
func RemoveCategory(ctx context.Context, tx *db.Tx, who *actor.Actor, id string) error {
	if who.BelongsTo(id) {
		return fault.Conflict("This category takes the tickets that fit no other, so it stays.")
	}
	removed, err := db.Found(tx.Category.Get(ctx, id))
	if err != nil {
		return err
	}
	if _, err := brand.Lock(ctx, tx, who, removed.BrandID, actor.TeamManage); err != nil {
		return err
	}
	if err := tx.Ticket.Update().Where(entticket.BrandID(removed.BrandID), entticket.CategoryID(id)).SetCategoryID(removed.BrandID).Exec(ctx); err != nil {
		return err
	}
	if _, err := tx.Category.Delete().Where(entcategory.ID(id)).Exec(ctx); err != nil {
		return err
	}
	return audit.Record(ctx, tx, who, audit.Event{BrandID: removed.BrandID, Action: "category.removed", SubjectID: id, SubjectName: removed.Name})
}
