package demo

import (
	"context"

	"tenure/ent"
	entoperation "tenure/ent/operation"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/guard/permit"
	"tenure/server/wire/smtp"
	"tenure/server/work/integration"
	"tenure/server/work/mail"
	"tenure/server/work/web"
)

// connect gives the company its mail server, its shop and its web search. Deleting an order stays
// unclassified, so that there is something to classify.
func connect(ctx context.Context, product Product, owner *actor.Actor, around *world) error {
	brandID := owner.BrandIDs()[0]
	system, err := product.Board.ConnectOpenAPI(ctx, owner, integration.OpenAPIInput{
		Common:   integration.Common{BrandID: brandID, Name: "Shop", Modules: []integration.Module{"SALES_CHANNELS"}},
		Document: &shopDocument, BaseURL: new(around.origin + shopPath), BearerToken: new(shopToken),
	})
	if err != nil {
		return err
	}
	_, err = db.Write(ctx, product.Door.DB, func(tx *db.Tx) (*ent.MailServer, error) {
		byEmail := []string{"email"}
		for name, class := range map[string]integration.Class{
			"listOrders":  {CustomerFields: byEmail},
			"getOrder":    {CustomerFields: byEmail},
			"getStock":    {Impersonal: new(true)},
			"refundOrder": {CustomerFields: byEmail, Effect: new(permit.Money), AmountArgument: new("amountCents"), AmountInCents: new(true)},
		} {
			id, err := tx.Operation.Query().Where(entoperation.IntegrationID(system.ID), entoperation.Name(name)).OnlyID(ctx)
			if err != nil {
				return nil, err
			}
			if _, err := integration.Classify(ctx, tx, owner, id, class); err != nil {
				return nil, err
			}
		}
		if err := product.Browser.UpdateSettings(ctx, tx, owner, web.SettingsInput{SearxngURL: new(product.Site.origin())}); err != nil {
			return nil, err
		}
		return product.Post.SaveServer(ctx, tx, owner, mail.ServerInput{
			BrandID: brandID, Host: loopback, Port: around.mailPort, Security: new(mail.Security(smtp.None)), FromAddress: deskAddress,
		}, product.Origin)
	})
	return err
}
