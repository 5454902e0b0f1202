package integration

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tenure/ent"
	entoperation "tenure/ent/operation"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/guard/permit"
	"tenure/server/wire/operation"
	"tenure/server/work/integration/shield"
	"tenure/server/work/integration/suggest"
)

const (
	maxFieldRules  = 500
	maxConfirmed   = 500
	maxRecipientAt = 20
	maxCustomerAt  = 5
	pathLimit      = 300
)

// Class is what an operation does, as the gate needs to know it. Without an Effect it is a read.
type Class struct {
	Effect                                     *permit.Type
	RecipientArguments                         []string
	AmountArgument, Currency, CurrencyArgument *string
	AmountInCents                              *bool
	Fields                                     []FieldRule
	// MessageArgument holds the text that outsiders read, which gets the AI notice.
	MessageArgument *string
	// CustomerFields name whose record a result is. Impersonal says that it is nobody's.
	CustomerFields []string
	Impersonal     *bool
}

// FieldRule says what members see of one field of a result.
type FieldRule struct {
	Path      string
	Treatment shield.Treatment
}

// ClassOf is an operation's class, or nil while it has none.
func ClassOf(row *ent.Operation) *Class {
	if row.Class == "" {
		return nil
	}
	class := &Class{
		RecipientArguments: row.RecipientArguments, AmountArgument: row.AmountArgument, AmountInCents: &row.AmountInCents,
		Currency: row.Currency, CurrencyArgument: row.CurrencyArgument, Fields: fieldRules(row.Treatments),
		MessageArgument: row.MessageArgument, CustomerFields: row.CustomerFields, Impersonal: &row.Impersonal,
	}
	if row.Class != string(permit.Read) {
		class.Effect = new(permit.Type(row.Class))
	}
	return class
}

// Suggestion is the class that an operation's definition suggests. It drops no treatment that is set.
func Suggestion(row *ent.Operation) *Class {
	suggested := suggest.For(Definition(row))
	treatments := map[string]string{}
	for treatment, paths := range map[shield.Treatment][]string{shield.Hidden: suggested.Hidden, shield.Pay: suggested.Pay, shield.Absence: suggested.Absence} {
		for _, path := range paths[:min(len(paths), maxFieldRules/5)] {
			treatments[path] = string(treatment)
		}
	}
	maps.Copy(treatments, row.Treatments)
	class := &Class{AmountInCents: new(false), Impersonal: new(false), Fields: fieldRules(treatments)}
	if !suggested.Read {
		class.Effect, class.RecipientArguments, class.AmountInCents = new(permit.Type(suggested.Effect)), suggested.RecipientArguments, &suggested.AmountInCents
		class.AmountArgument, class.CurrencyArgument = input.OrNull(suggested.AmountArgument), input.OrNull(suggested.CurrencyArgument)
		class.MessageArgument = input.OrNull(suggested.MessageArgument)
	}
	return class
}

// Classify replaces an operation's class.
func Classify(ctx context.Context, tx *db.Tx, who *actor.Actor, id string, class Class) (*ent.Operation, error) {
	found, err := GetOperation(ctx, tx.Conn, who, id)
	if err != nil {
		return nil, err
	}
	system, err := lock(ctx, tx, who, found.IntegrationID, actor.TeamManage)
	if err != nil {
		return nil, err
	}
	if found, err = db.Found(tx.Operation.Get(ctx, id)); err != nil {
		return nil, err
	}
	return classify(ctx, tx, who, system, found, class)
}

// ConfirmSuggestions gives those of the operations that are unclassified their suggested class.
func ConfirmSuggestions(ctx context.Context, tx *db.Tx, who *actor.Actor, systemID string, ids []string) (int, error) {
	system, err := lock(ctx, tx, who, systemID, actor.TeamManage)
	if err != nil {
		return 0, err
	}
	if len(ids) > maxConfirmed {
		return 0, fault.Invalid("operationIds", "Keep this to %d entries.", maxConfirmed)
	}
	rows, err := Offered(tx.Conn).Where(entoperation.IntegrationID(systemID), entoperation.IDIn(ids...)).All(ctx)
	if err == nil && len(rows) < len(slices.Compact(slices.Sorted(slices.Values(ids)))) {
		return 0, fault.NotFound()
	}
	rows = slices.DeleteFunc(rows, func(row *ent.Operation) bool { return row.Class != "" })
	for _, row := range rows {
		if _, err := classify(ctx, tx, who, system, row, *Suggestion(row)); err != nil {
			return 0, err
		}
	}
	return len(rows), err
}

