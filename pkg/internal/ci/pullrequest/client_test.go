package pullrequest_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/triggerlint/triggerlint/pkg/internal/base/runner"
	"github.com/triggerlint/triggerlint/pkg/internal/ci/pullrequest"
)

func TestASilentServerIsATimeout(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, q *http.Request) { <-q.Context().Done() }))
	defer server.Close()
	client, err := pullrequest.NewClient(runner.Context{APIURL: server.URL, Repository: "team/skills"}, "token")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if said := pullrequest.Explain(client.Keep(ctx, pullrequest.Comment{})).String(); !strings.Contains(said, "in time") {
		t.Errorf("got %q", said)
	}
}

func TestRenumberFollowsLinesThatAreTheSameInBoth(t *testing.T) {
	const merged, head = "new\nnew\na\nb\nc\nd\nedited\n", "a\nb\nc\nd\ne\nf\n"
	for line, want := range map[int]int{1: 0, 3: 0, 4: 2, 5: 3, 6: 0, 7: 0} {
		got, same := pullrequest.Renumber(pullrequest.Lines{First: line, Last: line}, merged, head)
		if same != (want > 0) || same && got.First != want {
			t.Errorf("line %d: got %v and %v, want %d", line, got, same, want)
		}
	}
}
