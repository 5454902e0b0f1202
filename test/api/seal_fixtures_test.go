package api_test

import (
	"maps"

	. "tenure/test/scenario"
)

// This file is all that a new field needs to join the walk in seal_test.go: say in idKinds what its ID
// arguments name, and make such a thing in furnish.

// idKinds says which fixture fills an ID: by "Type.field.argument" or "Input.field", else by its bare name.
var idKinds = map[string]string{
	"brandId": "brand", "taskId": "task", "memberId": "member", "roleId": "role", "teamId": "team", "modelId": "model",
	"accountId": "person", "assigneeId": "person", "supervisorId": "person", "watcherIds": "person", "actorId": "person",
	"attachmentIds": "upload", "pictureId": "picture", "subjectId": "task",
	"integrationId": "manual connection", "operationIds": "operation", "loginId": "login", "effectId": "unknown outcome", "deputyId": "owner",
	"memberIds": "member", "uploadIds": "upload",

	"Query.brand.id":                     "brand",
	"Query.member.id":                    "member",
	"Query.task.id":                      "task",
	"Query.workEntry.id":                 "open entry",
	"Mutation.updateBrand.id":            "brand",
	"Mutation.saveTeam.id":               "team",
	"Mutation.removeTeam.id":             "team",
	"RoleInput.id":                       "spare role",
	"Mutation.removeRole.id":             "spare role",
	"Mutation.revokeInvitation.id":       "invitation",
	"Mutation.revokeApiToken.id":         "token",
	"Mutation.updateMember.id":           "member",
	"Mutation.copyMember.id":             "member",
	"Mutation.pauseMember.id":            "member",
	"Mutation.resumeMember.id":           "member",
	"Mutation.archiveMember.id":          "member",
	"Mutation.updateTask.id":             "task",
	"Mutation.setTaskStatus.id":          "task",
	"Mutation.removeAttachment.id":       "attachment",
	"Mutation.stopWork.entryId":          "open entry",
	"Mutation.requeueWork.entryId":       "stopped entry",
	"Mutation.markNotificationsRead.ids": "notification",
	"ModelInput.id":                      "model",
	"Mutation.removeModel.id":            "spare model",
	"Mutation.updatePerson.supervisorId": "owner",
	"Mutation.allowPay.taskId":           "private task",
	"Query.approval.id":                  "approval",
	"Mutation.approve.id":                "approval",
	"Mutation.reject.id":                 "approval",
	"Mutation.revealApproval.id":         "approval",
	"Query.integration.id":               "connection",
	"Mutation.updateIntegration.id":      "connection",
	"Mutation.refreshIntegration.id":     "connection",
	"Mutation.removeIntegration.id":      "connection",
	"Query.operation.id":                 "operation",
	"Mutation.saveOperation.id":          "operation",
	"Mutation.tryOperation.id":           "operation",
	"Mutation.classifyOperation.id":      "operation",
	"Mutation.removeOperation.id":        "operation",
	"Query.article.id":                   "article",
	"ArticleInput.id":                    "article",
	"Mutation.restoreArticle.id":         "article",
	"Mutation.deleteArticle.id":          "article",
	"InstructionInput.id":                "instruction",
	"Mutation.restoreInstruction.id":     "instruction",
	"Mutation.deleteInstruction.id":      "instruction",
	"Mutation.updateLesson.id":           "lesson",
	"Mutation.confirmLesson.id":          "lesson",
	"Mutation.deleteLesson.id":           "lesson",
	"Mutation.proposeTeamLesson.id":      "lesson",
	"Mutation.adoptTeamLesson.id":        "team lesson",
	"Mutation.declineTeamLesson.id":      "team lesson",
	"Mutation.updateNote.id":             "note",
	"Mutation.confirmNote.id":            "note",
	"Mutation.deleteNote.id":             "note",
	"Mutation.rateResult.entryId":        "result",
	"Mutation.correctEffect.id":          "sent mail",
	"Mutation.reviewSpotCheck.id":        "spot check",
	"Mutation.grantPromotion.id":         "proposal",
	"Mutation.deferPromotion.id":         "proposal",
	"Mutation.revokePromotion.id":        "promotion",
}

