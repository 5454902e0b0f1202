package scenario

import (
	"fmt"
	"strings"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"tenure/test/pgdump"
)

// Dump is what pg_dump writes of the installation's data, with binary values as they are.
func (in *Installation) Dump() string {
	in.T.Helper()
	dump, err := pgdump.Text(in.T.Context(), in.config.DatabaseURL)
	require.NoError(in.T, err)
	return dump
}

// Redis is every key in Redis with its value. Other tests' installations are among them.
func (in *Installation) Redis() string {
	in.T.Helper()
	options, err := redis.ParseURL(in.config.RedisURL)
	require.NoError(in.T, err)
	ctx, client := in.T.Context(), redis.NewClient(options)
	defer func() { _ = client.Close() }()
	keys, err := client.Keys(ctx, "*").Result()
	require.NoError(in.T, err)
	var all strings.Builder
	for _, key := range keys {
		// Each command but the one for the key's type gives nothing.
		fmt.Fprintln(&all, key, client.Get(ctx, key).Val(), client.HGetAll(ctx, key).Val(), client.LRange(ctx, key, 0, -1).Val(),
			client.SMembers(ctx, key).Val(), client.ZRange(ctx, key, 0, -1).Val())
	}
	return all.String()
}
