package api_test

import "maps"

func init() {
	maps.Copy(idKinds, map[string]string{
		"Mutation.attachRuntime.memberId": "member without a runtime", "Mutation.detachRuntime.memberId": "member with a spare runtime",
		"Mutation.replaceRuntimeKey.memberId": "member with a runtime", "Mutation.setRuntimeAttempts.memberId": "member with a runtime",
		"Mutation.checkRuntime.memberId": "member with a runtime",
	})
}

// runOutside hires a member for each change of a runtime, since one change would spoil the next.
func (f *furnished) runOutside(word string) {
	f.ids["member without a runtime"] = f.Hire(word+" inside", nil).ID
	for kind, name := range map[string]string{"member with a runtime": " outside", "member with a spare runtime": " returning"} {
		hired := f.Hire(word+name, nil)
		hired.AttachRuntime()
		f.ids[kind] = hired.ID
	}
}
