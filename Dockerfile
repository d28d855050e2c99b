# The runner builds this with no arguments. .ci/image passes stand-ins for the bases where they cannot be pulled.
ARG BUILD_IMAGE=golang:1.26-alpine
ARG BASE_IMAGE=alpine:3.23

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY cmd cmd
COPY pkg pkg
ARG VERSION=dev
RUN CGO_ENABLED=0 go build -trimpath -buildvcs=false \
    -ldflags "-s -w -X github.com/triggerlint/triggerlint/pkg/cli.version=${VERSION}" \
    -o /triggerlint ./cmd/triggerlint

# No USER or WORKDIR: the runner needs root, and sets the folder itself.
FROM ${BASE_IMAGE}
LABEL org.opencontainers.image.source="https://github.com/triggerlint/triggerlint" \
      org.opencontainers.image.licenses="MIT"
RUN command -v git || apk add --no-cache git
COPY --from=build /triggerlint /usr/local/bin/triggerlint
# No shell in between, since sh may drop variables such as INPUT_FAIL-ON.
ENTRYPOINT ["/usr/local/bin/triggerlint", "action"]
