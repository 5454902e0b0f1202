package class

var growth = map[string]Table{
	"verdicts": {
		Kind: Learning, Plain: "effect_type", Shared: "tool", Raw: "remark changes outcome",
		Within: []Link{of("tasks", "task_id"), of("effects", "effect_id"), of("accounts", "person_id")},
		// An outcome is a code, and after it the sentence that was discarded.
		Blank: map[string]string{"learn_at": "NULL", "learning": "false", "outcome": "CASE WHEN learn_at IS NULL THEN split_part(outcome, ' ', 1) ELSE 'ERASED' END"},
	},
	"draws":      {Plain: "effect_type", Shared: "tool"},
	"milestones": {Kind: Learning, Plain: "effect_type", Shared: "tool title former_rule"},

	"lessons": {
		Kind: Lessons, Plain: "task_type doubt", Subject: "customer_name customer_key", Raw: "text applies_to cues", Deleted: true,
		Within: []Link{{"tasks", "task_id = ANY($1) AND (is_example OR customer_key <> '')"}},
	},
	"notes": {Kind: Notes, Raw: "text", Within: []Link{of("tasks", "subject_id")}, Deleted: true},

	"articles":  {Kind: Knowledge, Shared: "title body file_name"},
	"revisions": {Kind: Knowledge, Shared: "content"},
	"passages":  {Plain: "meaning_key", Raw: "scope text", Opaque: "words meaning", Within: []Link{of("lessons", "source_id")}, Deleted: true},
	"citations": {Within: []Link{of("lessons", "source_id")}, Deleted: true},

	"exams": {Kind: Histories, Plain: "reason model_name model_key grader_name handbook_version", Shared: "instruction"},
	"exam_cases": {
		Kind: Histories, Shared: "tool", Raw: "question answer marks", Within: []Link{of("tasks", "task_id"), of("steps", "step_id")},
		Blank: map[string]string{"answer": "NULL"},
	},
}
