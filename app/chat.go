package app

import (
	"maps"

	"tenure/server/wire/chatapp"
	"tenure/server/wire/slack"
	"tenure/server/wire/teams"
	"tenure/server/work/bridge"
)

// chatProviders has the adapter of each chat.
func chatProviders(config Config) map[bridge.Provider]chatapp.Provider {
	providers := map[bridge.Provider]chatapp.Provider{
		bridge.Slack: slack.Client{URL: config.SlackURL},
		bridge.Teams: teams.New(teams.Options{LoginURL: config.TeamsLoginURL, MetadataURL: config.TeamsMetadataURL}),
	}
	maps.Copy(providers, config.ChatProviders)
	return providers
}
