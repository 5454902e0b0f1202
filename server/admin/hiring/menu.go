package hiring

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/lang"
	"tenure/server/base/phrase"
	"tenure/server/guard/permit"
	"tenure/server/org/brand"
	"tenure/server/org/jobprofile"
	"tenure/server/org/member"
	"tenure/server/work/integration"
)

// choice is all that a model can ask for. It has no place for a permission or a budget.
type choice struct {
	Title            string   `json:"title"                      jsonschema:"The position, in a few words."`
	Job              string   `json:"job,omitempty"`
	Profile          string   `json:"profile,omitempty"          jsonschema:"The key of a job profile."`
	Role             string   `json:"role,omitempty"`
	Tone             string   `json:"tone,omitempty"             jsonschema:"How it writes, if the description says."`
	Responsibilities []string `json:"responsibilities,omitempty"`
	Skills           []string `json:"skills,omitempty"           jsonschema:"A few tags."`
	Blocks           []string `json:"blocks,omitempty"           jsonschema:"Keys of further job profiles."`
	Workspace        []string `json:"workspace,omitempty"`
}

// menu is what exists in a brand, and what one manager may give of it.
type menu struct {
	language   lang.Language
	modules    Modules
	roles      Roles
	candidates Candidates
	// ranked has the profiles that share words with the description, best first.
	ranked  []*jobprofile.Profile
	entries []integration.Candidate
}

func menuOf(ctx context.Context, conn db.Conn, who *actor.Actor, owner *ent.Brand, text string) (m menu, err error) {
	m.language, m.ranked = owner.Language, rank(text)
	err = db.Steps(
		func() (err error) { m.modules, err = ModulesOf(ctx, conn, owner.ID); return err },
		func() (err error) { m.roles, err = rolesOf(ctx, conn, who, owner.ID); return err },
		func() (err error) { m.candidates, err = CandidatesOf(ctx, conn, owner.ID); return err },
	)
	listed := map[string]bool{}
	for _, profile := range slices.Concat(m.ranked, jobprofile.All()) {
		if !m.modules.Offer(profile) {
			continue
		}
		for _, proposed := range m.candidates.For(profile).Operations {
			if !listed[proposed.ID] {
				listed[proposed.ID], m.entries = true, append(m.entries, proposed)
			}
		}
	}
	return m, err
}

// bestMatch chooses without a model. A better profile whose module is off is asked for too, so that the
// draft says why it is missing.
func (m menu) bestMatch(text string) (chosen choice) {
	chosen.Job = text
	if len(m.ranked) > 0 && !m.modules.Offer(m.ranked[0]) {
		chosen.Blocks = []string{m.ranked[0].Key}
	}
	if i := slices.IndexFunc(m.ranked, m.modules.Offer); i >= 0 {
		chosen.Profile = m.ranked[i].Key
		chosen.Workspace = db.Map(m.candidates.For(m.ranked[i]).Operations, integration.Candidate.Entry)
	}
	return chosen
}

// serve keeps of a choice what is on the menu, and lists the rest.
func (m menu) serve(chosen choice) *Draft {
	draft := &Draft{Position: Position{
		Title: input.Clip(input.OneLine(chosen.Title), 100), Job: input.Clip(strings.TrimSpace(chosen.Job), member.JobDescriptionLimit),
		Tone: input.Clip(input.OneLine(chosen.Tone), brand.ToneLimit), Responsibilities: tidy(chosen.Responsibilities, 10, 300), Skills: tidy(chosen.Skills, 10, 60),
	}}
	position := &draft.Position
	profile := m.profile(draft, chosen.Profile)
	if profile != nil {
		position.follow(profile, m.language)
	}
	for _, key := range tidy(chosen.Blocks, jobprofile.MaxFurtherBlocks, 100) {
		if block := m.profile(draft, key); block != nil && block != profile {
			position.Blocks = append(position.Blocks, block.Key)
		}
	}
	for _, name := range tidy([]string{chosen.Role, input.Or(profile, jobprofile.Profile{}).Role}, 2, brand.NameLimit) {
		if role := m.roles.Named(name); role != nil {
			position.Role = roleKey(role)
			break
		}
		draft.NotTakenOver = append(draft.NotTakenOver, Omission{phrase.New("The role “%s”", name), NotOffered})
	}
	for _, asked := range tidy(chosen.Workspace, maxProposed, 300) {
		i := slices.IndexFunc(m.entries, func(offered integration.Candidate) bool {
			named, _, _ := strings.Cut(asked, " (")
			return strings.EqualFold(named, offered.Entry()) || strings.EqualFold(named, offered.Tool())
		})
		switch {
		case i < 0:
			draft.NotTakenOver = append(draft.NotTakenOver, omitted(asked, NotOffered))
		case m.entries[i].Type != permit.Read && position.Role == "", profile != nil && (isBanned(m.entries[i], profile) || isForbidden(m.entries[i], profile)):
			draft.NotTakenOver = append(draft.NotTakenOver, omitted(m.entries[i].Tool(), NotAllowed))
		case !slices.Contains(position.Workspace, m.entries[i].Entry()):
			position.Workspace = append(position.Workspace, m.entries[i].Entry())
		}
	}
	return draft
}

// profile is the offered profile with a key, or nil.
func (m menu) profile(draft *Draft, key string) *jobprofile.Profile {
	switch profile := jobprofile.Find(key); {
	case strings.TrimSpace(key) == "" || strings.EqualFold(key, "none"):
	case profile == nil:
		draft.NotTakenOver = append(draft.NotTakenOver, omitted(key, NotOffered))
	case !m.modules.Offer(profile):
		draft.NotTakenOver = append(draft.NotTakenOver, omitted(profile.Texts[m.language].Title, ModuleOff))
	default:
		return profile
	}
	return nil
}

// follow takes from a profile whatever the position lacks.
func (p *Position) follow(profile *jobprofile.Profile, language lang.Language) {
	texts := profile.Texts[language]
	p.Profile, p.Name, p.Title, p.Job = profile.Key, profile.Name, cmp.Or(p.Title, texts.Title), cmp.Or(p.Job, texts.JobDescription)
	if len(p.Responsibilities) == 0 {
		p.Responsibilities = texts.Responsibilities
	}
	if len(p.Skills) == 0 {
		p.Skills = texts.Skills
	}
}

// tidy makes a model's list one that a form accepts.
func tidy(lines []string, most, limit int) (kept []string) {
	for _, line := range lines {
		if line = input.Clip(input.OneLine(line), limit); line != "" && len(kept) < most && !slices.Contains(kept, line) {
			kept = append(kept, line)
		}
	}
	return kept
}
