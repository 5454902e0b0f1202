package preview

import (
	"encoding/json"
	"regexp"
	"unicode"

	"tenure/server/guard/preview/words"
)

// Dots stand for what is masked.
const Dots = "••••"

// sensitivity is what a key says of the values below it.
type sensitivity int

const (
	ordinary sensitivity = iota
	// reference is an order number or the like, which may pass for a card number by chance.
	reference
	account
	secret
)

// These read the words of a key.
var (
	secretKey = regexp.MustCompile(`(password|passwd|passphrase|passcode|passwort|kennwort|secret|token|apikey|accesskey|privatekey|schluessel|` +
		`\b(key|pwd|pass|pin|tan|otp|cvv|cvc|jwt|cookie|credential|authorization|(security|recovery|backup|pin) code))s?` +
		`( (value|hash|confirmation|new|old|\d+))?$`)
	harmlessKey = regexp.MustCompile(`\b(idempotency|sort|primary|foreign|partition|public|project|issue|lookup|cache|page|next|continuation|` +
		`sync|max|input|output|total|boarding|return) (key|token|pass|authorization)s?$|(steuer|buchungs)schluessel$`)
	accountKey = regexp.MustCompile(`\b(iban|pan|bban|konto|(bank ?)?(account|acct|konto) ?(number|num|no|nr|nummer)|bank ?account|bankkonto|` +
		`(credit ?)?card ?(number|num|no)|cc ?(number|num)|credit ?card|(kredit)?karten ?(nummer|nr))s?$`)
	accountHolder = regexp.MustCompile(`(account|card|konto|karte)s?$`)
	referenceKey  = regexp.MustCompile(`(\b(id|ids|sku|ean|gtin|imei|phone|mobile|fax|telefon|amount|total|timestamp)|` +
		`\b(order|invoice|tracking|phone|customer|serial)( (number|no))?|(bestell|auftrags|rechnungs|sendungs|telefon|kunden) ?(nummer|nr))$`)
)

// Mask gives a deep copy of the same shape, without secrets, and with only the last four characters
// of bank details. A masked number becomes a text.
func Mask(value any) any { return mask(decoded(value), "", ordinary) }

// mask changes the value in place. The key comes in words.
func mask(value any, key string, level sensitivity) any {
	switch value := value.(type) {
	case map[string]any:
		maskObject(value, key, level)
	case []any:
		for i, entry := range value {
			value[i] = mask(entry, key, level)
		}
	case string:
		return maskScalar(value, level)
	case json.Number:
		if masked := maskScalar(value.String(), level); masked != value.String() {
			return masked
		}
	}
	return value
}

func maskObject(object map[string]any, parent string, inherited sensitivity) {
	// In {"key": "password", "value": …}, the key is a name, and it is the value that matters.
	_, isPair := object["value"]
	pairLevel := ordinary
	for _, key := range []string{"key", "name", "label"} {
		if name, ok := object[key].(string); ok && isPair {
			pairLevel = max(pairLevel, sensitivityOf(words.Line(name), ""))
		}
	}
	for key, entry := range object {
		name := words.Line(key)
		level := sensitivityOf(name, parent)
		switch {
		case inherited == secret:
			level = secret
		case isPair && key == "key":
			level = ordinary
		case key == "value":
			level = max(pairLevel, inherited)
		}
		object[key] = mask(entry, name, level)
	}
}

func sensitivityOf(key, parent string) sensitivity {
	switch {
	case secretKey.MatchString(key) && !harmlessKey.MatchString(key):
		return secret
	case accountKey.MatchString(key), (key == "number" || key == "nummer") && accountHolder.MatchString(parent):
		return account
	case referenceKey.MatchString(key):
		return reference
	}
	return ordinary
}

func maskScalar(text string, level sensitivity) string {
	switch {
	case text == "":
		return text
	case level == secret:
		return Dots
	case level == account:
		return lastFour(text)
	case level == reference && !isLong(text):
		return maskIBANs(maskSecrets(text))
	}
	return MaskText(text)
}

// lastFour shows nothing of a number that has no more than four characters.
func lastFour(number string) string {
	var characters []rune
	for _, r := range number {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			characters = append(characters, r)
		}
	}
	if len(characters) <= 4 {
		return Dots
	}
	return Dots + string(characters[len(characters)-4:])
}
