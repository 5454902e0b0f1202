// Tenure is a self-hosted service in which a company hires AI team members.
package main

import (
	"os"

	"tenure/app"
)

func main() { os.Exit(app.Main()) }
