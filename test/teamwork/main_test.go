// Package teamwork_test tells the stories of members who talk to people and work with each other.
package teamwork_test

import (
	"testing"

	"tenure/test/scenario"
)

func TestMain(m *testing.M) { scenario.Main(m) }
