package delegation

import (
	"regexp"
	"slices"
	"strings"

	"tenure/ent"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/wire/fetch"
)

const (
	maxPrivate = 100
	entryLimit = 300
)

// pathOf cuts a folder's name at whatever servers and people put between its levels.
func pathOf(folder string) (path []string) {
	for level := range strings.FieldsFuncSeq(strings.ToLower(folder), func(r rune) bool { return strings.ContainsRune(`/.\`, r) }) {
		if level = input.OneLine(level); level != "" {
			path = append(path, level)
		}
	}
	return path
}

// inPrivateFolder looks for an entry at any depth, since mail programs hide a prefix such as "INBOX.", or show
// one that is not there. Hiding too much is the lesser harm.
func inPrivateFolder(entries []string, folder string) bool {
	path := pathOf(folder)
	return slices.ContainsFunc(entries, func(entry string) bool {
		wanted := pathOf(entry)
		switch isInbox := len(wanted) > 0 && (wanted[0] == "inbox" || wanted[0] == "posteingang"); {
		case isInbox && len(wanted) > 1:
			wanted = wanted[1:]
		case isInbox && len(path) > 0 && path[0] == "inbox":
			return true
		}
		for start := 0; len(wanted) > 0 && start+len(wanted) <= len(path); start++ {
			if slices.Equal(path[start:start+len(wanted)], wanted) {
				return true
			}
		}
		return false
	})
}

// HasPrivateSender reports whether a delegation keeps any of some addresses private. A domain covers those below
// it, and kim@example.org covers kim+shop@example.org.
func HasPrivateSender(granted *ent.Delegation, addresses ...string) bool {
	namesAt := map[string][]string{}
	for _, address := range addresses {
		name, domain := partsOf(address)
		namesAt[domain] = append(namesAt[domain], name)
	}
	return slices.ContainsFunc(granted.PrivateSenders, func(entry string) bool {
		wantedName, wantedDomain := partsOf(entry)
		for domain := range namesAt {
			if wantedName == "" && fetch.Within(domain, wantedDomain) {
				return true
			}
		}
		return slices.ContainsFunc(namesAt[wantedDomain], func(name string) bool { return name == wantedName || strings.HasPrefix(name, wantedName+"+") })
	})
}

func partsOf(address string) (name, domain string) {
	at := strings.LastIndex(address, "@")
	name, domain = strings.ToLower(address[:max(at, 0)]), strings.ToLower(address[at+1:])
	if ascii, ok := fetch.MailDomain("x@" + domain); ok {
		domain = ascii
	}
	return name, domain
}

var addressInText = regexp.MustCompile(`[\pL\pN][\pL\pN._+'-]*@[\pL\pN.-]*[\pL\pN]`)

// namesPrivateSender looks at a mail's words too, since a forward or an answer names whom it quotes. uncut is
// what the view would not keep of them.
func namesPrivateSender(granted *ent.Delegation, mail *ent.Glimpse, uncut string) bool {
	if len(granted.PrivateSenders) == 0 {
		return false
	}
	named := addressInText.FindAllString(strings.Join([]string{mail.FromName, mail.Subject, mail.Text, uncut}, "\n"), -1)
	return HasPrivateSender(granted, slices.Concat([]string{mail.FromAddress}, mail.ReplyTo, mail.Recipients, mail.Copies, named)...)
}

func cleanFolders(form *input.Form, folders *[]string) {
	const field = "privateFolders"
	form.Lines(field, folders, maxPrivate, entryLimit)
	for _, folder := range *folders {
		if len(pathOf(folder)) == 0 {
			form.Check(fault.Invalid(field, "“%s” is not the name of a folder.", folder))
		}
	}
}

// cleanSenders makes each entry an address or "@domain". One line may hold several.
func cleanSenders(form *input.Form, senders *[]string) {
	const field = "privateSenders"
	form.Lines(field, senders, maxPrivate, maxPrivate*entryLimit)
	var cleaned []string
	for _, line := range *senders {
		entries := []string{line}
		if _, isOne := input.Email(line); !isOne || strings.Count(line, "@") > 1 {
			entries = strings.FieldsFunc(line, func(r rune) bool { return r == ',' || r == ';' })
		}
		for _, entry := range entries {
			sender, ok := cleanSender(strings.TrimSpace(entry))
			if !ok {
				form.Check(fault.Invalid(field, "“%s” is neither a mail address nor a domain such as @example.org.", input.Clip(entry, 100)))
			}
			cleaned = append(cleaned, sender)
		}
	}
	*senders = cleaned
	form.Lines(field, senders, maxPrivate, entryLimit)
}

func cleanSender(entry string) (string, bool) {
	entry = strings.TrimLeft(entry, "*")
	if strings.LastIndex(entry, "@") > 0 {
		return input.Email(entry)
	}
	domain, ok := fetch.CleanDomain(strings.TrimLeft(entry, "@."))
	return "@" + domain, ok && strings.Contains(domain, ".")
}
