package api_test

import (
	"maps"

	. "tenure/test/scenario"
)

func init() {
	maps.Copy(idKinds, map[string]string{
		"templateId": "template", "TemplateInput.id": "template", "Mutation.copyTemplate.id": "template", "Mutation.deleteTemplate.id": "spare template",
		"Mutation.startHiringTest.memberId": "examinee", "RehearsalInput.memberId": "examinee", "Mutation.stopExam.id": "exam",
	})
}

var hiringSamples = map[string]string{
	"Query.jobProfile.key": `"core.researcher"`, "Mutation.adjustBuildingBlock.profileKey": `"core.researcher"`,
	"yaml": `"{tenureTeam: 1, members: [{name: Imported, role: sales, team: Lost}]}"`,
}

// examine adds templates, an adjusted building block, and a member with a hiring test and a rehearsal.
func (f *furnished) examine(word string) {
	id := func(operation string, variables Vars) string {
		return f.Owner.Do(operation, variables).Get("id").String()
	}
	examinee := f.Hire(word+" examinee", Always(Checked(word)), Vars{"profileKey": "core.researcher", "jobTitle": word, "blockKeys": []string{"core.receptionist"}})
	member := Vars{"id": examinee.ID}
	f.ids["examinee"] = examinee.ID
	for _, kind := range []string{"template", "spare template"} {
		f.ids[kind] = id(`mutation($id: ID!) { saveMemberAsTemplate(memberId: $id) { id } }`, member)
	}
	id(`mutation($b: ID!, $t: String) { adjustBuildingBlock(brandId: $b, profileKey: "core.researcher", text: $t) { key } }`, Vars{"b": f.BrandID, "t": word})
	reviewed := f.Assign(examinee, word+" reviewed")
	f.Settle()
	reviewed.SetStatus("DONE", "")
	f.Models.Cast(Drafter, Always(Call("draft", Vars{"title": "Drafted", "role": "emperor"})))
	f.Models.Cast(Solver, Always(Answer{Text: "Cut off", Stop: "TRUNCATED"}))
	f.ids["exam"] = id(`mutation($id: ID!) { startHiringTest(memberId: $id) { id } }`, member)
	id(`mutation($id: ID!) { startRehearsal(input: {memberId: $id}) { id } }`, member)
	f.Settle()
}
