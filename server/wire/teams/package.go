package teams

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"image/png"
	"maps"
	"slices"
)

// From version 1.25 on, a bot for teams must also offer itself in shared channels, whose readers it cannot list.
const manifestVersion = "1.17"

// MaxPublisher is the most characters that Teams takes as a publisher's name.
const MaxPublisher = 32

var accent = color.NRGBA{R: 0x56, G: 0x50, B: 0xd6, A: 0xff}

// Listing is how the app presents itself in Teams.
type Listing struct {
	AppID, Publisher string
	// Origin is the installation's address.
	Origin string
	// Summary has at most 80 characters.
	Summary, Description string
}

// Package makes the ZIP file that an administrator uploads to Teams.
func Package(listing Listing) ([]byte, error) {
	var coloured, outline, packed bytes.Buffer
	if err := errors.Join(png.Encode(&coloured, icon(192, accent)), png.Encode(&outline, icon(32, color.NRGBA{R: 0xff, G: 0xff, B: 0xff}))); err != nil {
		return nil, err
	}
	archive := zip.NewWriter(&packed)
	files := map[string][]byte{"manifest.json": encode(manifest(listing)), "color.png": coloured.Bytes(), "outline.png": outline.Bytes()}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := archive.Create(name)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

// manifest asks for no permission, so the bot gets only what is addressed to it.
func manifest(listing Listing) object {
	return object{
		"$schema":         "https://developer.microsoft.com/json-schemas/teams/v" + manifestVersion + "/MicrosoftTeams.schema.json",
		"manifestVersion": manifestVersion,
		"version":         "1.0.0",
		"id":              listing.AppID,
		"developer":       object{"name": listing.Publisher, "websiteUrl": listing.Origin, "privacyUrl": listing.Origin, "termsOfUseUrl": listing.Origin},
		"name":            object{"short": "Tenure", "full": "Tenure (" + listing.Publisher + ")"},
		"description":     object{"short": listing.Summary, "full": listing.Description},
		"icons":           object{"color": "color.png", "outline": "outline.png"},
		"accentColor":     fmt.Sprintf("#%02X%02X%02X", accent.R, accent.G, accent.B),
		"bots":            []object{{"botId": listing.AppID, "scopes": []string{"personal", "team", "groupChat"}, "supportsFiles": false, "isNotificationOnly": false}},
	}
}
