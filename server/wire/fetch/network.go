package fetch

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"syscall"
	"unicode"

	"code.dny.dev/ssrf"
)

var (
	errPrivate = errors.New("the address is private or special")

	// azureHost looks public, but is how a machine on Azure reaches the services of its own host.
	azureHost = netip.MustParseAddr("168.63.129.16")
)

// ParseAllow reads IP addresses and ranges, separated by commas, semicolons or white space.
func ParseAllow(text string) ([]netip.Prefix, error) {
	var allow []netip.Prefix
	for typed := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;"'[]`, r) }) {
		prefix, err := netip.ParsePrefix(typed)
		if single, singleErr := netip.ParseAddr(typed); singleErr == nil {
			prefix, err = single.Prefix(single.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("%q is neither an IP address such as 10.1.2.3 nor a range such as 10.1.0.0/16", typed)
		}
		if prefix = prefix.Masked(); prefix.Addr().Is4In6() {
			prefix = netip.PrefixFrom(prefix.Addr().Unmap(), prefix.Bits()-96)
		}
		allow = append(allow, prefix)
	}
	return allow, nil
}

// PublicOnly is the Control of a dialer that must reach no private or special address.
var PublicOnly = guard(nil)

// IsPrivate reports whether a dial failed because of PublicOnly.
func IsPrivate(err error) bool { return errors.Is(err, errPrivate) }

// guard sees the very address that a socket is about to connect to, so no answer of DNS gets past it.
func guard(allow []netip.Prefix, ports ...netip.AddrPort) func(network, address string, _ syscall.RawConn) error {
	return func(_, address string, _ syscall.RawConn) error {
		if target, err := netip.ParseAddrPort(address); err != nil || !mayReach(target.Addr(), allow) && !slices.Contains(ports, target) {
			return errPrivate
		}
		return nil
	}
}

// mayReach is the address rule: what is allowed, and what IANA lists as neither private nor special.
func mayReach(address netip.Addr, allow []netip.Prefix) bool {
	address = address.WithZone("").Unmap()
	isIn := func(ranges []netip.Prefix) bool {
		return slices.ContainsFunc(ranges, func(prefix netip.Prefix) bool { return prefix.Contains(address) })
	}
	switch {
	case isIn(allow):
		return true
	case address.Is4():
		return !isIn(ssrf.IPv4DeniedPrefixes) && address != azureHost
	case ssrf.IPv6NAT64Prefix.Contains(address):
		// A network without IPv4 reaches most sites this way. The allowed ranges are ours, not the gateway's.
		return mayReach(netip.AddrFrom4([4]byte(address.AsSlice()[12:])), nil)
	}
	return ssrf.IPv6GlobalUnicast.Contains(address) && !isIn(ssrf.IPv6DeniedPrefixes)
}
