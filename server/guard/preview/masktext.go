package preview

import (
	"regexp"
	"strings"
)

var (
	// No shape takes in a space, so that a sentence cannot hide from the approver in one.
	secretShape = regexp.MustCompile(`-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:[A-Za-z0-9+/=\r\n]|\\n)*(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?|\b(?:` +
		strings.Join([]string{
			`sk-[\w-]{20,}`,                           // Anthropic, OpenAI
			`(?:[sr]k_(?:live|test)|whsec)_\w{10,}`,   // Stripe
			`(?:gh[pousr]|github_pat|npm)_\w{20,}`,    // GitHub
			`glpat-[\w-]{20,}`,                        // GitLab
			`(?:xox[a-z]|xapp)-[\w-]{10,}`,            // Slack
			`shp(?:at|ca|pa|ss)_\w{20,}`,              // Shopify
			`(?:AKIA|ASIA)[A-Z0-9]{16}\b`,             // AWS
			`(?:AIza|ya29\.|GOCSPX-)[\w-]{20,}`,       // Google
			`SG\.[\w-]{16,}\.[\w-]{16,}`,              // SendGrid
			`eyJ[\w-]{8,}\.[\w-]{8,}\.(?:[\w-]{8,})?`, // JSON Web Token
		}, "|") + `)`)
	// In each of these, the first group stays and the rest is the secret.
	announcedSecrets = []*regexp.Regexp{
		regexp.MustCompile(`(\bBearer |(?i:authorization: ?basic ))[\w.~+/=-]{16,}`),
		regexp.MustCompile(`(?i)((?:password|passwd|passwort|kennwort|secret|token|(?:api|access|secret|private)[ _-]?key|\bcv[cv])` +
			`\\?["']?[ \t]*[:=][ \t]*\\?["']?)[^\s"'&\\]+`),
	}
	passwordInAddress = regexp.MustCompile(`(://[^\s/:@]*:)[^\s/@]+@`)
	announcedAccount  = regexp.MustCompile(`(?i)(\b(?:(?:account|acct\.?)[ _]?(?:number|no\.?|#)|konto-?(?:nummer|nr\.?)|kto\.?(?:-?nr\.?)?)` +
		`(?: is| ist| lautet)?[\s:="#]{0,5})(\d{5,20}|\d{2,4}(?:[ -]\d{2,4}){1,5})\b`)
)

// MaskText removes secrets from a text, and all but the last four characters of bank details.
func MaskText(text string) string {
	text = maskCards(maskIBANs(maskSecrets(text)))
	return announcedAccount.ReplaceAllStringFunc(text, func(match string) string {
		groups := announcedAccount.FindStringSubmatch(match)
		return groups[1] + lastFour(groups[2])
	})
}

func maskSecrets(text string) string {
	text = secretShape.ReplaceAllString(text, Dots)
	for _, announced := range announcedSecrets {
		text = announced.ReplaceAllString(text, "${1}"+Dots)
	}
	return passwordInAddress.ReplaceAllString(text, "${1}"+Dots+"@")
}
