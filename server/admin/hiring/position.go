package hiring

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tenure/ent"
	entinstruction "tenure/ent/instruction"
	"tenure/ent/membership"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/guard/instruction"
	"tenure/server/guard/permit"
	"tenure/server/org/brand"
	"tenure/server/org/jobprofile"
	"tenure/server/org/member"
	"tenure/server/work/bridge"
	"tenure/server/work/calendar"
	"tenure/server/work/mail"
)

// Position is a job apart from any brand. Templates are stored as this, and team files hold it, so it
// names things by key or name and never by id.
type Position struct {
	Name             string    `json:"name,omitempty"             yaml:"name,omitempty"`
	Profile          string    `json:"profile,omitempty"          yaml:"profile,omitempty"`
	Title            string    `json:"title,omitempty"            yaml:"title,omitempty"`
	Job              string    `json:"job,omitempty"              yaml:"job,omitempty"`
	Role             string    `json:"role,omitempty"             yaml:"role,omitempty"`
	Tone             string    `json:"tone,omitempty"             yaml:"tone,omitempty"`
	MonthlyBudget    Sum       `json:"monthlyBudget,omitempty"    yaml:"monthlyBudget,omitempty"`
	Responsibilities []string  `json:"responsibilities,omitempty" yaml:"responsibilities,omitempty"`
	Skills           []string  `json:"skills,omitempty"           yaml:"skills,omitempty"`
	Blocks           []string  `json:"blocks,omitempty"           yaml:"blocks,omitempty"`
	Workspace        []string  `json:"workspace,omitempty"        yaml:"workspace,omitempty"`
	Rules            []Rule    `json:"rules,omitempty"            yaml:"rules,omitempty"`
	Closed           []string  `json:"closed,omitempty"           yaml:"closed,omitempty"`
	Instruction      *Guidance `json:"instruction,omitempty"      yaml:"instruction,omitempty"`
}

// Sum is an amount as a person writes it, or empty.
type Sum string

func sumOf(amount *money.Amount) Sum {
	if amount == nil {
		return ""
	}
	return Sum(amount.String())
}

func (s Sum) amount() *money.Amount {
	if amount, err := money.Parse(string(s)); err == nil {
		return &amount
	}
	return nil
}

func (s Sum) check(field string) error {
	if s != "" && s.amount() == nil {
		return fault.Invalid(field, "“%s” is no amount. Write it as 20 or 12.50.", input.Clip(string(s), 40))
	}
	return nil
}

// Budget is the position's monthly budget, or nil for the brand's default.
func (p Position) Budget() *money.Amount { return p.MonthlyBudget.amount() }

// Rule is a permit.Rule without an amount, which goes only with a freedom.
type Rule struct {
	Effect     string `json:"effect"         yaml:"effect"`
	Tool       string `json:"tool,omitempty" yaml:"tool,omitempty"`
	Permission string `json:"permission"     yaml:"permission"`
}

// asAPI reads a value however a person spaces and cases it.
func asAPI(typed string) string {
	return strings.ToUpper(strings.NewReplacer(" ", "_", "-", "_").Replace(input.OneLine(typed)))
}

func (r Rule) permit() permit.Rule {
	tool := input.OneLine(r.Tool)
	for _, builtIn := range []string{mail.Tool, calendar.EventTool, bridge.ReplyTool} {
		if asAPI(tool) == asAPI(builtIn) {
			tool = builtIn
		}
	}
	return permit.Rule{Effect: permit.Type(asAPI(r.Effect)), Tool: input.OrNull(tool), Permission: permit.Permission(asAPI(r.Permission))}
}

// Limits are the position's bans. Whatever else its rules say is left out.
func (p Position) Limits() permit.Limits {
	closed := db.Map(p.Closed, func(scope string) permit.Scope { return permit.Scope(asAPI(scope)) })
	return permit.Terms{Rules: db.Map(p.Rules, Rule.permit), Closed: closed}.Limits()
}

func (p *Position) setLimits(limits permit.Limits) {
	p.Rules = db.Map(limits.Rules, func(r permit.Rule) Rule { return Rule{string(r.Effect), input.Or(r.Tool, ""), string(r.Permission)} })
	p.Closed = db.Map(limits.Closed, func(scope permit.Scope) string { return string(scope) })
}

// Guidance is a member's own instruction.
type Guidance struct {
	Text             string   `json:"text,omitempty"             yaml:"text,omitempty"`
	Personality      string   `json:"personality,omitempty"      yaml:"personality,omitempty"`
	HardNos          []string `json:"hardNos,omitempty"          yaml:"hardNos,omitempty"`
	ForbiddenPhrases []string `json:"forbiddenPhrases,omitempty" yaml:"forbiddenPhrases,omitempty"`
	ForbiddenDomains []string `json:"forbiddenDomains,omitempty" yaml:"forbiddenDomains,omitempty"`
	AllowedDomains   []string `json:"allowedDomains,omitempty"   yaml:"allowedDomains,omitempty"`
}

