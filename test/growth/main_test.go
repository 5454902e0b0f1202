// Package growth_test tells the stories of members who earn freedoms, and lose them.
package growth_test

import (
	"testing"

	"tenure/test/scenario"
)

func TestMain(m *testing.M) { scenario.Main(m) }
