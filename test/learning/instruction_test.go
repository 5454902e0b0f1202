package learning_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

const (
	saveInstruction    = `mutation($in: InstructionInput!) { saveInstruction(input: $in) { id version } }`
	restoreInstruction = `mutation($id: ID!, $v: Int!) { restoreInstruction(id: $id, version: $v) { version content { text hardNos } } }`
	deleteInstruction  = `mutation($id: ID!) { deleteInstruction(id: $id) }`
)

func (s *school) instruction(layer string, fields ...Vars) Vars {
	return Vars{"in": Merge(Vars{"brandId": s.BrandID, "layer": layer, "title": "House rules"}, Merge(fields...))}
}

func (s *school) instruct(layer string, fields ...Vars) Vars {
	s.T.Helper()
	return Vars{"id": s.Owner.Do(saveInstruction, s.instruction(layer, fields...)).Get("id").String()}
}

func only(member *Member) Vars { return Vars{"memberIds": []string{member.ID}} }

func TestEachMemberGetsItsOwnLayersFromTheHighestDown(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	tom, rival := s.hire("Tom"), furnish(s.OtherBrand("Rival", "Rita Rival"), "Rob")
	s.instruct("MEMBER", only(s.lisa), Vars{"personality": "own-words", "hardNos": []string{"own-no"}})
	s.instruct("TEAM", Vars{"text": "team-words"})
	s.instruct("TEAM", only(tom), Vars{"text": "toms-words"})
	s.instruct("TEAM", Vars{"text": "idle-words", "enabled": false})
	s.instruct("CHARTER", Vars{"vision": "charter-words", "hardNos": []string{"charter-no"}})
	s.instruct("PLATFORM", Vars{"text": "platform-words"})

	told := s.briefing(s.lisa, "Say hello")
	require.Regexp(t, `(?s)platform-words.*charter-words.*team-words.*own-words.*charter-no.*own-no`, told)
	require.NotRegexp(t, "toms-words|idle-words", told)
	shown := s.lisa.Get("systemPrompt instructions { layer }")
	require.Equal(t, s.lisa.Prompts()[0].System, shown.Get("systemPrompt").String())
	require.Equal(t, []string{"PLATFORM", "CHARTER", "TEAM", "MEMBER"}, Strings(shown.Get("instructions.#.layer")))

	require.Contains(t, s.briefing(tom, "Say hello"), "toms-words")
	require.NotContains(t, tom.LastPrompt(), "own-words")
	require.Contains(t, rival.briefing(rival.lisa, "Say hello"), "platform-words")
	require.NotRegexp(t, "charter-words|team-words", rival.lisa.LastPrompt())
	s.Owner.Refused("INVALID", saveInstruction, s.instruction("TEAM", only(rival.lisa)))

	copied := s.Owner.Do(`mutation($id: ID!) { copyMember(id: $id, name: "Lena") { systemPrompt } }`, Vars{"id": s.lisa.ID})
	require.Contains(t, copied.Raw, "own-words")
	logged := s.Owner.Do(`query($b: ID) { auditLog(brandId: $b) { nodes { changes { field to } } } }`, Vars{"b": s.BrandID})
	require.Contains(t, logged.Raw, `{"field":"members","to":"Tom"}`)
}

