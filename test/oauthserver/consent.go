package oauthserver

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
)

// Consent plays a browser on the consent address, and gives the address to which it is sent back.
func Consent(address string) (*url.URL, error) {
	browser := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := browser.Get(address)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusFound {
		return nil, fmt.Errorf("the consent was refused with status %d", response.StatusCode)
	}
	return response.Location()
}

func (s *Server) describe(w http.ResponseWriter, _ *http.Request) string {
	answer(w, http.StatusOK, map[string]any{
		"issuer":                                s.URL,
		"authorization_endpoint":                s.AuthURL,
		"token_endpoint":                        s.TokenURL,
		"registration_endpoint":                 s.URL + "/register",
		"scopes_supported":                      []string{"offline_access"},
		"response_types_supported":              []string{"code"},
		"grant_types_supported":                 []string{"authorization_code", "refresh_token", "client_credentials"},
		"code_challenge_methods_supported":      []string{"S256"},
		"token_endpoint_auth_methods_supported": []string{"none", "client_secret_post", "client_secret_basic"},

		"authorization_response_iss_parameter_supported": true,
	})
	return ""
}

func (s *Server) register(w http.ResponseWriter, r *http.Request) string {
	var wish struct {
		Redirects []string `json:"redirect_uris"`
		Grants    []string `json:"grant_types"`
		Method    string   `json:"token_endpoint_auth_method"`
	}
	if json.NewDecoder(r.Body).Decode(&wish) != nil || len(wish.Redirects) == 0 || !slices.Contains(wish.Grants, "refresh_token") {
		return "invalid_client_metadata"
	}
	id, app := "client-"+rand.Text(), client{redirects: wish.Redirects}
	if wish.Method != "none" {
		app.secret = "secret-" + rand.Text()
	}
	s.clients[id] = app
	s.counts.Registrations++
	answer(w, http.StatusCreated, map[string]any{
		"client_id": id, "client_secret": app.secret, "redirect_uris": app.redirects, "token_endpoint_auth_method": wish.Method,
	})
	return ""
}

func (s *Server) authorize(w http.ResponseWriter, r *http.Request) string {
	query := r.URL.Query()
	granted := grant{query.Get("client_id"), query.Get("redirect_uri"), query.Get("code_challenge"), query.Get("resource")}
	back, err := url.Parse(granted.redirect)
	if err != nil || !slices.Contains(s.clients[granted.client].redirects, granted.redirect) ||
		query.Get("response_type") != "code" || query.Get("state") == "" ||
		query.Get("code_challenge_method") != "S256" || granted.challenge == "" {
		return "invalid_request"
	}
	code := "code-" + rand.Text()
	s.codes[code] = granted
	s.counts.Consents++
	reply := back.Query()
	reply.Set("code", code)
	reply.Set("state", query.Get("state"))
	reply.Set("iss", s.URL)
	back.RawQuery = reply.Encode()
	http.Redirect(w, r, back.String(), http.StatusFound)
	return ""
}
