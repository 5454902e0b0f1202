// Package calendars_test tells the stories of an assistant in a person's calendar.
package calendars_test

import (
	"testing"

	"tenure/test/scenario"
)

func TestMain(m *testing.M) { scenario.Main(m) }