func classify(ctx context.Context, tx *db.Tx, who *actor.Actor, system *ent.Integration, before *ent.Operation, class Class) (*ent.Operation, error) {
	treatments, err := class.check(Definition(before))
	if err != nil {
		return nil, err
	}
	update := tx.Operation.UpdateOneID(before.ID).SetClass(string(input.Or(class.Effect, permit.Read))).SetChanged(false).
		SetRecipientArguments(class.RecipientArguments).SetAmountInCents(input.Or(class.AmountInCents, false)).SetTreatments(treatments).
		SetCustomerFields(class.CustomerFields).SetImpersonal(input.Or(class.Impersonal, false))
	db.Put(class.MessageArgument, update.SetMessageArgument, update.ClearMessageArgument)
	db.Put(class.AmountArgument, update.SetAmountArgument, update.ClearAmountArgument)
	db.Put(class.Currency, update.SetCurrency, update.ClearCurrency)
	db.Put(class.CurrencyArgument, update.SetCurrencyArgument, update.ClearCurrencyArgument)
	after, err := update.Save(ctx)
	if err != nil {
		return nil, err
	}
	after.Edges.Integration = system
	if fingerprint(system, before) != fingerprint(system, after) {
		problem := phrase.New("A manager has classified the operation anew, so the step needs a fresh review. Propose it again.")
		if err := effect.WithdrawOfSystem(ctx, tx, system.ID, problem, ToolName(system, after)); err != nil {
			return nil, err
		}
	}
	return after, audit.Record(ctx, tx, who, audit.Event{
		BrandID: system.BrandID, Action: "operation.classified", SubjectID: after.ID, SubjectName: ToolName(system, after),
		Before: classFields(before), After: classFields(after),
	})
}

// check refuses a path that is no argument, since a misspelt one would protect nothing.
func (c *Class) check(definition operation.Definition) (treatments map[string]string, err error) {
	var form input.Form
	switch {
	case c.Effect == nil:
		*c = Class{Fields: c.Fields, CustomerFields: c.CustomerFields, Impersonal: c.Impersonal}
	case *c.Effect == permit.Completion:
		form.Check(fault.Invalid("effect", "Completion is about tasks. Choose another type for an operation."))
	}
	isArgument := func(field string, paths ...string) {
		for _, path := range paths {
			if path != "" && !operation.MayHold(definition, path) {
				form.Check(fault.Invalid(field, "The operation has no argument “%s”.", path))
			}
		}
	}
	form.Lines("recipientArguments", &c.RecipientArguments, maxRecipientAt, pathLimit)
	form.OptionalLine("messageArgument", &c.MessageArgument, pathLimit)
	form.OptionalLine("amountArgument", &c.AmountArgument, pathLimit)
	form.OptionalLine("currencyArgument", &c.CurrencyArgument, pathLimit)
	isArgument("recipientArguments", c.RecipientArguments...)
	isArgument("messageArgument", input.Or(c.MessageArgument, ""))
	isArgument("amountArgument", input.Or(c.AmountArgument, ""))
	isArgument("currencyArgument", input.Or(c.CurrencyArgument, ""))
	if form.OptionalLine("currency", &c.Currency, pathLimit); c.Currency != nil {
		form.Currency("currency", c.Currency)
	}
	if form.Lines("customerFields", &c.CustomerFields, maxCustomerAt, pathLimit); len(c.CustomerFields) > 0 && input.Or(c.Impersonal, false) {
		form.Check(fault.Invalid("customerFields", "An operation that names a customer does hold customers' data. Choose one of the two."))
	}
	if len(c.Fields) > maxFieldRules {
		return nil, fault.Invalid("fields", "Keep this to %d entries.", maxFieldRules)
	}
	treatments = map[string]string{}
	for _, rule := range c.Fields {
		form.Line("fields", &rule.Path, pathLimit)
		treatments[rule.Path] = string(rule.Treatment)
	}
	return treatments, form.Err()
}

// fingerprint covers all that decides what a call does and how the gate sees it.
func fingerprint(system *ent.Integration, row *ent.Operation) string {
	return effect.Fingerprint(system.ID, system.BaseURL, system.Command, row.Hash, row.Class,
		strings.Join(row.RecipientArguments, " "), row.AmountArgument, row.AmountInCents, row.Currency, row.CurrencyArgument, row.MessageArgument)
}

func fieldRules(treatments map[string]string) []FieldRule {
	return db.Map(slices.Sorted(maps.Keys(treatments)), func(path string) FieldRule { return FieldRule{path, shield.Treatment(treatments[path])} })
}

func classFields(row *ent.Operation) audit.Fields {
	return audit.Fields{
		"class": row.Class, "recipientArguments": strings.Join(row.RecipientArguments, ", "), "messageArgument": audit.Show(row.MessageArgument),
		"amountArgument": audit.Show(row.AmountArgument), "amountInCents": strconv.FormatBool(row.AmountInCents),
		"currency": audit.Show(row.Currency), "currencyArgument": audit.Show(row.CurrencyArgument),
		"customerFields": strings.Join(row.CustomerFields, ", "), "impersonal": strconv.FormatBool(row.Impersonal),
		"fields": strings.Join(db.Map(fieldRules(row.Treatments), func(rule FieldRule) string { return fmt.Sprint(rule.Path, " ", rule.Treatment) }), ", "),
	}
}
