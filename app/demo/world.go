package demo

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/emersion/go-smtp"
)

// world is all that the sample company talks to. It listens on loopback, and nothing leaves it.
type world struct {
	modelURL, shopURL string
	mailPort          int
	script            *script
	shop              *shop
	stop              func()
}

func startWorld(ctx context.Context, out io.Writer) (*world, error) {
	web, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	post, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, errors.Join(err, web.Close())
	}
	routes, model, store := http.NewServeMux(), &script{}, newShop()
	routes.Handle("/v1/", model)
	routes.Handle("/shop/", http.StripPrefix("/shop", store))
	webServer := &http.Server{Handler: routes, ReadHeaderTimeout: time.Minute}
	mailServer := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) {
		if model.isReplaying() {
			return &mailDrop{out: io.Discard}, nil
		}
		return &mailDrop{out: out}, nil
	}))
	// Both end only with stop.
	go func() { _ = webServer.Serve(web) }()
	go func() { _ = mailServer.Serve(post) }()

	origin := "http://" + web.Addr().String()
	return &world{origin + "/v1", origin + "/shop", post.Addr().(*net.TCPAddr).Port, model, store, func() { _, _ = webServer.Close(), mailServer.Close() }}, nil
}

// mailDrop takes any mail, says so, and throws it away.
type mailDrop struct {
	out        io.Writer
	recipients []string
}

func (d *mailDrop) Reset()                               { d.recipients = nil }
func (d *mailDrop) Logout() error                        { return nil }
func (d *mailDrop) Mail(string, *smtp.MailOptions) error { return nil }

func (d *mailDrop) Rcpt(to string, _ *smtp.RcptOptions) error {
	d.recipients = append(d.recipients, to)
	return nil
}

func (d *mailDrop) Data(mail io.Reader) error {
	if _, err := io.Copy(io.Discard, mail); err != nil {
		return err
	}
	_, err := fmt.Fprintf(d.out, "The sample mail server took a mail to %s, and threw it away.\n", strings.Join(d.recipients, ", "))
	return err
}
