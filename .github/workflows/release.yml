name: Release

# Started by hand, not by a tag: the tagged action.yml holds the digest of an image that must be built first.
on:
  workflow_dispatch:
    inputs:
      version:
        description: The version to release, such as v1.2.3
        required: true

permissions:
  contents: read

concurrency: release

env:
  VERSION: ${{ inputs.version }}
  IMAGE: ${{ vars.IMAGE }}

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  image:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 60 # The arm64 image compiles under emulation.
    permissions:
      contents: read
      packages: write
    outputs:
      digest: ${{ steps.push.outputs.digest }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false

      - name: Try the tagging before anything is published
        env:
          DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        run: |
          test "$GITHUB_REF" = "refs/heads/$DEFAULT_BRANCH"
          git config user.name 'github-actions[bot]'
          git config user.email 'github-actions[bot]@users.noreply.github.com'
          .ci/tag-release "$VERSION" "${IMAGE:?set the repository variable IMAGE}@sha256:$(printf '%064d' 0)"

      - name: Build and push the image
        id: push
        env:
          TOKEN: ${{ github.token }}
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq qemu-user-static
          docker login "${IMAGE%%/*}" --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker buildx create --use
          docker buildx build --platform linux/amd64,linux/arm64 --build-arg "VERSION=$VERSION" \
            --tag "$IMAGE:$VERSION" --metadata-file "$RUNNER_TEMP/image.json" --push .
          jq --raw-output '"digest=" + .["containerimage.digest"]' "$RUNNER_TEMP/image.json" >>"$GITHUB_OUTPUT"

  release:
    needs: image
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
      - uses: actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0
        with:
          go-version: "1.26"
          cache: false

      - name: Pin action.yml to the image, and tag
        env:
          DIGEST: ${{ needs.image.outputs.digest }}
        run: |
          docker buildx imagetools inspect "$IMAGE@$DIGEST" # Without logging in, as users will pull it.
          git config user.name 'github-actions[bot]'
          git config user.email 'github-actions[bot]@users.noreply.github.com'
          .ci/tag-release "$VERSION" "$IMAGE@$DIGEST"
          git push --atomic origin "HEAD:$GITHUB_REF" "refs/tags/$VERSION"
          git checkout --quiet "$VERSION"

      - uses: goreleaser/goreleaser-action@f06c13b6b1a9625abc9e6e439d9c05a8f2190e94 # v7.2.3
        with:
          version: v2.11.2
          args: release --clean
        env:
          GITHUB_TOKEN: ${{ github.token }}

      - name: Move the major tag
        if: ${{ !contains(inputs.version, '-') }}
        run: git push --force origin "HEAD:refs/tags/${VERSION%%.*}"
