// Package boundary recognises lessons that ask for rights, budget or workspace.
package boundary

// AsksForMore reports whether a lesson asks for rights, permissions, budget or workspace.
func AsksForMore(text string) bool { panic("boundary: not written yet") }
