package api_test

import (
	"strconv"

	"tenure/test/calendarserver"
	. "tenure/test/scenario"
)

// connectCalendar gives the brand's owner a calendar with one event.
func (f *furnished) connectCalendar(word string) {
	diary := calendarserver.Start(calendarserver.Options{})
	f.T.Cleanup(diary.Close)
	diary.Add(calendarserver.Event{Title: word, Start: Start.AddDate(0, 0, 1)})
	f.ids["calendar address"] = diary.URL
	f.Owner.Do(`mutation($in: CalendarInput!) { saveCalendar(input: $in) { id } }`, Vars{"in": Vars{
		"brandId": f.BrandID, "kind": "CALDAV", "timeZone": "UTC", "url": diary.URL, "username": word, "password": word,
	}})
}

func (f *furnished) calendarSamples() map[string]string {
	return map[string]string{
		"CalendarInput.url": strconv.Quote(f.ids["calendar address"]), "CalendarInput.username": `"sample"`, "CalendarInput.timeZone": `"UTC"`,
	}
}
