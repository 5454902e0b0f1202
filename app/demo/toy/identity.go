package toy

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"
	"golang.org/x/oauth2"
)

const tokenLife = 5 * time.Minute

// IdentityProvider speaks OpenID Connect's code flow to one client, and asks nobody for a password.
type IdentityProvider struct {
	Issuer, ClientID, ClientSecret string

	redirects []string
	people    []Person
	key       jose.JSONWebKey
	// grants has a grant for each code that is still unused.
	grants sync.Map
}

type grant struct {
	person           Person
	nonce, challenge string
}

// NewIdentityProvider makes one that sends people back only to these addresses.
func NewIdentityProvider(issuer string, redirects []string, people []Person) (*IdentityProvider, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader) // An RSA key would hold up the start.
	return &IdentityProvider{
		Issuer: issuer, ClientID: "tenure", ClientSecret: rand.Text(),
		redirects: redirects, people: people, key: jose.JSONWebKey{Key: key, Algorithm: string(jose.ES256)},
	}, err
}

// Handler serves the paths below the issuer.
func (p *IdentityProvider) Handler() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /.well-known/openid-configuration", func(w http.ResponseWriter, _ *http.Request) {
		answer(w, http.StatusOK, map[string]any{
			"issuer": p.Issuer, "authorization_endpoint": p.Issuer + "/authorize", "token_endpoint": p.Issuer + "/token", "jwks_uri": p.Issuer + "/keys",
			"id_token_signing_alg_values_supported": []string{p.key.Algorithm},
		})
	})
	routes.HandleFunc("GET /keys", func(w http.ResponseWriter, _ *http.Request) {
		answer(w, http.StatusOK, jose.JSONWebKeySet{Keys: []jose.JSONWebKey{p.key.Public()}})
	})
	routes.HandleFunc("/authorize", p.authorize)
	routes.HandleFunc("POST /token", p.redeem)
	return guard(routes)
}

// authorize shows the people, and sends the browser back once one is picked.
func (p *IdentityProvider) authorize(w http.ResponseWriter, r *http.Request) {
	asked := r.URL.Query()
	if !slices.Contains(p.redirects, asked.Get("redirect_uri")) {
		http.Error(w, "This toy signs people in only to the sample company. Start again at the address that the demo printed.", http.StatusBadRequest)
		return
	}
	person, picked := find(p.people, r.PostFormValue("person"))
	if !picked {
		show(w, http.StatusOK, "identity.html", p.people)
		return
	}
	code := rand.Text()
	p.grants.Store(code, grant{person, asked.Get("nonce"), asked.Get("code_challenge")})
	http.Redirect(w, r, asked.Get("redirect_uri")+"?"+url.Values{"code": {code}, "state": {asked.Get("state")}}.Encode(), http.StatusSeeOther)
}

func (p *IdentityProvider) redeem(w http.ResponseWriter, r *http.Request) {
	if id, secret, _ := r.BasicAuth(); id != p.ClientID || secret != p.ClientSecret {
		answer(w, http.StatusUnauthorized, map[string]string{"error": "invalid_client"})
		return
	}
	stored, _ := p.grants.LoadAndDelete(r.PostFormValue("code"))
	granted, known := stored.(grant)
	if !known || granted.challenge != oauth2.S256ChallengeFromVerifier(r.PostFormValue("code_verifier")) {
		answer(w, http.StatusBadRequest, map[string]string{"error": "invalid_grant"})
		return
	}
	token, err := p.sign(granted)
	if err != nil {
		answer(w, http.StatusInternalServerError, map[string]string{"error": "server_error"})
		return
	}
	answer(w, http.StatusOK, map[string]string{"id_token": token, "access_token": rand.Text(), "token_type": "Bearer"})
}

func (p *IdentityProvider) sign(granted grant) (string, error) {
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.ES256, Key: p.key}, nil)
	if err != nil {
		return "", err
	}
	person, now := granted.person, time.Now()
	return jwt.Signed(signer).Claims(map[string]any{
		"iss": p.Issuer, "aud": p.ClientID, "nonce": granted.nonce, "iat": now.Unix(), "exp": now.Add(tokenLife).Unix(),
		"sub": person.ID, "name": person.Name, "email": person.Email, "email_verified": true, "groups": person.Groups,
	}).Serialize()
}

func answer(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // A caller who has left needs no answer.
}
