package shield

import (
	"regexp"
	"slices"
)

// jsonKey finds JSON that did not parse, because it is cut off or stands amid prose.
var jsonKey = regexp.MustCompile(`[{,]\s*\\*["'][^"']+["']\s*:`)

// filter removes from a node what may not be seen, and says whether the node itself stays. An entry
// is the root or an element of a list.
func (r *rules) filter(n *node, at *place, isEntry bool) bool {
	switch {
	case at.closed, r.OnlyConfirmed && len(at.folded) > maxPathBytes:
		return false
	case at.absence:
		conceal(n)
		return true
	case n.kind == scalar:
		return r.filterScalar(n, at)
	}
	wasEmpty := len(n.children) == 0
	switch n.kind {
	case object:
		r.filterObject(n, at, isEntry)
	case list:
		n.retain(func(child *node) bool { return r.filter(child, at, true) })
	case embedded:
		stays := r.filter(n.children[0], r.within(at), isEntry)
		n.absent = n.children[0].absent
		return stays
	}
	// What is left empty goes, since its key may be data. An empty list of results stays.
	return !r.OnlyConfirmed || len(n.children) > 0 || wasEmpty && at.leadsToConfirmed
}

func (r *rules) filterScalar(n *node, at *place) bool {
	text := n.value.Str
	switch {
	case r.OnlyConfirmed && !at.confirmed:
		return false
	case r.OnlyConfirmed && namesSickness(text):
		n.become(absent)
	case jsonKey.MatchString(text) && (r.OnlyConfirmed || mentions(text, r.terms)):
		n.become(withheldText)
	}
	return true
}

func (r *rules) filterObject(n *node, at *place, isEntry bool) {
	isDated := slices.ContainsFunc(n.children, func(child *node) bool { return r.descend(at, child.key).role == when })
	n.retain(func(child *node) bool {
		below := r.descend(at, child.key)
		stays := r.filter(child, below, false)
		// A key such as sick_days tells what its value may not.
		return stays && (below.role != sickness || !r.OnlyConfirmed && !child.absent)
	})
	if !n.absent {
		return
	}
	// The record is the nearest entry or dated object, and never the object that describes the type.
	isRecord := at.role != absenceType && (isEntry || at.role == data || isDated && at.role != wrapper)
	r.keepWhoAndWhen(n, at, isRecord || at.role == who || at.role == wrapper)
	n.absent = !isRecord
}

// retain keeps the children for which stays holds, and learns of an absence from any of them.
func (n *node) retain(stays func(*node) bool) {
	n.children = slices.DeleteFunc(n.children, func(child *node) bool {
		kept := stays(child)
		n.absent = n.absent || child.absent
		return !kept
	})
}

// keepWhoAndWhen reduces an object on the way to a concealed absence. If the object is not about
// the person, its id and name are those of the type, and go too.
func (r *rules) keepWhoAndWhen(n *node, at *place, aboutPerson bool) {
	n.retain(func(child *node) bool {
		below := r.descend(at, child.key)
		tells := below.role == who || below.role == when
		return child.absent || aboutPerson && tells && r.reduce(child, below)
	})
}

// reduce leaves of a person or a period only what names or dates it.
func (r *rules) reduce(n *node, at *place) bool {
	if n.kind == scalar {
		return !namesSickness(n.value.Str)
	}
	n.retain(func(child *node) bool {
		if n.kind != object {
			return r.reduce(child, at)
		}
		below := r.descend(at, child.key)
		return (below.role == who || below.role == when || below.role == wrapper) && r.reduce(child, below)
	})
	return len(n.children) > 0
}
