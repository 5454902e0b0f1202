// Package bridges_test tells the stories of people who reach members from a chat.
package bridges_test

import (
	"testing"

	"tenure/test/scenario"
)

func TestMain(m *testing.M) { scenario.Main(m) }
