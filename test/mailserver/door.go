package mailserver

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"time"
)

// door lets the hook decide on a connection before the greeting, without holding up the next one.
type door struct {
	net.Listener
	server   *Server
	admitted chan net.Conn
}

func (d *door) Accept() (net.Conn, error) {
	select {
	case conn := <-d.admitted:
		return conn, nil
	case <-d.server.ctx.Done():
		return nil, net.ErrClosed
	}
}

func (d *door) admit() {
	for {
		conn, err := d.Listener.Accept()
		if err != nil {
			return
		}
		context.AfterFunc(d.server.ctx, func() { conn.Close() })
		go d.consider(conn)
	}
}

func (d *door) consider(conn net.Conn) {
	if d.server.options.Security == "TLS" {
		conn = tls.Server(conn, d.server.smtp.TLSConfig)
	}
	if refusal := d.server.reach(AtConnect, conn); refusal != nil {
		fmt.Fprintf(conn, "%d %s\r\n", refusal.Code, refusal.Message)
		conn.Close()
		return
	}
	select {
	case d.admitted <- conn:
	case <-d.server.ctx.Done():
	}
}

func selfSigned() tls.Certificate {
	key := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	template := &x509.Certificate{
		NotBefore:   time.Now().Add(-time.Hour),
		NotAfter:    time.Now().AddDate(1, 0, 0),
		DNSNames:    []string{"localhost"},
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
	}
	der := must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key))
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key, Leaf: must(x509.ParseCertificate(der))}
}
