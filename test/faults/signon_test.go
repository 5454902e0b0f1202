package faults_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"tenure/test/client"
	"tenure/test/oidcserver"
)

// origin is the load balancer's address as a browser states it. Nothing connects to it.
const origin = "http://tenure.test"

func (co *company) addIdentityProvider() {
	co.owner.do(`mutation($in: IdentityProviderInput!) { saveIdentityProvider(input: $in) { issuer } }`, client.Vars{"in": client.Vars{
		"name": "Acme ID", "issuer": co.r.outside.identity.Issuer, "clientId": oidcserver.ClientID, "clientSecret": oidcserver.ClientSecret, "mode": "OPTIONAL",
		"rules": []client.Vars{{"group": "staff", "brandId": co.acme.id, "roleId": co.roleID(co.acme, "sales")}},
	}})
}

// signOn has a new colleague sign in for the first time, in two browsers at once.
func signOn(e *errand) {
	address := strings.ToLower(e.tag) + "@acme.test"
	login := oidcserver.Login{Claims: oidcserver.Claims{"sub": e.tag, "name": "Sam Seller", "email": address, "email_verified": true, "groups": []string{"staff"}}}
	accounts := func() (ids []string) {
		for _, id := range e.owner.do(`query($a: String) { accounts(search: $a) { nodes { id } } }`, client.Vars{"a": address}).Get("nodes.#.id").Array() {
			ids = append(ids, id.String())
		}
		return ids
	}
	if e.r.outside.storyTraps.spring(identityForged) != "" {
		e.signIn(oidcserver.Login{Claims: login.Claims, ForeignKey: true})
		if len(accounts()) > 0 {
			e.r.log.broken(noEffectWithoutPermission, "%s: a forged answer has made an account", e)
		}
	}
	var browsers [2]person
	var hasEnded [2]bool
	var signing sync.WaitGroup
	for i := range browsers {
		signing.Go(func() { hasEnded[i] = stage(func() { browsers[i] = e.signIn(login) }) })
	}
	if signing.Wait(); hasEnded != [2]bool{true, true} {
		e.r.abort(nothingLost, "%s: a browser did not get in", e)
	}
	e.checks = append(e.checks, func() {
		ids := accounts()
		e.expect("its accounts", len(ids), 1)
		for _, browser := range browsers {
			if id := browser.viewer(); len(ids) == 0 || id != ids[0] {
				e.r.log.broken(nothingLost, "%s: a browser is signed in as %q, and the accounts are %q", e, id, ids)
			} else if brands := browser.do(`{ brands { id } }`, nil).Get("#.id").Raw; brands != `["`+e.brand.id+`"]` {
				e.r.log.broken(brandsAreSealed, "%s: its rule names one brand, and the account has %s", e, brands)
			}
		}
	})
}

// signIn starts again after each failure, until the browser has a session or a forged answer is refused.
func (e *errand) signIn(login oidcserver.Login) (visitor person) {
	e.r.poll(2*pollEvery, nothingStuck, func() string {
		visitor = person{e.r, client.New(""), e.owner.lostAnswers, e.r.cluster.anyServer}
		visitor.browser.Header.Set("Origin", origin)
		visitor.browser.Header.Set("Sec-Fetch-Site", "same-origin")
		err := e.visitProvider(visitor, login)
		refusal, isRefused := errors.AsType[*client.Refusal](err)
		switch {
		case err == nil && login.ForeignKey:
			e.r.abort(noEffectWithoutPermission, "%s: a forged answer was taken", e)
		case err == nil && visitor.viewer() == "":
			e.r.abort(nothingLost, "%s: its sign-in was confirmed, and has no session", e)
		case err == nil:
			return ""
		case !isRefused:
			e.r.log.saw("sign-ins that got no answer")
		case refusal.Message == "" || visitor.viewer() != "":
			e.r.abort(goodConduct, "%s: a refused sign-in has a session, or no reason: %v", e, err)
		case login.ForeignKey && strings.Contains(refusal.Message, "not signed for this sign-in"):
			return ""
		case !isPassing(err) && !strings.Contains(refusal.Message, "was made just now"):
			e.r.abort(goodConduct, "%s was refused: %v", e, err)
		default:
			e.r.log.saw("sign-ins that were refused with " + refusal.Code)
		}
		return fmt.Sprintf("%s is not signed in: %v", e, err)
	})
	return visitor
}

func (e *errand) visitProvider(visitor person, login oidcserver.Login) error {
	address, err := visitor.try(`mutation { startSignOn }`, nil)
	if err != nil {
		return err
	}
	state, code, err := e.r.outside.identity.Authorize(address.String(), login)
	if err != nil {
		e.r.abort(goodConduct, "%s: the identity provider refuses %s: %v", e, address, err)
	}
	_, err = visitor.try(`mutation($s: String!, $c: String!) { finishSignOn(state: $s, code: $c) { email } }`, client.Vars{"s": state, "c": code})
	return err
}

// viewer is the id of whoever is signed in, or empty.
func (p person) viewer() (id string) {
	p.r.await(nothingStuck, func() string {
		answer, err := p.try(`{ viewer { id } }`, nil)
		if refusal, _ := errors.AsType[*client.Refusal](err); err != nil && (refusal == nil || refusal.Code != "UNAUTHENTICATED") {
			return "nobody says who is signed in: " + err.Error()
		}
		id = answer.Get("id").String()
		return ""
	})
	return id
}
