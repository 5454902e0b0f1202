package demo

import (
	"context"

	entarticle "tenure/ent/article"
	entinstruction "tenure/ent/instruction"
	"tenure/server/growth/lesson"
	"tenure/server/guard/instruction"
	"tenure/server/work/knowledge"
)

var articles = []knowledge.Input{
	{Content: knowledge.Content{Title: "Wholesale prices", Body: "## Per kilo, before VAT\n\n| Coffee | Price |\n|---|--:|\n| House blend | 24.50 |\n| Sidama | 31.00 |\n| Decaf | 27.00 |\n\n" +
		"## Discounts\n\nFrom 20 kg a month we give 5%, and from 50 kg 10%. Anything beyond that is Maya's decision."}},
	{Content: knowledge.Content{Title: "Damaged and late parcels", Body: "## Damaged\n\nWe refund or replace a torn bag without asking for it back. A photo is welcome, but not needed.\n\n" +
		"## Late\n\nAfter five working days we ask the carrier to trace the parcel. After eight we send a fresh one."}},
	{Content: knowledge.Content{Title: "Roasting days", Body: "We roast on Mondays and Thursdays, and ship on the day after."}, Kind: new(entarticle.KindFact)},
	{Content: knowledge.Content{Title: "Free delivery", Body: "Wholesale orders of 6 kg or more are delivered free of charge."}, Kind: new(entarticle.KindFact)},
}

// writeDown gives the company its knowledge and its instructions.
func (c company) writeDown(ctx context.Context) error {
	for _, in := range articles {
		in.BrandID = c.brandID
		if _, err := knowledge.Save(ctx, c.tx, c.owner, in); err != nil {
			return err
		}
	}
	charter := instruction.Content{
		Text:   "We roast in small batches, for cafés, offices and subscribers along the coast.",
		Vision: "Every customer feels that they buy from a neighbour.", HardNos: []string{"Promise a delivery date that the shop does not show."},
	}
	revised := charter
	revised.HardNos = append([]string{"Speak badly of another roaster."}, charter.HardNos...)
	for _, in := range []instruction.Input{
		{Layer: entinstruction.LayerCharter, Content: charter},
		{Layer: entinstruction.LayerCharter, Content: revised},
		{Layer: entinstruction.LayerTeam, Content: instruction.Content{
			Title: "Writing to customers", Text: "Write short sentences, and end with what happens next.", ForbiddenPhrases: []string{"best price guarantee"},
		}},
		{Layer: entinstruction.LayerMember, Content: instruction.Content{
			MemberIDs: []string{c.members["Lisa"]}, Personality: "Exact and friendly. Leads with the figure that matters.", Text: "Show how you arrived at every total.",
		}},
	} {
		in.BrandID, in.Enabled = &c.brandID, true
		if _, err := instruction.Save(ctx, c.tx, c.owner, in); err != nil {
			return err
		}
	}
	_, err := lesson.Teach(ctx, c.tx, c.owner, c.members["Lisa"], lesson.Input{Text: "Name the month that a figure belongs to.", AppliesTo: new("Sales reports")})
	return err
}
