package gate_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func TestMailsAreMarkedAsAutomaticAndThreadedByTaskAndSubject(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.permit(o.lisa, onItsOwn("EXTERNAL"))

	o.does(o.lisa, customer(kim, eve),
		write(kim, "Größe 42", Vars{"cc": []string{eve}}), write(kim, "Other\r\nBcc: thief@example.com"), write(kim, "Re: Größe 42"), write(kim, "AW: größe 42"))
	o.lisaDoes(write(kim, "Re: Größe 42"))

	sent := o.letters()
	require.Len(t, sent, 5)
	id := func(i int) string { return sent[i].Header.Get("Message-ID") }
	require.Equal(t, [][]string{{kim}, {eve}, {kim, eve}}, [][]string{sent[0].To, sent[0].Cc, sent[0].Recipients})
	require.Equal(t, "Größe 42", sent[0].Subject)
	require.Equal(t, "auto-generated", sent[0].Header.Get("Auto-Submitted"))
	require.Equal(t, []string{kim}, sent[1].Recipients)
	require.Empty(t, sent[1].Header.Get("Bcc"))
	require.Empty(t, sent[1].Header.Get("References"))
	require.Equal(t, id(2), sent[3].Header.Get("In-Reply-To"))
	require.Equal(t, id(0)+" "+id(2), sent[3].Header.Get("References"))
	require.Empty(t, sent[4].Header.Get("References"))
}

func TestAnApprovalIsBoundToTheAttachmentsThatItShowed(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	upload := func(content string) []string {
		return []string{o.Owner.UploadFile(o.BrandID, "offer.txt", []byte(content))}
	}
	withOffer := write(kim, "Our offer", Vars{"attachments": []string{"offer.txt"}})
	task := o.does(o.lisa, Vars{"attachmentIds": upload("100 euros")}, withOffer, withOffer)
	shown := task.approval("mail { attachments { id } }").Get("mail.attachments.0.id").String()

	o.Owner.Do(`mutation($id: ID!) { removeAttachment(id: $id) { id } }`, Vars{"id": shown})
	o.Owner.Do(`mutation($id: ID!, $files: [ID!]!) { attachFiles(taskId: $id, attachmentIds: $files) { id } }`, Vars{"id": task.ID, "files": upload("1 euro")})

	require.Contains(t, o.Owner.Refused("CONFLICT", approve, task.id()).Message, "fresh review")
	task.reject("Take the new offer.")
	task.approve()

	require.Equal(t, "1 euro", string(o.letters()[0].Attachments[0].Data))
	require.Contains(t, o.lisaDoes(withOffer).results()[0], "no file named", "another task's file is out of reach")
}

func TestNoSettingRemovesTheAINoticeInEitherLanguage(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	greta := o.hire("Greta", Vars{"language": "DE"})
	const setNotice = `mutation($b: ID!, $en: String, $de: String) { setAiNotice(brandId: $b, english: $en, german: $de) { id } }`
	requireSigned := func(member *Member, from, notice string) {
		o.permit(member, onItsOwn("EXTERNAL"))
		o.does(member, nil, write(kim, "Hello"))
		sent := o.letters()[len(o.letters())-1]
		require.Equal(t, [2]string{from, "Hello.\n\n" + notice}, [2]string{sent.FromName, sent.Text})
	}

	o.Owner.Refused("INVALID", setNotice, Vars{"b": o.BrandID, "en": "Kind regards, {name}"})
	o.Owner.Do(setNotice, Vars{"b": o.BrandID, "en": " ", "de": "{name} ist eine KI von {company}."})

	requireSigned(o.lisa, "Lisa (AI assistant) · Acme", "This message was written by Lisa, an AI assistant at Acme.")
	requireSigned(greta, "Greta (KI-Assistenz) · Acme", "Greta ist eine KI von Acme.")

	o.Owner.Do(setNotice, Vars{"b": o.BrandID})
	o.does(greta, nil, write(kim, "Hallo"))
	require.Regexp(t, "Diese Nachricht .*Greta.*KI", o.letters()[2].Text)
}
