# docker compose up --build, then follow the set-up link in the log of app.
# More workers: docker compose up --scale worker=3
# With HTTPS: put COMPOSE_PROFILES=https and TENURE_PUBLIC_URL=https://tenure.example.org in .env.
name: tenure

x-tenure: &tenure
  build: .
  restart: unless-stopped
  # Longer than the longest TENURE_DRAIN_TIME. An idle process stops at once.
  stop_grace_period: 12m
  environment:
    TENURE_DATABASE_URL: postgres://tenure@postgres/tenure?sslmode=disable
    # Apart from the URL, a password needs no escaping.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:-tenure}
    TENURE_REDIS_URL: redis://redis:6379
    TENURE_PUBLIC_URL: ${TENURE_PUBLIC_URL:-http://localhost:${TENURE_PORT:-8080}}
    # Reached only from the networks of this file.
    TENURE_METRICS_ADDR: 0.0.0.0:9464
    # These are passed on if they are set.
    TENURE_SECRET_KEY:
    TENURE_SETUP_TOKEN:
    TENURE_MCP_COMMANDS:
    TENURE_CONNECTION_TIMEOUT:
    TENURE_SESSIONS:
    TENURE_FETCH_ALLOW:
    TENURE_DRAIN_TIME:
    TENURE_METRICS_TOKEN:
    TENURE_LOG_FORMAT:
    TENURE_LOG_LEVEL:
  volumes:
    # Holds the secret key that app and workers share. Back it up with the database.
    - data:/data
  networks: [default, stores]
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  app:
    <<: *tenure
    command: [serve, --no-worker]
    ports:
      # Other machines come in through the proxy.
      - 127.0.0.1:${TENURE_PORT:-8080}:8080

  worker:
    <<: *tenure
    command: [worker]
    # The image's check asks the API, which a worker does not serve.
    healthcheck:
      test: [CMD, wget, -q, -Y, "off", -O, /dev/null, "http://127.0.0.1:9464/readyz"]

  proxy:
    image: caddy:2-alpine
    profiles: [https]
    restart: unless-stopped
    environment:
      TENURE_PUBLIC_URL: ${TENURE_PUBLIC_URL:-https://localhost}
      TENURE_UPSTREAM: app:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  postgres:
    image: postgres:17
    restart: unless-stopped
    # Statements and error details hold people's data, so they stay out of the log.
    command: [postgres, -c, max_connections=200, -c, jit=off, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    shm_size: 256mb
    environment:
      POSTGRES_USER: tenure
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [stores]
    healthcheck:
      # By TCP, since the server that sets up a new volume answers on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tenure]
      interval: 2s
      retries: 60

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # It carries only what may be lost.
    command: [redis-server, --save, "", --appendonly, "no"]
    networks: [stores]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

networks:
  # No port of a store is published, and this network has no route outside.
  stores:
    internal: true

volumes:
  certificates:
  data:
  postgres:
