FROM --platform=$BUILDPLATFORM node:22-alpine AS interface
WORKDIR /src/frontend
COPY frontend/package.json frontend/package-lock.json frontend/.npmrc ./
RUN --mount=type=cache,target=/root/.npm npm ci --no-audit --no-fund
COPY schema /src/schema
COPY frontend ./
RUN npm run build

FROM --platform=$BUILDPLATFORM golang:1.26-alpine AS binary
WORKDIR /src
COPY . .
COPY --from=interface /src/frontend/dist frontend/dist
ARG TARGETARCH
ARG VERSION=dev
RUN --mount=type=cache,target=/go/pkg/mod --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 GOARCH=$TARGETARCH go build -buildvcs=false -trimpath \
    -ldflags "-s -w -X tenure/app.Version=$VERSION" -o /tenure .

# The image holds no PostgreSQL or Redis: set TENURE_DATABASE_URL and TENURE_REDIS_URL.
FROM alpine:3.22
RUN apk add --no-cache ca-certificates tzdata \
    && adduser -D -u 10001 tenure \
    && install -d -o tenure -g tenure -m 700 /data
COPY --from=binary /tenure /usr/local/bin/tenure
USER 10001:10001
# The cache keeps the compiled PDF reader. In the volume it is writable even where the image is not.
ENV TENURE_ADDR=0.0.0.0:8080 TENURE_DATA_DIR=/data XDG_CACHE_HOME=/data/cache
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["wget", "-q", "-Y", "off", "-O", "/dev/null", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["tenure"]
CMD ["serve"]
