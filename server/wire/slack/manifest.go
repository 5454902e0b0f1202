package slack

import "encoding/json"

type object = map[string]any

var scopes = []string{
	"app_mentions:read", "channels:history", "channels:read", "chat:write", "groups:history", "groups:read",
	"im:history", "im:read", "im:write", "mpim:history", "mpim:read", "users:read", "users:read.email",
}

// customizeScope lets a message come under another name and picture. The app works without it.
const customizeScope = "chat:write.customize"

// Manifest describes the app, for pasting into Slack. Without an endpoint, the app uses Socket Mode.
func Manifest(endpoint string) string {
	events := object{"bot_events": []string{"app_mention", "message.channels", "message.groups", "message.im", "message.mpim"}}
	interactivity := object{"is_enabled": true}
	if endpoint != "" {
		events["request_url"], interactivity["request_url"] = endpoint, endpoint
	}
	encoded, _ := json.MarshalIndent(object{ // Texts and lists always encode.
		"display_information": object{"name": "Tenure", "description": "Give work to your AI team members, and decide their approvals."},
		"features": object{
			"bot_user": object{"display_name": "tenure", "always_online": true},
			"app_home": object{"messages_tab_enabled": true, "messages_tab_read_only_enabled": false},
		},
		"oauth_config": object{"scopes": object{"bot": append([]string{customizeScope}, scopes...)}},
		"settings": object{
			"event_subscriptions": events, "interactivity": interactivity,
			"socket_mode_enabled": endpoint == "", "org_deploy_enabled": false, "token_rotation_enabled": false,
		},
	}, "", "  ")
	return string(encoded)
}
