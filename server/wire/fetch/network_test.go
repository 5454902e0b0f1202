package fetch

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These tests only compute. None of their addresses is resolved or dialled.

func TestOnlyPublicAndAllowedAddressesMayBeReached(t *testing.T) {
	for _, c := range []struct{ allow, reached, refused string }{
		{
			reached: `8.8.8.8 172.15.255.255 172.32.0.0 100.128.0.1 2606:4700::1 ::ffff:8.8.8.8 64:ff9b::808:808`,
			refused: `0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 127.9.9.9 169.254.169.254 168.63.129.16 172.16.0.0 172.31.255.255
				192.0.0.8 192.0.2.1 192.168.1.1 198.18.0.1 224.0.0.1 255.255.255.255
				:: ::1 0:0:0:0:0:0:0:1 fe80::1 fe80::1%eth0 fc00::1 FD00:EC2::254 fec0::1 ff02::1 2001:db8::1 100::1
				::ffff:127.0.0.1 ::ffff:7f00:1 ::127.0.0.1 ::ffff:0:a00:1
				64:ff9b::7f00:1 64:ff9b::10.0.0.1 64:ff9b:1::808:808 2002:7f00:1:: 2002:808:808:: 2002:a00:1::%eth0 2001::1`,
		},
		{
			allow:   "10.1.0.0/16 ::1 ::ffff:192.168.0.0/120",
			reached: `10.1.2.3 ::ffff:10.1.2.3 ::1 192.168.0.9 8.8.8.8`,
			refused: `10.2.0.1 127.0.0.1 192.168.1.9 64:ff9b::10.1.2.3`,
		},
	} {
		allow, err := ParseAllow(c.allow)
		require.NoError(t, err)
		for address := range strings.FieldsSeq(c.reached) {
			assert.True(t, mayReach(netip.MustParseAddr(address), allow), address)
		}
		for address := range strings.FieldsSeq(c.refused) {
			assert.False(t, mayReach(netip.MustParseAddr(address), allow), address)
		}
	}
	assert.False(t, mayReach(netip.Addr{}, nil))
}

func TestAnAllowedPortOpensNoOtherOfItsAddress(t *testing.T) {
	check := guard(nil, netip.MustParseAddrPort("10.1.2.3:8000"))
	require.NoError(t, check("tcp4", "10.1.2.3:8000", nil))
	require.ErrorIs(t, check("tcp4", "10.1.2.3:8001", nil), errPrivate)
	require.ErrorIs(t, check("tcp4", "10.1.2.4:8000", nil), errPrivate)
}

func TestAllowedRangesAreReadAsPeopleTypeThem(t *testing.T) {
	allow, err := ParseAllow(` "10.1.2.3/8, 192.168.1.5;[::1]",` + "\r\nFD00::/8,")
	require.NoError(t, err)
	require.Equal(t, "[10.0.0.0/8 192.168.1.5/32 ::1/128 fd00::/8]", fmt.Sprint(allow))

	for _, typed := range []string{"intranet", "10.0.0.0/33", "10.0.0.*", "010.0.0.1", "10.0.0.1:80"} {
		_, err := ParseAllow("::1," + typed)
		assert.ErrorContains(t, err, typed)
	}
}
