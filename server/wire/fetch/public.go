package fetch

import (
	"context"
	"errors"
	"net"
)

// DialIfPublic connects to public addresses only, whatever ranges members' web access may reach. It
// reports whether a failure was that refusal.
func DialIfPublic(ctx context.Context, network, address string) (conn net.Conn, private bool, err error) {
	conn, err = (&net.Dialer{Timeout: maxTime, Control: guard(nil)}).DialContext(ctx, network, address)
	return conn, errors.Is(err, errPrivate), err
}
