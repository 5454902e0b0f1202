package ticket

import (
	"context"
	"strings"

	entsql "entgo.io/ent/dialect/sql"

	entletter "tenure/ent/letter"
	"tenure/ent/predicate"
	enttask "tenure/ent/task"
	entticket "tenure/ent/ticket"
	"tenure/server/base/db"
)

var searched = []db.Texts{
	{Table: entticket.Table, Key: entticket.FieldID, Columns: []string{entticket.FieldAddress}},
	{Table: enttask.Table, Key: enttask.FieldID, Columns: []string{enttask.FieldTitle, enttask.FieldCustomerName}},
	{Table: entletter.Table, Key: entletter.FieldTaskID, Columns: []string{entletter.FieldText}},
}

// mentioning matches the tickets with each word in their number, subject, customer or mail. After # it is only a number.
func mentioning(ctx context.Context, conn db.Conn, brandID string, words []string) (all []predicate.Ticket, err error) {
	var texts []string
	for _, word := range words {
		if number, isNumber := numberIn(word); isNumber && strings.Contains(word, "#") {
			all = append(all, numbered(brandID, number))
		} else {
			texts = append(texts, word)
		}
	}
	mentions, err := db.Search{Table: entticket.Table, BrandID: brandID, In: searched}.Conditions(ctx, conn, texts)
	for i, mention := range mentions {
		if number, isNumber := numberIn(texts[i]); isNumber {
			mention = entticket.Or(mention, numbered(brandID, number))
		}
		all = append(all, mention)
	}
	return all, err
}

// numbered compares the key with one value, which an index can serve beside an OR.
func numbered(brandID string, number int) predicate.Ticket {
	return func(s *entsql.Selector) {
		s.Where(entsql.P(func(b *entsql.Builder) {
			b.WriteString("tickets.id = (SELECT id FROM tasks WHERE brand_id = ").Arg(brandID).WriteString(" AND ticket_number = ").Arg(number).WriteString(")")
		}))
	}
}
