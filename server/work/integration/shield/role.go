package shield

import (
	"slices"

	"tenure/server/guard/preview/words"
)

// role is what a key means in the record of an absence.
type role int

const (
	other role = iota
	who
	when
	absenceType
	sickness
	// wrapper is a key that only holds the fields of the object around it.
	wrapper
	// data is a key that is an id or the like.
	data
)

const (
	typeWordList = "type types kind category categories reason reasons policy art typ grund kategorie " +
		"abwesenheitsart abwesenheitstyp abwesenheitsgrund fehlzeitart "
	periodWordList = "start starts end ends from to until till since date dates day days hours duration period when " +
		"von bis beginn ende datum tag tage stunden dauer zeitraum startdate enddate startdatum enddatum "
)

var (
	whoWords = words.NewSet("employee employees person user member staff worker mitarbeiter mitarbeiterin personnel personal who " +
		"id ids uuid name first last full display given family email mail e number no nr nummer " +
		"firstname lastname fullname surname username userid employeeid vorname nachname personalnummer mitarbeiternummer")
	periodWords  = words.NewSet(periodWordList)
	whenWords    = words.NewSet(periodWordList + "absence absent leave time off at on is half all first last count total working return of")
	typeWords    = words.NewSet(typeWordList)
	wrapperWords = words.NewSet("attributes data fields properties value values node")
)

func roleOf(key string, parent role) role {
	list := words.Of(key)
	switch {
	case fold(key) == "*":
		return data
	case namesSickness(key):
		return sickness
	case len(list) > 0 && typeWords[list[len(list)-1]], wrapperWords.All(list) && parent == absenceType:
		return absenceType
	case wrapperWords.All(list):
		return wrapper
	case whoWords.All(list):
		return who
	case whenWords.All(list) && periodWords.Any(list), slices.Equal(list, []string{"time"}) && parent == when:
		return when
	}
	return other
}
