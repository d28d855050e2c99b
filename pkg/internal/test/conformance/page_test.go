package conformance

import (
	"cmp"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"text/template"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
)

var update = flag.Bool("update", false, "rewrite docs/hosts.md")

type hostRow struct {
	ID                    hosts.ID
	Places, Version, Read string
}

func rowOf(id hosts.ID, record *Record) hostRow {
	var places, read []string
	for _, root := range hosts.AllRoots() {
		if slices.Contains(root.Implies, id) {
			places = append(places, "`"+root.Path+"`")
		}
	}
	for _, topic := range hosts.Topics() {
		if fact := topic.For(id); fact != nil && fact.Basis != hosts.Observed {
			read = append(read, string(topic))
		}
	}
	if id == hosts.Spec {
		places = append(places, "anywhere else")
	}
	return hostRow{id, strings.Join(places, ", "), cmp.Or(record, &Record{}).Version, strings.Join(read, ", ")}
}

func TestThePageIsCurrent(t *testing.T) {
	const name = "../../../../docs/hosts.md"
	fixtures, records := read(t, ownFixtures)
	data := struct {
		Hosts    []hostRow
		Fixtures int
	}{Fixtures: len(slices.CompactFunc(fixtures, func(a, b *Fixture) bool { return a.Name == b.Name }))}
	for _, id := range hosts.IDs() {
		data.Hosts = append(data.Hosts, rowOf(id, records[id]))
	}
	var page strings.Builder
	if err := template.Must(template.ParseFiles("hosts.md.tmpl")).Execute(&page, data); err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := os.WriteFile(name, []byte(page.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if saved, err := os.ReadFile(name); err != nil || string(saved) != page.String() {
		t.Error("docs/hosts.md is stale: run go test ./pkg/internal/test/conformance -update")
	}
}
