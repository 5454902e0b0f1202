// Package hiring makes members out of job profiles, templates, descriptions and team files. None of
// them gives a member a freedom: they bring only bans.
package hiring

import (
	"context"
	"slices"

	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/guard/permit"
	"tenure/server/org/jobprofile"
	"tenure/server/work/integration"
)

const (
	maxProposed = 100
	// This leaves a manager room among the rules for single tools.
	maxForbidden = 30
)

// Modules are those that are on in a brand.
type Modules []string

// ModulesOf reads a brand's modules.
func ModulesOf(ctx context.Context, conn db.Conn, brandID string) (Modules, error) {
	return integration.ModulesOn(ctx, conn, brandID)
}

// Offer reports whether a profile can be hired.
func (m Modules) Offer(profile *jobprofile.Profile) bool {
	return profile.Module == "" || slices.Contains(m, profile.Module)
}

// Profiles lists the profiles that a brand can hire from, or all of them.
func Profiles(ctx context.Context, conn db.Conn, who *actor.Actor, brandID string, includeUnavailable bool) ([]*jobprofile.Profile, error) {
	if err := who.Require(brandID, actor.TeamView); err != nil {
		return nil, err
	}
	modules, err := ModulesOf(ctx, conn, brandID)
	return slices.DeleteFunc(slices.Clone(jobprofile.All()), func(p *jobprofile.Profile) bool { return !includeUnavailable && !modules.Offer(p) }), err
}

// Proposal is what a profile asks of a brand's connections.
type Proposal struct{ Operations, Forbidden []integration.Candidate }

// Candidates are the operations of a brand that any profile is about.
type Candidates []integration.Candidate

// CandidatesOf reads a brand's candidates.
func CandidatesOf(ctx context.Context, conn db.Conn, brandID string) (Candidates, error) {
	catalogue, err := integration.CatalogueOf(ctx, conn, brandID)
	if err != nil {
		return nil, err
	}
	var kinds []jobprofile.Kind
	for _, profile := range jobprofile.All() {
		kinds = slices.Concat(kinds, profile.Operations, profile.Forbidden)
	}
	return catalogue.Candidates(ctx, conn, func(words []string) bool {
		return slices.ContainsFunc(kinds, func(kind jobprofile.Kind) bool { return kind.Concerns(words) })
	})
}

// For proposes a profile's workspace, reads first, and lists what it gets a rule against.
func (all Candidates) For(profile *jobprofile.Profile) (proposal Proposal) {
	var reads, changes, onStaff []integration.Candidate
	for _, candidate := range all {
		switch {
		case !serves(candidate, profile):
			// Such a profile is proposed nothing in an HR system, but that is where its bans on staff matters count.
			if profile.Module == "" && isForbidden(candidate, profile) {
				onStaff = append(onStaff, candidate)
			}
		case isForbidden(candidate, profile):
			proposal.Forbidden = append(proposal.Forbidden, candidate)
		case isBanned(candidate, profile) || !isOfKind(candidate, profile.Operations):
		case candidate.Type == permit.Read:
			reads = append(reads, candidate)
		default:
			changes = append(changes, candidate)
		}
	}
	if len(reads) > maxProposed/2 { // What the profile names first is cut last.
		slices.SortStableFunc(reads, func(a, b integration.Candidate) int {
			return kindOf(a, profile.Operations) - kindOf(b, profile.Operations)
		})
	}
	changes = changes[:min(len(changes), max(maxProposed/2, maxProposed-len(reads)))]
	proposal.Operations = slices.Concat(reads[:min(len(reads), maxProposed-len(changes))], changes)
	proposal.Forbidden = worthARule(append(onStaff, proposal.Forbidden...), profile)
	return proposal
}

// worthARule leaves out the classified operations that a ban on their whole type covers. Those that it will
// cover once their suggested type is confirmed come last, and are the first to go past the limit.
func worthARule(forbidden []integration.Candidate, profile *jobprofile.Profile) []integration.Candidate {
	var bare, covered []integration.Candidate
	for _, candidate := range forbidden {
		if !isBanned(candidate, profile) {
			bare = append(bare, candidate)
		} else if candidate.Class == "" {
			covered = append(covered, candidate)
		}
	}
	return append(bare, covered...)[:min(len(bare)+len(covered), maxForbidden)]
}

// serves reports whether an operation's connection is one for the profile. A profile without a module
// may use any that holds no personnel files.
func serves(candidate integration.Candidate, profile *jobprofile.Profile) bool {
	provided := candidate.Edges.Integration.Modules
	if profile.Module == "" {
		return !slices.Contains(provided, string(integration.HR))
	}
	return slices.ContainsFunc(provided, func(module string) bool {
		return module == profile.Module || slices.Contains(profile.Also, module)
	})
}

func isOfKind(candidate integration.Candidate, kinds []jobprofile.Kind) bool {
	return kindOf(candidate, kinds) >= 0
}

// kindOf is the index of the first kind that covers an operation, or -1.
func kindOf(candidate integration.Candidate, kinds []jobprofile.Kind) int {
	return slices.IndexFunc(kinds, func(kind jobprofile.Kind) bool { return kind.Covers(candidate.Words, string(candidate.Type)) })
}

func isForbidden(candidate integration.Candidate, profile *jobprofile.Profile) bool {
	return candidate.Type != permit.Read && isOfKind(candidate, profile.Forbidden)
}

func isBanned(candidate integration.Candidate, profile *jobprofile.Profile) bool {
	return slices.Contains(profile.Never, string(candidate.Type))
}
