package delegation

import (
	"slices"

	"tenure/server/guard/effect"
)

const (
	maxRefusals   = 2000
	refusalLength = 16
)

// Refusals are, for each delegation, hashes of the ids of the newest mails that were kept out of its view for being
// private. They outlast a check, so that an answer to such a mail stays out too.
type Refusals map[string][]string

func refusalOf(messageID string) string { return effect.Fingerprint(messageID)[:refusalLength] }

func (r Refusals) note(delegationID, messageID string) {
	if messageID != "" && !r.hasAny(delegationID, []string{messageID}) {
		r[delegationID] = append(r[delegationID][max(len(r[delegationID])+1-maxRefusals, 0):], refusalOf(messageID))
	}
}

func (r Refusals) hasAny(delegationID string, messageIDs []string) bool {
	return slices.ContainsFunc(messageIDs, func(id string) bool { return slices.Contains(r[delegationID], refusalOf(id)) })
}
