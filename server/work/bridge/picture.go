package bridge

import (
	"cmp"
	"context"
	"crypto/subtle"

	"tenure/ent"
	"tenure/ent/account"
	entbridge "tenure/ent/bridge"
	entfile "tenure/ent/file"
	"tenure/server/base/db"
	"tenure/server/base/fault"
)

// pictureURL is where the chat, which cannot sign in, fetches a member's picture. It is empty without one, and
// where nothing says that the chat can reach Tenure.
func (x Exchange) pictureURL(app *ent.Bridge, author *ent.Account) string {
	if author.PictureID == nil || app.Listens && x.PublicURL == "" {
		return ""
	}
	return x.Endpoint(app) + "/pictures/" + *author.PictureID + "/" + x.pictureProof(app.ID, *author.PictureID)
}

func (x Exchange) pictureProof(appID, pictureID string) string {
	return x.Box.Token("chat picture " + appID + " " + pictureID)
}

// Picture reads the picture at an address that a reply has carried, while its app is on and a member still has it.
func (x Exchange) Picture(ctx context.Context, appID, pictureID, proof string) (*ent.File, error) {
	if subtle.ConstantTimeCompare([]byte(proof), []byte(x.pictureProof(appID, pictureID))) != 1 {
		return nil, fault.NotFound()
	}
	conn := x.DB.Read()
	app, err := db.Found(conn.Bridge.Query().Where(entbridge.ID(appID), entbridge.Enabled(true)).Only(ctx))
	if err != nil {
		return nil, err
	}
	if isWorn, err := conn.Account.Query().Where(account.PictureID(pictureID), account.IsAi(true)).Exist(ctx); !isWorn {
		return nil, cmp.Or(err, fault.NotFound())
	}
	return db.Found(conn.File.Query().Where(entfile.ID(pictureID), entfile.BrandID(app.BrandID)).Only(ctx))
}