func TestAnInstructionHasAHistoryRightsAndTakesEffectInMidTask(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	charter := s.instruct("CHARTER", Vars{"text": "Be formal.", "hardNos": []string{"Never joke."}, "version": 0})
	gate := NewGate(t)
	s.Models.Cast(Summariser, says("Begun."))
	s.lisa.Becomes(gate.Holding(1, Plays(TakeOn, Done)))
	s.Assign(s.lisa, "Say hello")
	gate.Reached()
	require.Equal(t, charter, s.instruct("CHARTER", Vars{"text": "Be casual.", "version": 1}))
	gate.Open()
	s.quiet()
	require.Contains(t, s.lisa.LastPrompt(), "Be casual.")
	require.NotContains(t, s.lisa.LastPrompt(), "Be formal.")

	for stale := range 2 {
		s.Owner.Refused("CONFLICT", saveInstruction, s.instruction("CHARTER", Vars{"text": "Be odd.", "version": stale}))
	}
	require.JSONEq(t, `{"version": 3, "content": {"text": "Be formal.", "hardNos": ["Never joke."]}}`, s.Owner.Do(restoreInstruction, charter, Vars{"v": 1}).Raw)
	require.Equal(t, []string{"Be formal.", "Be casual.", "Be formal."},
		Strings(s.lisa.Get("instructions { versions { nodes { content { text hardNos } } } }").Get("instructions.0.versions.nodes.#.content.text")))

	manager, librarian := s.person("Mia Manager", "TEAM_VIEW", "TEAM_MANAGE"), s.person("Lee Librarian", "KNOWLEDGE_MANAGE")
	own := s.instruction("MEMBER", only(s.lisa), Vars{"text": "Smile."})
	manager.Do(saveInstruction, own)
	manager.Refused("FORBIDDEN", saveInstruction, s.instruction("MEMBER", only(s.lisa), charter))
	manager.Refused("FORBIDDEN", restoreInstruction, charter, Vars{"v": 2})
	manager.Refused("FORBIDDEN", deleteInstruction, charter)
	librarian.Refused("FORBIDDEN", saveInstruction, own)
	librarian.Refused("FORBIDDEN", saveInstruction, s.instruction("PLATFORM"))
	librarian.Do(deleteInstruction, charter)
	require.Equal(t, []string{"MEMBER"}, Strings(s.lisa.Get("instructions { layer }").Get("instructions.#.layer")))
}

func TestBansHoldWhenAStepIsProposedEditedAndSent(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.connectShop("{}")
	s.instruct("CHARTER", Vars{"forbiddenPhrases": []string{"money back"}, "forbiddenDomains": []string{"https://Rival.test/about, .ru"}})
	s.instruct("MEMBER", only(s.lisa), Vars{"allowedDomains": []string{"example.org", "rival.test"}})
	s.Owner.Refused("INVALID", saveInstruction, s.instruction("TEAM", Vars{"forbiddenPhrases": []string{"!!"}}))
	notify := func(text string) Answer {
		return Call("invoke_operation", Vars{"operation": "notify", "arguments": Vars{"text": text}})
	}

	task := s.does("Answer Kim", forKim,
		write(kim, "You get your MONEY\nback!"), write(kim, "Hello.", Vars{"subject": "Money-back offer"}),
		write("rita@mail.rival.test", "Hello."), write(kim, "Hello.", Vars{"cc": []string{"max@elsewhere.test"}}),
		notify("money back"), notify("Tell rita@rival.test"), Ask("And now?"))
	for _, result := range task.results()[:6] {
		require.Contains(t, result, "The instructions forbid")
	}
	require.Empty(t, task.Get("effects { id }").Get("effects").Array())

	task = s.does("Send the terms", forKim,
		Call("write_file", Vars{"name": "terms.xlsx", "content": "term\nmoney back"}), write(kim, "See the file.", Vars{"attachments": []string{"terms.xlsx"}}),
		write(kim, "We guarantee it."))
	require.Contains(t, task.results()[1], "forbid the phrase “money back”")
	for _, changes := range []Vars{{"body": "Money back."}, {"to": "rita@rival.test"}, {"attachments": []string{"terms.xlsx"}}} {
		require.Contains(t, s.Owner.Refused("INVALID", approve, task.step(), Vars{"changes": changes}).Message, "The instructions forbid")
	}

	s.lisa.Pause()
	task.approve(nil)
	s.instruct("PLATFORM", Vars{"forbiddenPhrases": []string{"guarantee"}})
	s.lisa.Resume()
	s.Await("the report", func() bool { return task.Card().Report != "" })
	require.Contains(t, task.results()[2], "forbid the phrase “guarantee”")
	require.Empty(t, s.letters())

	s.does("Greet Kim", forKim, write(kim, "Your money is back with you.")).approve(nil)
	require.Len(t, s.letters(), 1)
}
