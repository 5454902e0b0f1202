// Package watches_test tells the stories of members who follow sources over weeks.
package watches_test

import (
	"testing"

	"tenure/test/scenario"
)

func TestMain(m *testing.M) { scenario.Main(m) }
