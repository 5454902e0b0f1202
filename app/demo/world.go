package demo

import (
	"context"
	_ "embed"
	"errors"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"
	"github.com/emersion/go-smtp"

	"tenure/app/demo/toy"
)

const (
	loopback = "127.0.0.1"

	modelPath     = "/v1"
	shopPath      = "/shop"
	calendarPath  = "/calendar.ics"
	dashboardPath = "/dashboard"
	chatPath      = "/chat"
	identityPath  = "/identity"
)

//go:embed calendar.ics
var calendarDocument string

// world is all that the sample company talks to. It listens on loopback, and nothing leaves it.
type world struct {
	origin              string
	mailPort, inboxPort int
	script              *script
	shop                *shop
	inbox               inbox
	identity            *toy.IdentityProvider
	listeners           []net.Listener
}

func startWorld(ctx context.Context, product Product) (*world, error) {
	w := &world{script: &script{}, shop: newShop(), inbox: inbox{imapmemserver.NewUser(Email, Password)}}
	routes := http.NewServeMux()
	routes.Handle(modelPath+"/", w.script)
	routes.Handle(shopPath+"/", http.StripPrefix(shopPath, w.shop))
	routes.HandleFunc(calendarPath, func(to http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(to, calendarDocument) })
	routes.HandleFunc(dashboardPath, func(http.ResponseWriter, *http.Request) {})
	routes.Handle(chatPath, toy.ChatPage([]*toy.Chat{product.Chats.slack, product.Chats.teams}, everyone))
	mailServer := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) {
		if w.script.isReplaying() {
			return &mailDrop{out: io.Discard}, nil
		}
		return &mailDrop{out: product.Out}, nil
	}))
	mailServer.AllowInsecureAuth = true

	web, webErr := w.serve(ctx, (&http.Server{Handler: routes, ReadHeaderTimeout: time.Minute}).Serve)
	post, postErr := w.serve(ctx, mailServer.Serve)
	box, boxErr := w.serve(ctx, w.inbox.server().Serve)
	if err := errors.Join(webErr, postErr, boxErr, w.inbox.user.Create("INBOX", nil)); err != nil {
		w.stop()
		return nil, err
	}
	w.origin, w.mailPort, w.inboxPort = "http://"+web.String(), post.Port, box.Port
	var err error
	if w.identity, err = toy.NewIdentityProvider(w.origin+identityPath, returnAddresses(product), everyone); err != nil {
		w.stop()
		return nil, err
	}
	routes.Handle(identityPath+"/", http.StripPrefix(identityPath, w.identity.Handler()))
	return w, nil
}

// serve runs a server until stop.
func (w *world) serve(ctx context.Context, run func(net.Listener) error) (*net.TCPAddr, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", loopback+":0")
	if err != nil {
		return nil, err
	}
	w.listeners = append(w.listeners, listener)
	go func() { _ = run(listener) }()
	return listener.Addr().(*net.TCPAddr), nil
}

func (w *world) stop() {
	for _, listener := range w.listeners {
		_ = listener.Close() // The process is about to end.
	}
}
