// Package api_test tells the stories of people who use the API, and of those who should get nothing from it.
package api_test

import (
	"testing"

	"tenure/test/scenario"
)

func TestMain(m *testing.M) { scenario.Main(m) }
