package teams

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-jose/go-jose/v4"

	"tenure/server/wire/chatapp"
)

const (
	keysFreshFor = 24 * time.Hour
	// While Microsoft cannot be reached, the keys that are known serve this long.
	keysUsableFor = 7 * 24 * time.Hour
	// Anyone can name an unknown key, so fetches are this far apart whatever arrives.
	fetchPause = time.Minute
	fetchTime  = 5 * time.Second
)

// signingKey is one of the Bot Framework's keys, with the channels that it may sign for.
type signingKey struct {
	public       jose.JSONWebKey
	endorsements []string
}

type keySet struct {
	byID      map[string]signingKey
	fetchedAt time.Time
}

// keyring fetches the Bot Framework's keys daily, and when one is unknown.
type keyring struct {
	client      *http.Client
	metadataURL string
	known       atomic.Pointer[keySet]

	// fetching guards the fields below it. A request with a fresh key never waits for it.
	fetching sync.Mutex
	triedAt  time.Time
	failure  error
}

// find fails with ErrForged for a key that Microsoft does not list, and as Busy if that cannot be known.
func (k *keyring) find(ctx context.Context, id string, now time.Time) (signingKey, error) {
	if key, found := k.lookUp(id, now.Add(-keysFreshFor)); found {
		return key, nil
	}
	k.fetching.Lock()
	defer k.fetching.Unlock()
	if now.Sub(k.triedAt).Abs() >= fetchPause {
		k.triedAt, k.failure = now, k.fetch(ctx, now)
	}
	if key, found := k.lookUp(id, now.Add(-keysUsableFor)); found {
		return key, nil
	}
	if k.failure != nil {
		return signingKey{}, &chatapp.Error{Failure: chatapp.Busy, Detail: "fetching Microsoft's keys: " + k.failure.Error()}
	}
	return signingKey{}, chatapp.ErrForged
}

func (k *keyring) lookUp(id string, fetchedAfter time.Time) (key signingKey, found bool) {
	if set := k.known.Load(); set != nil && set.fetchedAt.After(fetchedAfter) {
		key, found = set.byID[id]
	}
	return key, found
}

// fetch outlasts its caller, who could otherwise spoil every try by hanging up.
func (k *keyring) fetch(ctx context.Context, now time.Time) error {
	ctx, stop := context.WithTimeout(context.WithoutCancel(ctx), fetchTime)
	defer stop()
	var metadata struct {
		KeysURL string `json:"jwks_uri"`
	}
	if err := k.get(ctx, k.metadataURL, &metadata); err != nil {
		return err
	}
	var listed struct{ Keys []json.RawMessage }
	if err := k.get(ctx, metadata.KeysURL, &listed); err != nil {
		return err
	}
	set := &keySet{byID: map[string]signingKey{}, fetchedAt: now}
	for _, raw := range listed.Keys {
		// Without its certificates, which add nothing to a key that came over TLS, and which may not parse.
		var bare struct {
			Kty, Kid, N, E string
			Endorsements   []string
		}
		var public jose.JSONWebKey
		if json.Unmarshal(raw, &bare) == nil && public.UnmarshalJSON(encode(object{"kty": bare.Kty, "n": bare.N, "e": bare.E})) == nil {
			set.byID[bare.Kid] = signingKey{public, bare.Endorsements}
		}
	}
	if len(set.byID) == 0 {
		return &chatapp.Error{Detail: "the list has none"}
	}
	k.known.Store(set)
	return nil
}

func (k *keyring) get(ctx context.Context, address string, into any) error {
	got, err := exchange(ctx, k.client, http.MethodGet, address, http.Header{}, nil)
	if err != nil {
		return err
	}
	return got.decode(into)
}
