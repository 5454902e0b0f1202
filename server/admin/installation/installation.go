// Package installation changes the settings that apply to every brand.
package installation

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tenure/ent/charge"
	"tenure/server/base/actor"
	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/money"
	"tenure/server/base/setting"
	"tenure/server/guard/effect"
	"tenure/server/guard/model"
	"tenure/server/org/inbox"
)

const maxRates = 50

// Rate is what one unit of another currency is worth.
type Rate struct {
	Currency string
	Rate     money.Amount
}

// Input changes the settings.
type Input struct {
	AIEnabled, TeamEnabled                 *bool
	Currency                               *string
	ExchangeRates                          []*Rate
	DefaultMonthlyBudget                   *money.Amount
	SessionSteps, MaxSessions, MaxPingPong *int

	ApprovalReminderHours, ApprovalEscalationHours, ApprovalExpiryHours *int

	MaxDepth, MaxOpenSubtasks *int
	ChainBrake                *money.Amount

	Retrospectives                        *bool
	LearnTokenBudget, CorrectionDays      *int
	PromotionStreak, PromotionWindow      *int
	DemotionCases, DemotionDays           *int
	SpotCheckPercent, SpotCheckMinPercent *int

	HiringCasePassPercent, HiringPassPercent *int
}

// Rates lists the exchange rates by currency.
func Rates(settings setting.Settings) []*Rate {
	return db.Map(slices.Sorted(maps.Keys(settings.Rates)), func(currency string) *Rate { return &Rate{currency, settings.Rates[currency]} })
}

// Update changes the settings, and has waiting work look again.
func Update(ctx context.Context, tx *db.Tx, who *actor.Actor, in Input) (*setting.Settings, error) {
	if err := who.RequireOperator(); err != nil {
		return nil, err
	}
	settings, err := setting.Lock(ctx, tx)
	if err != nil {
		return nil, err
	}
	before, formerCurrency := fields(settings), settings.Currency
	if err := apply(&settings, in); err != nil {
		return nil, err
	}
	if settings.Currency != formerCurrency {
		if err := requireNoCost(ctx, tx); err != nil {
			return nil, err
		}
	}
	if err := requireRates(ctx, tx, settings); err != nil {
		return nil, err
	}
	if err := setting.Save(ctx, tx, settings); err != nil {
		return nil, err
	}
	if err := inbox.WakeWaiting(ctx, tx); err != nil {
		return nil, err
	}
	if err := effect.OfferApproved(ctx, tx); err != nil {
		return nil, err
	}
	return &settings, audit.Record(ctx, tx, who, audit.Event{
		Action: "settings.updated", SubjectID: settings.InstallationID, Before: before, After: fields(settings),
	})
}

func apply(settings *setting.Settings, in Input) error {
	formerCurrency := settings.Currency
	input.Replace(&settings.AIEnabled, in.AIEnabled)
	input.Replace(&settings.TeamEnabled, in.TeamEnabled)
	input.Replace(&settings.Currency, in.Currency)
	input.Replace(&settings.DefaultMonthlyBudget, in.DefaultMonthlyBudget)
	input.Replace(&settings.ChainBrake, in.ChainBrake)
	input.Replace(&settings.Retrospectives, in.Retrospectives)

	var form input.Form
	form.Currency("currency", &settings.Currency)
	for _, number := range numbers(settings, in) {
		input.Replace(number.value, number.given)
		form.Between(number.field, *number.value, number.least, number.most)
	}
	if settings.ChainBrake <= 0 {
		form.Check(fault.Invalid("chainBrake", "Enter an amount above zero."))
	}
	if settings.SpotCheckMinPercent > settings.SpotCheckPercent {
		form.Check(fault.Invalid("spotCheckMinPercent", "The lowest share cannot be above the full one."))
	}
	if in.ExchangeRates != nil || settings.Currency != formerCurrency {
		settings.Rates = map[string]money.Amount{} // The old ones were rates into the old currency.
	}
	if len(in.ExchangeRates) > maxRates {
		return fault.Invalid("exchangeRates", "Keep this to %d entries.", maxRates)
	}
	for _, rate := range in.ExchangeRates {
		currency := rate.Currency
		form.Currency("exchangeRates", &currency)
		if _, twice := settings.Rates[currency]; twice || rate.Rate <= 0 {
			form.Check(fault.Invalid("exchangeRates", "Give each currency one rate, above zero."))
		}
		settings.Rates[currency] = rate.Rate
	}
	delete(settings.Rates, settings.Currency)
	return form.Err()
}

// requireNoCost keeps booked amounts from silently changing their meaning.
func requireNoCost(ctx context.Context, tx *db.Tx) error {
	spent, err := tx.Charge.Query().Where(charge.MemberIDNotNil(), charge.Or(charge.CostGT(0), charge.DeadlineNotNil())).Exist(ctx)
	if spent {
		return fault.Invalid("currency", "Costs have been booked in the present currency, so it can no longer change.")
	}
	return err
}

func requireRates(ctx context.Context, tx *db.Tx, settings setting.Settings) error {
	models, err := model.All(ctx, tx.Conn)
	for _, priced := range models {
		if _, known := settings.Rate(priced.Currency); !known && !model.IsFree(priced) {
			return fault.Invalid("exchangeRates", "%s is priced in %s. Add an exchange rate for that currency.", priced.Name, priced.Currency)
		}
	}
	return err
}

func fields(settings setting.Settings) audit.Fields {
	rates := db.Map(Rates(settings), func(rate *Rate) string { return fmt.Sprint(rate.Currency, " ", rate.Rate) })
	fields := audit.Fields{
		"aiEnabled":            strconv.FormatBool(settings.AIEnabled),
		"teamEnabled":          strconv.FormatBool(settings.TeamEnabled),
		"currency":             settings.Currency,
		"exchangeRates":        strings.Join(rates, ", "),
		"defaultMonthlyBudget": settings.DefaultMonthlyBudget.String(),
		"chainBrake":           settings.ChainBrake.String(),
		"retrospectives":       strconv.FormatBool(settings.Retrospectives),
	}
	for _, number := range numbers(&settings, Input{}) {
		fields[number.field] = strconv.Itoa(*number.value)
	}
	return fields
}
