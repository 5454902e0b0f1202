package demo

import (
	"context"
	"net"

	entrole "tenure/ent/role"
	"tenure/server/admin/signon"
	"tenure/server/base/db"
	"tenure/server/org/auth"
	"tenure/server/org/sso"
	"tenure/server/org/sso/openid"
)

// returnAddresses are where a sign-on may end: the printed address, and this machine by either of its names.
func returnAddresses(product Product) []string {
	_, port, _ := net.SplitHostPort(product.Address) // It is a listener's.
	origins := []string{product.Origin, "http://localhost:" + port, "http://" + loopback + ":" + port}
	return db.Map(origins, func(origin string) string { return origin + signon.ReturnPath })
}

// offerSignOn sets the toy identity provider up. It links the accounts by their passwords, since a link by
// address alone would end Jonas's password and ask Maya for hers.
func (p past) offerSignOn(ctx context.Context) error {
	roleID, err := p.Door.DB.Read().Role.Query().Where(entrole.Key("sales")).OnlyID(ctx)
	if err != nil {
		return err
	}
	_, err = signon.Service{Door: p.Door}.Save(ctx, p.owner, sso.Input{
		Name: "Toy Identity Provider", Issuer: p.identity.Issuer, ClientID: p.identity.ClientID, ClientSecret: new(p.identity.ClientSecret), Mode: sso.Optional,
		Rules: []*sso.Rule{{Group: salesGroup, BrandID: p.brandID, RoleID: roleID}},
	})
	if err != nil {
		return err
	}
	stayOutside := func(*db.Tx, string) (auth.Session, error) { return auth.Session{}, nil }
	for _, person := range accountHolders {
		known := openid.Person{Issuer: p.identity.Issuer, Subject: person.ID}
		if _, err := p.Door.LinkByPassword(ctx, known, auth.Proof{Email: person.Email, Password: Password}, "demo", stayOutside); err != nil {
			return err
		}
	}
	return nil
}
