package openid

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"tenure/server/base/fault"
)

// No refusal quotes the provider, whose answers may hold secrets.
var (
	errUnreachable = fault.Conflict("The identity provider does not answer as it should. Try again later, or tell the operator.")
	errClient      = fault.Conflict("The identity provider refused Tenure's client ID or secret. The operator should check both, and whether the secret has expired.")
	errCode        = fault.Conflict("The identity provider refused this sign-in, which may have expired or been used. Start again.")
	errExpired     = fault.Conflict("The identity provider's answer has expired. Start again. If this stays, the server's clock is wrong.")
	errUnproved    = fault.Conflict("The identity provider's answer is not signed for this sign-in. Start again, or tell the operator.")
)

// Redeem turns the code of a redirect into the person who signed in. The caller has compared the state.
func (c Client) Redeem(ctx context.Context, attempt Attempt, code string, now time.Time) (Person, error) {
	ctx = oidc.ClientContext(ctx, web)
	provider, err := discover(ctx, c.Issuer)
	if err != nil {
		return Person{}, errUnreachable
	}
	granted, err := c.config(provider, attempt).Exchange(ctx, code, oauth2.VerifierOption(attempt.Verifier))
	if err != nil {
		return Person{}, explain(err)
	}
	signed, _ := granted.Extra("id_token").(string)
	token, err := provider.Verifier(&oidc.Config{ClientID: c.ID, Now: func() time.Time { return now }}).Verify(ctx, signed)
	if _, expired := errors.AsType[*oidc.TokenExpiredError](err); expired {
		return Person{}, errExpired
	}
	var said claims
	if err != nil || token.Claims(&said) != nil || token.Nonce != attempt.Nonce || !isSubject(token.Subject) {
		return Person{}, errUnproved
	}
	if party := said.text("azp"); party != c.ID && (party != "" || len(token.Audience) > 1) {
		return Person{}, errUnproved
	}

	// Some providers keep their tokens small, and tell the rest only when asked.
	if (said.text("email") == "" || said.find(c.GroupsClaim) == nil) && provider.UserInfoEndpoint() != "" {
		info, err := provider.UserInfo(ctx, oauth2.StaticTokenSource(granted))
		var more claims
		if err != nil || info.Claims(&more) != nil {
			return Person{}, errUnreachable // To go on would read as the loss of every group.
		}
		if info.Subject != token.Subject {
			return Person{}, errUnproved
		}
		said.complete(more)
	}
	return said.person(c, token.Subject), nil
}

func explain(err error) error {
	answer, answered := errors.AsType[*oauth2.RetrieveError](err)
	switch {
	case !answered || answer.Response.StatusCode >= http.StatusInternalServerError:
		return errUnreachable
	case answer.ErrorCode == "invalid_client" || answer.ErrorCode == "unauthorized_client" || answer.Response.StatusCode == http.StatusUnauthorized:
		return errClient
	}
	return errCode
}
