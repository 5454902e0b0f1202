package fetch

import (
	"errors"
	"syscall"
)

// PublicOnly is the Control of a dialer that must reach no private or special address.
func PublicOnly(network, address string, conn syscall.RawConn) error {
	return guard(nil)(network, address, conn)
}

// IsPrivate reports whether a dial failed because of PublicOnly.
func IsPrivate(err error) bool { return errors.Is(err, errPrivate) }
