package installation

import "tenure/server/base/setting"

// number is a setting that is a whole number, with its name in the API and its range.
type number struct {
	field        string
	value, given *int
	least, most  int
}

func numbers(s *setting.Settings, in Input) []number {
	return []number{
		{"sessionSteps", &s.SessionSteps, in.SessionSteps, 1, 200},
		{"maxSessions", &s.MaxSessions, in.MaxSessions, 1, 100},
		{"maxPingPong", &s.MaxPingPong, in.MaxPingPong, 1, 20},
		{"maxDepth", &s.MaxDepth, in.MaxDepth, 1, 10},
		{"maxOpenSubtasks", &s.MaxOpenSubtasks, in.MaxOpenSubtasks, 1, 100},
		{"approvalReminderHours", &s.ApprovalReminderHours, in.ApprovalReminderHours, 0, 720},
		{"approvalEscalationHours", &s.ApprovalEscalationHours, in.ApprovalEscalationHours, 0, 720},
		{"approvalExpiryHours", &s.ApprovalExpiryHours, in.ApprovalExpiryHours, 0, 720},
		{"learnTokenBudget", &s.LearnTokenBudget, in.LearnTokenBudget, 0, 20_000},
		{"correctionDays", &s.CorrectionDays, in.CorrectionDays, 1, 365},
		{"promotionStreak", &s.PromotionStreak, in.PromotionStreak, 1, 1000},
		{"promotionWindow", &s.PromotionWindow, in.PromotionWindow, 1, 1000},
		{"demotionCases", &s.DemotionCases, in.DemotionCases, 1, 100},
		{"demotionDays", &s.DemotionDays, in.DemotionDays, 1, 365},
		{"spotCheckPercent", &s.SpotCheckPercent, in.SpotCheckPercent, 0, 100},
		{"spotCheckMinPercent", &s.SpotCheckMinPercent, in.SpotCheckMinPercent, 0, 100},
		{"hiringCasePassPercent", &s.HiringCasePassPercent, in.HiringCasePassPercent, 1, 100},
		{"hiringPassPercent", &s.HiringPassPercent, in.HiringPassPercent, 1, 100},
	}
}
