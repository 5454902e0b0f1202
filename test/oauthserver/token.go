package oauthserver

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
)

const shortestVerifier = 43

func (s *Server) token(w http.ResponseWriter, r *http.Request) string {
	id, secret, inHeader := r.BasicAuth()
	if !inHeader {
		id, secret = r.PostFormValue("client_id"), r.PostFormValue("client_secret")
	} else if r.PostFormValue("client_secret") != "" {
		return "invalid_request"
	}
	if app, known := s.clients[id]; !known || app.secret != secret {
		return "invalid_client"
	}

	granted := grant{client: id, resource: r.PostFormValue("resource")}
	var count *int
	switch r.PostFormValue("grant_type") {
	case "authorization_code":
		granted, count = spend(s.codes, r.PostFormValue("code")), &s.counts.Exchanges
		if granted.redirect != r.PostFormValue("redirect_uri") || !proves(r.PostFormValue("code_verifier"), granted.challenge) {
			return "invalid_grant"
		}
	case "refresh_token":
		granted, count = spend(s.refresh, r.PostFormValue("refresh_token")), &s.counts.Renewals
	case "client_credentials":
		if count = &s.counts.ClientCredentials; secret == "" {
			return "unauthorized_client"
		}
	default:
		return "unsupported_grant_type"
	}
	if granted.client != id {
		return "invalid_grant"
	}
	if granted.resource != r.PostFormValue("resource") {
		return "invalid_target"
	}
	*count++
	answer(w, http.StatusOK, s.issue(granted))
	return ""
}

// issue adds a refresh token only where a person has consented.
func (s *Server) issue(granted grant) map[string]any {
	access := "access-" + rand.Text()
	s.access[access] = granted
	tokens := map[string]any{"access_token": access, "token_type": "Bearer", "expires_in": Lifetime.Seconds()}
	if granted.redirect != "" {
		refresh := "refresh-" + rand.Text()
		s.refresh[refresh], tokens["refresh_token"] = granted, refresh
	}
	return tokens
}

// spend uses up a code or a refresh token, even if the rest of the request is wrong.
func spend(grants map[string]grant, key string) grant {
	defer delete(grants, key)
	return grants[key]
}

func proves(verifier, challenge string) bool {
	sum := sha256.Sum256([]byte(verifier))
	return len(verifier) >= shortestVerifier && base64.RawURLEncoding.EncodeToString(sum[:]) == challenge
}
