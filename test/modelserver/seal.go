package modelserver

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"regexp"
	"strings"
)

// The server remembers no conversation. What it hands out (signatures, encrypted reasoning, call ids)
// holds a digest of the prompt, which must match the history before it when it comes back.

// claim says that the history before a message once had this digest.
type claim struct {
	message int
	digest  string
}

// sealedCallID matches the ids that callID makes. The letter is t if the turn came with thinking.
var sealedCallID = regexp.MustCompile(`^(?:toolu|call)_([tp])([0-9a-f]{16})_\d+$`)

func shortHex(sum []byte) string { return hex.EncodeToString(sum[:8]) }

// callID keeps an id that the Brain chose, and otherwise makes a sealed one.
func (r *request) callID(chosen, prefix string, position int, withThought bool) string {
	if chosen != "" {
		return chosen
	}
	kind := "p"
	if withThought {
		kind = "t"
	}
	return fmt.Sprintf("%s_%s%s_%d", prefix, kind, r.whole().digest, position)
}

func (r *request) claimCallID(id string, hasThought bool) error {
	parts := sealedCallID.FindStringSubmatch(id)
	if parts == nil {
		return nil
	}
	if parts[1] == "t" && !hasThought {
		return fmt.Errorf("call %s came back without the thinking that it was made with", id)
	}
	r.claims = append(r.claims, claim{len(r.Messages), parts[2]})
	return nil
}

func (r *request) sign(thought string) string { return signature(r.whole().digest, thought) }

func signature(digest, thought string) string {
	sum := sha256.Sum256([]byte(digest + thought))
	return digest + "/" + shortHex(sum[:])
}

// claimThought checks the thinking of the assistant turn that is about to be added.
func (r *request) claimThought(thought, signed string) error {
	digest, _, _ := strings.Cut(signed, "/")
	if signed != signature(digest, thought) {
		return fmt.Errorf("message %d: the signature of its thinking is missing or invalid", len(r.Messages))
	}
	r.claims = append(r.claims, claim{len(r.Messages), digest})
	return nil
}

func (r *request) checkClaims() error {
	for _, claim := range r.claims {
		if r.prefixes[claim.message].digest != claim.digest {
			return fmt.Errorf("message %d is bound to a different conversation", claim.message)
		}
	}
	return nil
}
