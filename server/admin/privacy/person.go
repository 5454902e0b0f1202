package privacy

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/ent/account"
	"tenure/ent/invitation"
	"tenure/ent/mailserver"
	"tenure/ent/predicate"
	"tenure/server/admin/privacy/trace"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
)

const (
	sealPurpose  = "privacy request"
	maxNames     = 10
	maxAddresses = 20
	shortestName = 3
)

// Person is whom a request is about.
type Person struct {
	Email     string   `json:"email"`
	Names     []string `json:"names"`
	Addresses []string `json:"addresses"`
}

func (p Person) allAddresses() []string { return append([]string{p.Email}, p.Addresses...) }

func (p Person) terms() []string { return trace.Terms(p.allAddresses(), p.Names) }

func (p Person) accounts(ctx context.Context, conn db.Conn) ([]*ent.Account, error) {
	return conn.Account.Query().Where(account.EmailIn(p.allAddresses()...)).Order(account.ByID()).All(ctx)
}

// identify checks what was typed, and adds the name of the person's account or invitation. It leaves out
// one of a single word, which may be any word, and one that a colleague has too.
func identify(ctx context.Context, conn db.Conn, typed Person) (Person, error) {
	var form input.Form
	form.Email("email", &typed.Email)
	form.Lines("names", &typed.Names, maxNames, brand.NameLimit)
	if form.Emails("addresses", &typed.Addresses, maxAddresses); form.Err() != nil {
		return typed, form.Err()
	}
	if len(trace.Terms([]string{typed.Email}, nil)) == 0 {
		return typed, fault.Invalid("email", "Enter a mail address, such as kim@example.org.")
	}
	others, err := conn.Account.Query().Where(account.Or(account.EmailIsNil(), account.EmailNotIn(typed.allAddresses()...))).Select(account.FieldName).Strings(ctx)
	if err != nil {
		return typed, err
	}
	namesake := func(name string) int { return slices.IndexFunc(others, trace.New(trace.Terms(nil, []string{name})).In) }
	for _, name := range typed.Names {
		if terms := trace.Terms(nil, []string{name}); len(terms) == 0 || len(terms[0]) < shortestName {
			return typed, fault.Invalid("names", "“%s” is too short to stand for one person. Enter the full name.", name)
		}
		if at := namesake(name); at >= 0 {
			return typed, fault.Invalid("names", "“%s” would also match your colleague %s. Enter a fuller name, or leave it out.", name, others[at])
		}
	}
	known, err := knownNames(ctx, conn, typed)
	for _, name := range known {
		if strings.Contains(name, " ") && namesake(name) < 0 && !trace.New(typed.terms()).In(name) {
			typed.Names = append(typed.Names, name)
		}
	}
	return typed, err
}

func knownNames(ctx context.Context, conn db.Conn, person Person) ([]string, error) {
	accounts, err := person.accounts(ctx, conn)
	if err != nil {
		return nil, err
	}
	invited, err := conn.Invitation.Query().Where(invitation.EmailIn(person.allAddresses()...)).Select(invitation.FieldName).Strings(ctx)
	return append(db.Map(accounts, func(own *ent.Account) string { return own.Name }), invited...), err
}

// obstacle refuses an erasure that would leave the installation or a brand unable to go on.
func obstacle(ctx context.Context, conn db.Conn, who *actor.Actor, person Person) error {
	accounts, err := person.accounts(ctx, conn)
	if err != nil {
		return err
	}
	ids := db.Map(accounts, func(own *ent.Account) string { return own.ID })
	if slices.Contains(ids, who.ID) {
		return fault.Conflict("You cannot erase yourself.")
	}
	leavers, err := auth.Actors(ctx, conn, ids...)
	if err != nil {
		return err
	}
	for _, leaver := range leavers {
		for _, brandID := range leaver.BrandIDs() {
			if heirs, err := heirsIn(ctx, conn, brandID, ids); err != nil {
				return err
			} else if len(heirs) > 0 {
				continue
			}
			left, err := conn.Brand.Get(ctx, brandID)
			if err != nil {
				return err
			}
			return fault.Conflict("This person is the only administrator of %s. Someone else has to become one first.", left.Name)
		}
	}
	sender, err := db.OrNil(conn.MailServer.Query().Where(mailserver.Or(db.Map(person.allAddresses(), func(address string) predicate.MailServer {
		return mailserver.Or(mailserver.FromAddressEqualFold(address), mailserver.UsernameEqualFold(address))
	})...)).First(ctx))
	if sender == nil {
		return err
	}
	sending, err := conn.Brand.Get(ctx, sender.BrandID)
	if err != nil {
		return err
	}
	return fault.Conflict("%s sends its mail through this person's address. Change its mail server first.", sending.Name)
}

// heirsIn lists a brand's administrators, but for those who leave.
func heirsIn(ctx context.Context, conn db.Conn, brandID string, leaverIDs []string) ([]string, error) {
	administrators, err := brand.Holders(ctx, conn, brandID, actor.AllRights...)
	return slices.DeleteFunc(administrators, func(id string) bool { return slices.Contains(leaverIDs, id) }), err
}

func (o Office) seal(person Person) []byte {
	encoded, _ := json.Marshal(person) // It holds only texts.
	return o.Box.Seal(sealPurpose, string(encoded))
}

func (o Office) personOf(request *ent.PrivacyRequest) (person Person, err error) {
	plain, err := o.Box.Open(sealPurpose, request.SealedSubject)
	if err == nil {
		err = json.Unmarshal([]byte(plain), &person)
	}
	return person, err
}
