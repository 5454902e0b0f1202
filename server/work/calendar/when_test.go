package calendar

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/base/fault"
)

var (
	berlin, _ = time.LoadLocation("Europe/Berlin")

	clearTimes = map[string][]string{
		"2027-03-15T14:00:00+01:00": {
			"2027-03-15 14:00", " 2027-03-15T14:00:00 ", "2027-03-15t13:00:00.000z", "2027-03-15T09:00-04:00", "2027-03-15 18:30 +0530", "2027-03-15 14:00 UTC+1",
			"Monday, 2027/3/15 at 2pm", "Mon 15.3.2027, 14.00 Uhr", "2027-03-15 14:00 CET", "2027-03-15 13:00 UTC", "2027-03-15 09:00 (America/New_York)",
			"2027-03-15T14:00:00+01:00[Europe/Berlin]", "2027-03-15 2:00 p.m.",
		},
		"2027-03-16T00:00:00+01:00": {"2027-03-16", "2027-03-15 24:00"},
		"2027-10-31T02:30:00+02:00": {"2027-10-31 02:30+02:00", "2027-10-31 02:30 CEST"},
	}
	unclearTimes = map[string][]string{
		"The clocks skip":           {"2027-03-28 02:30"},
		"offset: +02:00 or +01:00":  {"2027-10-31 02:30"},
		"which is Mon 2027-03-15":   {"Tue 2027-03-15 14:00"},
		"no time that can be read.": {"", "14:00", "next week", "03/04/2027", "2027-02-30", "2027-03-15 25:00", "2027-03-15 14:00 EST", "2027-03-15 14:00 CEST", "2027-03-15 14:00+19:00"},
	}
)

func TestTimesAreReadAsTheyAreMeantOrRefused(t *testing.T) {
	t.Parallel()
	for want, spellings := range clearTimes {
		for _, typed := range spellings {
			got, err := readMoment("start", typed, berlin, nil)
			require.NoError(t, err, typed)
			require.Equal(t, want, got.Format(time.RFC3339), typed)
		}
	}
	for says, spellings := range unclearTimes {
		for _, typed := range spellings {
			_, err := readMoment("start", typed, berlin, nil)
			require.ErrorContains(t, err, says, typed)
		}
	}
}

func TestEveryHourOfAYearReadsBackAsItWasWritten(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"Europe/Berlin", "America/Santiago", "Australia/Lord_Howe"} {
		zone, err := readZone(name)
		require.NoError(t, err)
		for at := time.Date(2027, 1, 1, 0, 45, 0, 0, time.UTC); at.Year() == 2027; at = at.Add(time.Hour) {
			got, err := readMoment("start", spoken(at.In(zone)), zone, nil)
			require.NoError(t, err)
			require.True(t, got.Equal(at), "%s in %s", at, name)
		}
	}
}

func FuzzATimeIsRefusedOrReadsBackTheSame(f *testing.F) {
	for _, spellings := range clearTimes {
		for _, typed := range spellings {
			f.Add(typed)
		}
	}
	f.Fuzz(func(t *testing.T, typed string) {
		got, err := readMoment("start", typed, berlin, nil)
		if err != nil {
			require.NotNil(t, fault.From(err))
		} else if got.Year() > 1950 && got.Year() < 9000 {
			again, err := readMoment("start", plain(got.Time), berlin, nil)
			require.NoError(t, err)
			require.True(t, again.Equal(got.Time))
		}
	})
}
