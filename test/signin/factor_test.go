package signin_test

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha1"
	"encoding/base32"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image/png"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/server/base/db"
	"tenure/server/base/throttle"
	"tenure/server/org/auth"
	. "tenure/test/scenario"
)

const (
	beginFactor   = `mutation($password: String!) { beginSecondFactor(password: $password) { secret qrCode } }`
	confirmFactor = `mutation($code: String!) { confirmSecondFactor(code: $code) }`
	renewCodes    = `mutation($password: String!, $code: String!) { renewRecoveryCodes(password: $password, code: $code) }`
	removeOwn     = `mutation($password: String!, $code: String!) { removeOwnSecondFactor(password: $password, code: $code) }`
	removeFactor  = `mutation($id: ID!) { removeSecondFactor(accountId: $id) }`
)

// authenticator is a phone's app. It follows RFC 6238 by itself, so that it checks the server's library.
type authenticator struct {
	co       *Company
	secret   string
	recovery []string
}

func (a authenticator) at(offset time.Duration) Vars {
	key, err := base32.StdEncoding.DecodeString(a.secret)
	require.NoError(a.co.T, err)
	mac := hmac.New(sha1.New, key)
	mac.Write(binary.BigEndian.AppendUint64(nil, uint64(a.co.Clock.Now().Add(offset).Unix()/30)))
	sum := mac.Sum(nil)
	return Vars{"code": fmt.Sprintf("%06d", binary.BigEndian.Uint32(sum[sum[19]&15:])&0x7fffffff%1_000_000)}
}

// next waits for a code that has not been used.
func (a authenticator) next() Vars {
	a.co.Clock.Pass(time.Minute)
	return a.at(0)
}

func enrol(co *Company, person *User) authenticator {
	app := authenticator{co: co, secret: person.Do(beginFactor, passwordOf(person)).Get("secret").String()}
	app.recovery = Strings(person.Do(confirmFactor, app.at(0)))
	return app
}

func TestEachCodeSignsInOnce(t *testing.T) {
	t.Parallel()
	var config app.Config
	co := WithoutModel(t, func(used *app.Config) { config = *used })
	process, err := app.Open(t.Context(), config, co.Clock, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, process.Close()) })
	kim, browser := co.Invite("Kim", "sales"), co.Visitor()
	require.Equal(t, "password", kim.Refused("INVALID", beginFactor, Vars{"password": "not her password"}).Field)
	begun := kim.Do(beginFactor, passwordOf(kim))
	picture, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(begun.Get("qrCode").String(), "data:image/png;base64,"))
	require.NoError(t, err)
	_, err = png.Decode(bytes.NewReader(picture))
	require.NoError(t, err)
	kim.Refused("INVALID", confirmFactor, authenticator{co: co, secret: begun.Get("secret").String()}.at(time.Hour))
	browser.Do(`mutation($email: String!, $password: String!) { signIn(email: $email, password: $password) { id } }`, passwordOf(kim))

	app := enrol(co, kim)
	require.Empty(t, viewerOf(browser), "switching on ends the other sessions")
	kim.Refused("CONFLICT", beginFactor, passwordOf(kim))
	require.Equal(t, "code", browser.Refused("INVALID", signIn, passwordOf(kim)).Field)
	browser.Refused("INVALID", signIn, passwordOf(kim), app.at(0))
	browser.Refused("UNAUTHENTICATED", signIn, passwordOf(kim), app.next(), Vars{"password": "not her password"})
	co.Clock.Pass(time.Hour)
	browser.Refused("INVALID", signIn, passwordOf(kim), app.at(-time.Minute))
	browser.Refused("INVALID", signIn, passwordOf(kim), app.at(time.Minute))
	require.Empty(t, viewerOf(browser))
	browser.Do(signIn, passwordOf(kim), app.at(-30*time.Second))
	ahead := app.at(30 * time.Second)["code"].(string)
	browser.Do(signIn, passwordOf(kim), Vars{"code": " " + ahead[:3] + "\u00a0" + ahead[3:] + "\n"})
	browser.Refused("INVALID", signIn, passwordOf(kim), app.at(0))

	for _, code := range []Vars{app.next(), {"code": strings.ToUpper(strings.ReplaceAll(app.recovery[3], "-", " "))}} {
		var signedIn atomic.Int32
		var all sync.WaitGroup
		for range 4 {
			all.Go(func() {
				if _, err := co.Visitor().Call(t.Context(), signIn, Merge(passwordOf(kim), code)); err == nil {
					signedIn.Add(1)
				}
			})
		}
		all.Wait()
		require.EqualValues(t, 1, signedIn.Load())
	}
	require.EqualValues(t, 9, kim.Do(myAccess).Get("recoveryCodesLeft").Int())

	// Redis keeps its own time, so an hour passes by forgiving that limit.
	for range 3 {
		for range 10 {
			browser.Refused("INVALID", signIn, passwordOf(kim), app.at(time.Hour))
		}
		browser.Refused("RATE_LIMITED", signIn, passwordOf(kim), app.next())
		process.Door.Throttle.Forgive(t.Context(), throttle.Limit{Name: "code"}, kim.ID)
	}
	browser.Refused("RATE_LIMITED", signIn, passwordOf(kim), app.next())
	browser.Do(signIn, passwordOf(kim), Vars{"code": app.recovery[0]})

	renewed := Strings(kim.Do(renewCodes, passwordOf(kim), app.next()))
	kim.Refused("INVALID", removeOwn, passwordOf(kim), Vars{"code": app.recovery[1]})
	kim.Refused("INVALID", removeOwn, passwordOf(kim), Vars{"code": ""})
	kim.Do(removeOwn, passwordOf(kim), Vars{"code": renewed[9]})
	browser.Do(signIn, passwordOf(kim))
	require.Subset(t, logOf(co), []string{"second_factor.added", "second_factor.recovery_code_used", "second_factor.removed"})
}

func TestNoLinkGetsPastASecondFactor(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	kim, admin, browser := co.Invite("Kim", "sales"), co.Invite("Adam", "admin"), co.Visitor()
	app := enrol(co, kim)

	token := Merge(tokenOf(admin.Do(resetLink, Vars{"id": kim.ID})), Vars{"password": "the admin's choice"})
	require.Equal(t, "code", browser.Refused("INVALID", reset, token).Field)
	browser.Refused("INVALID", reset, token, app.at(time.Hour))
	admin.Refused("FORBIDDEN", removeFactor, Vars{"id": kim.ID})
	require.Equal(t, kim.ID, viewerOf(kim), "nothing has changed")
	kim.Do(reset, token, app.next(), Vars{"password": Password})

	other := co.OtherBrand("Other", "Otto")
	token = tokenOf(other.Owner.Do(invite, invitationTo(other, kim.Email, "hr")))
	require.Equal(t, "code", browser.Refused("INVALID", accept, token).Field)
	require.Empty(t, viewerOf(browser))
	browser.Do(accept, token, app.next())

	co.Owner.Do(removeFactor, Vars{"id": kim.ID})
	require.Empty(t, viewerOf(kim))
	require.JSONEq(t, `[["second_factor.removed", "Olivia Owner"]]`, installationLogOf(co, kim))
	kim.Do(signIn, passwordOf(kim))

	enrol(co, co.Owner)
	co.Owner.Refused("CONFLICT", removeFactor, Vars{"id": co.Owner.ID})
	require.NoError(t, co.DB.Write(t.Context(), func(tx *db.Tx) error { return auth.RescueSecondFactor(t.Context(), tx, " Olivia@example.org") }))
	browser.Do(signIn, passwordOf(co.Owner))
}