func guidanceOf(own instruction.Content) *Guidance {
	return &Guidance{own.Text, own.Personality, own.HardNos, own.ForbiddenPhrases, own.ForbiddenDomains, own.AllowedDomains}
}

func (g *Guidance) content(memberID string) instruction.Content {
	return instruction.Content{
		Enabled: true, MemberIDs: []string{memberID}, Text: g.Text, Personality: g.Personality, HardNos: g.HardNos,
		ForbiddenPhrases: g.ForbiddenPhrases, ForbiddenDomains: g.ForbiddenDomains, AllowedDomains: g.AllowedDomains,
	}
}

// Wording is all of it that a model would read, or nil.
func (g *Guidance) Wording() *string {
	if g == nil {
		return nil
	}
	return input.OrNull(strings.TrimSpace(strings.Join(append([]string{g.Personality, g.Text}, g.HardNos...), "\n")))
}

// clean holds a position to the limits of a member. A misspelt ban is refused, since it would ban nothing.
func (p *Position) clean() error {
	var form input.Form
	name, title, job, tone := &p.Name, &p.Title, &p.Job, &p.Tone
	form.OptionalLine("name", &name, brand.NameLimit)
	brand.CleanJob(&form, &title, &p.Responsibilities, &p.Skills)
	form.OptionalText("jobDescription", &job, member.JobDescriptionLimit)
	form.OptionalText("tone", &tone, brand.ToneLimit)
	p.Name, p.Title, p.Job, p.Tone = input.Or(name, ""), input.Or(title, ""), input.Or(job, ""), input.Or(tone, "")
	p.Role = input.Clip(input.OneLine(p.Role), brand.NameLimit)
	member.CheckWorkspace(&form, "workspace", &p.Workspace)
	form.Check(p.MonthlyBudget.check("monthlyBudget"))
	if p.Profile = input.OneLine(p.Profile); p.Profile != "" {
		profile, err := jobprofile.Named("profileKey", p.Profile)
		form.Check(err)
		p.Profile = input.Or(profile, jobprofile.Profile{}).Key
	}
	jobprofile.CleanBlockKeys(&form, &p.Profile, &p.Blocks)
	if p.Instruction != nil {
		own := p.Instruction.content("anyone")
		form.Check(own.CleanOwn())
		p.Instruction = guidanceOf(own)
	}
	return cmp.Or(form.Err(), p.cleanLimits())
}

func (p *Position) cleanLimits() error {
	const maxRules, toolLimit = 100, 300
	if len(p.Rules) > maxRules || len(p.Closed) > maxRules {
		return fault.Invalid("rules", "Keep this to %d entries.", maxRules)
	}
	for _, rule := range p.Rules {
		if !rule.permit().IsKnown() || len(rule.Tool) > toolLimit {
			return fault.Invalid("rules", "“%s” is no rule. Give a type of effect and a permission as an export spells them.", input.Clip(rule.Effect+" "+rule.Permission, 80))
		}
	}
	for _, scope := range p.Closed {
		if !permit.Scope(asAPI(scope)).IsKnown() {
			return fault.Invalid("closed", "“%s” is no group of tools.", input.Clip(scope, 40))
		}
	}
	p.setLimits(p.Limits())
	return nil
}

// positionOf reads the position of a member that comes with its account.
func positionOf(ctx context.Context, conn db.Conn, of *ent.Member) (Position, *ent.Membership, error) {
	held, err := brand.Memberships(conn).Where(membership.AccountID(of.AccountID)).Only(ctx)
	if err != nil {
		return Position{}, nil, err
	}
	p := Position{
		Name: of.Edges.Account.Name, Profile: input.Or(of.ProfileKey, ""), Title: input.Or(of.JobTitle, ""), Job: input.Or(of.JobDescription, ""),
		Role: roleKey(held.Edges.Role), Tone: input.Or(of.Tone, ""), MonthlyBudget: sumOf(&of.MonthlyBudget),
		Responsibilities: of.Responsibilities, Skills: of.Skills, Blocks: of.BlockKeys, Workspace: of.Workspace,
	}
	terms, err := permit.Load(ctx, conn, of.ID)
	if err != nil {
		return p, nil, err
	}
	p.setLimits(terms.Limits())
	layers, err := instruction.For(ctx, conn, of)
	if i := slices.IndexFunc(layers, func(row *ent.Instruction) bool { return row.Layer == entinstruction.LayerMember }); i >= 0 {
		p.Instruction = guidanceOf(instruction.ContentOf(layers[i]))
	}
	return p, held, err
}
