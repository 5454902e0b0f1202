package hours

import (
	"regexp"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // Zones must work on hosts that have no zone files.
)

const maxZoneName = 64

var (
	// zones holds valid names only, so input cannot make it grow without bound.
	zones sync.Map

	zoneName = regexp.MustCompile(`^[a-z][a-z0-9_+-]*(/[a-z][a-z0-9_+-]*)*$`)
	zoneWord = regexp.MustCompile(`[a-z]+`)

	// irregularWords are the words in IANA zone names that are not simply
	// capitalised. Go cannot list its zones, so a spelling has to be derived.
	irregularWords = strings.Fields(`
		au es of BajaNorte BajaSur ComodRivadavia DeNoronha DumontDUrville EasterIsland McMurdo
		ACT CDT CET CHAT CST EDT EET EST GB GMT HST IN LHI MDT MET MST NSW NZ PDT PRC PST ROC ROK SU UCT US UTC WET`)
)

// Zone finds a time zone by its IANA name, in any letter case. The location's
// String is the proper spelling. Names that depend on the host, such as "Local", are refused.
func Zone(name string) (*time.Location, bool) {
	name = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), " ", "_")
	if known, ok := zones.Load(name); ok {
		return known.(*time.Location), true
	}
	if len(name) > maxZoneName || name == "local" || !zoneName.MatchString(name) {
		return nil, false
	}
	zone, err := time.LoadLocation(zoneWord.ReplaceAllStringFunc(name, spell))
	if err != nil {
		return nil, false
	}
	zones.Store(name, zone)
	return zone, true
}

func spell(word string) string {
	for _, irregular := range irregularWords {
		if strings.EqualFold(word, irregular) {
			return irregular
		}
	}
	return strings.ToUpper(word[:1]) + word[1:]
}
