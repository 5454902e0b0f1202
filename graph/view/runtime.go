package view

// RuntimeKey is an outside runtime's key, with the address at which it works.
type RuntimeKey struct{ Key, URL string }
