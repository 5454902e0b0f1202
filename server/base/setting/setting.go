// Package setting keeps what applies to the whole installation.
package setting

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"tenure/ent"
	"tenure/server/base/db"
	"tenure/server/base/live"
	"tenure/server/base/money"
	"tenure/server/base/secret"
)

// Settings are stored as one JSON document over the defaults, so a new one needs no migration.
type Settings struct {
	InstallationID string `json:"-"`

	SetUp                bool                    `json:"setUp"`
	AIEnabled            bool                    `json:"aiEnabled"`
	TeamEnabled          bool                    `json:"teamEnabled"`
	Currency             string                  `json:"currency"`
	Rates                map[string]money.Amount `json:"rates"`
	DefaultMonthlyBudget money.Amount            `json:"defaultMonthlyBudget"`
	SessionSteps         int                     `json:"sessionSteps"`
	MaxSessions          int                     `json:"maxSessions"`
	MaxPingPong          int                     `json:"maxPingPong"`
	MaxDepth             int                     `json:"maxDepth"`
	MaxOpenSubtasks      int                     `json:"maxOpenSubtasks"`
	ChainBrake           money.Amount            `json:"chainBrake"`
	// After these many hours an approval is reminded of, passed on, or expires. Zero means never.
	ApprovalReminderHours   int  `json:"approvalReminderHours"`
	ApprovalEscalationHours int  `json:"approvalEscalationHours"`
	ApprovalExpiryHours     int  `json:"approvalExpiryHours"`
	Retrospectives          bool `json:"retrospectives"`
	LearnTokenBudget        int  `json:"learnTokenBudget"`
	CorrectionDays          int  `json:"correctionDays"`
	PromotionStreak         int  `json:"promotionStreak"`
	PromotionWindow         int  `json:"promotionWindow"`
	DemotionCases           int  `json:"demotionCases"`
	DemotionDays            int  `json:"demotionDays"`
	SpotCheckPercent        int  `json:"spotCheckPercent"`
	SpotCheckMinPercent     int  `json:"spotCheckMinPercent"`
	HiringCasePassPercent   int  `json:"hiringCasePassPercent"`
	HiringPassPercent       int  `json:"hiringPassPercent"`

	Web Web `json:"web"`
	// RetentionMonths has each retention period that has been set. Zero means never.
	RetentionMonths map[string]int `json:"retentionMonths,omitempty"`

	Backup  Backup   `json:"backup"`
	Restore *Restore `json:"restore,omitempty"`

	// ModelIDs has the model of each use case that has its own.
	ModelIDs map[string]string `json:"modelIds"`
}

func defaults() Settings {
	return Settings{
		TeamEnabled:          true,
		Currency:             "USD",
		Rates:                map[string]money.Amount{},
		DefaultMonthlyBudget: 20 * money.Unit,
		SessionSteps:         12,
		MaxSessions:          8,
		MaxPingPong:          3,
		MaxDepth:             3,
		MaxOpenSubtasks:      10,
		ChainBrake:           5 * money.Unit,
		Web:                  webDefaults(),
		ModelIDs:             map[string]string{},
		Backup:               Backup{Hour: 3, Keep: 14},

		ApprovalReminderHours:   4,
		ApprovalEscalationHours: 24,

		Retrospectives:      true,
		LearnTokenBudget:    600,
		CorrectionDays:      7,
		PromotionStreak:     25,
		PromotionWindow:     10,
		DemotionCases:       2,
		DemotionDays:        30,
		SpotCheckPercent:    10,
		SpotCheckMinPercent: 2,

		HiringCasePassPercent: 80,
		HiringPassPercent:     80,
	}
}

// Rate is what one unit of a currency is worth in the installation's.
func (s Settings) Rate(currency string) (rate money.Amount, known bool) {
	if currency == s.Currency {
		return money.Unit, true
	}
	rate, known = s.Rates[currency]
	return rate, known
}

// KeyCheck is the purpose, and the text, of the value that shows whether a key is the right one.
const KeyCheck = "key check"

// Install makes the installation's row on the first start. On later ones it refuses a secret key
// other than the one that sealed the stored secrets.
func Install(ctx context.Context, tx *db.Tx, box *secret.Box) (Settings, error) {
	if err := tx.Serialize(ctx, "install"); err != nil {
		return Settings{}, err
	}
	row, err := tx.Installation.Query().Only(ctx)
	if ent.IsNotFound(err) {
		row, err = tx.Installation.Create().
			SetCreatedAt(tx.Now).SetSettings(json.RawMessage("{}")).SetKeyCheck(box.Seal(KeyCheck, KeyCheck)).
			Save(ctx)
	}
	if err != nil {
		return Settings{}, err
	}
	if !KeyFits(box, row.KeyCheck) {
		return Settings{}, errors.New("this database was set up with another secret key: " +
			"set TENURE_SECRET_KEY to that key, or restore secret.key in the data folder; `tenure doctor` looks for it")
	}
	return decode(row, nil)
}

// Load reads the settings.
func Load(ctx context.Context, conn db.Conn) (Settings, error) {
	return decode(conn.Installation.Query().First(ctx))
}

// Lock reads the settings, and holds off other changes to them until the transaction ends.
func Lock(ctx context.Context, tx *db.Tx) (Settings, error) {
	return decode(tx.Installation.Query().ForUpdate().First(ctx))
}

// Save stores settings that came from Lock.
func Save(ctx context.Context, tx *db.Tx, settings Settings) error {
	encoded, err := json.Marshal(settings)
	if err != nil {
		return err
	}
	live.Touch(tx, live.Everyone)
	return tx.Installation.Update().SetSettings(encoded).Exec(ctx)
}

func decode(row *ent.Installation, err error) (Settings, error) {
	if err != nil {
		return Settings{}, fmt.Errorf("read the settings: %w", err)
	}
	settings := defaults()
	settings.InstallationID = row.ID
	return settings, json.Unmarshal(row.Settings, &settings)
}