// samples are literals for the arguments that the plainest value of their type does not suit, named as
// in idKinds. An optional argument is sent only if it has one.
func samples(co furnished) map[string]string {
	password := `"` + Password + `"`
	all := map[string]string{
		"email": `"nobody@example.org"`, "password": password, "currentPassword": password, "newPassword": password,
		"ModelInput.baseUrl": `"` + co.Models.URL + `"`, "ModelInput.name": `"stand-in"`, "until": `"2027-03-12"`,
		"InstructionInput.title": `"Sample"`,
	}
	maps.Copy(all, co.samples())
	maps.Copy(all, co.calendarSamples())
	maps.Copy(all, co.mailboxSamples())
	maps.Copy(all, co.chatSamples())
	maps.Copy(all, co.webSamples())
	maps.Copy(all, co.signInSamples())
	maps.Copy(all, routineSamples)
	maps.Copy(all, ticketSamples)
	maps.Copy(all, hiringSamples)
	maps.Copy(all, privacySamples)
	return all
}

// openToStrangers are the root fields that need no sign-in. The walk gives them no valid secret.
var openToStrangers = []string{"installation", "invitation", "setUp", "signIn", "acceptInvitation", "requestPasswordReset", "resetPassword"}

// passOverForeignIDs are the mutations that skip an id which is not the caller's, instead of refusing it.
var passOverForeignIDs = []string{"markNotificationsRead"}

// furnished is a brand with one of everything, and a word in every text.
type furnished struct {
	*Company
	outside
	ids map[string]string
	// renew makes another of a fixture that works only once.
	renew map[string]func() string
}

// furnish adds a brand. The shared ids are those of the installation, which belong to no brand.
func furnish(operator *Company, word string, shared map[string]string) furnished {
	co := operator.OtherBrand(word+" Ltd", word+"boss "+word)
	co.Models.Cast(Learner, Always(Answer{Text: "RULE: Mind " + word}))
	owner, brand := co.Owner, Vars{"brand": co.BrandID}
	id := func(operation string, variables ...Vars) string {
		return owner.Do(operation, variables...).Get("id").String()
	}
	f := furnished{Company: co, ids: maps.Clone(shared), renew: map[string]func() string{
		"upload":  func() string { return owner.UploadFile(co.BrandID, word+".txt", []byte(word)) },
		"picture": func() string { return owner.UploadFile(co.BrandID, word+".png", picture(co.T, 16)) },
	}}
	for kind, renew := range f.renew {
		f.ids[kind] = renew()
	}

	f.ids["brand"], f.ids["owner"] = co.BrandID, owner.ID
	f.ids["private task"] = co.CreateTask(owner, word+" private", Vars{"private": true}).ID
	f.ids["team"] = id(saveTeam, brand, Vars{"name": word + " team"})
	f.ids["role"] = co.AddRole(word+" role", "TASKS_VIEW", "TASKS_EDIT")
	f.ids["spare role"] = co.AddRole(word + " spare role")
	f.ids["person"] = co.Invite(word+"clerk "+word, "delivery").ID
	f.ids["token"] = id(`mutation($name: String!) { createApiToken(name: $name) { id } }`, Vars{"name": word})
	owner.Do(invite, invitation(co, word+"@example.org", "sales"))
	f.ids["invitation"] = list(co, owner, "invitations", "", "id").Get("0.id").String()
	owner.Do(`mutation($brand: ID!, $tone: String) { setHiringDefaults(brandId: $brand, input: {tone: $tone}) { id } }`, brand, Vars{"tone": word})

	f.admit(word)
	f.talk(word)

	member := co.Hire(word+" bot", Always(Call("take_on", Vars{"plan": word}), Ask(word+"?"), Report(word)), Vars{
		"jobTitle": word, "jobDescription": word, "skills": []string{word}, "responsibilities": []string{word}, "workspace": []string{"/" + word},
		"teamId": f.ids["team"], "pictureId": f.renew["picture"](),
	})
	f.ids["member"] = member.ID
	f.ids["portrait"] = member.Get("account { pictureUrl }").Get("account.pictureUrl").String()[len("/pictures/"):]
	f.ids["attachment"] = f.renew["upload"]()
	reported := co.Assign(member, word+" reported", Vars{"description": word, "attachmentIds": []string{f.ids["attachment"]}})
	waiting, stopped := co.Assign(member, word+" waiting"), co.Assign(member, word+" stopped")
	co.Settle()
	reported.Comment(word)
	stopped.Stop()
	co.Settle()
	f.ids["task"], f.ids["open entry"], f.ids["stopped entry"] = reported.ID, waiting.Card().EntryID, stopped.Card().EntryID
	f.ids["notification"] = list(co, owner, "notifications", "", "nodes { id }").Get("nodes.0.id").String()
	f.connect(word)
	f.addAgents(word)
	f.serve(word)
	f.connectCalendar(word)
	f.delegate(word)
	f.runOutside(word)
	f.browse(word)
	f.examine(word)
	f.teach(word)
	f.promote(word)
	f.bridge(word)
	return f
}
