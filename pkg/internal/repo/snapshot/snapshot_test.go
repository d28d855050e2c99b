package snapshot_test

import (
	"slices"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

func linked() *snapshot.Snapshot {
	return snapshot.Memory(map[string]string{"a/b/file": "x", "a-b/other": "y"}).WithLinks(map[string]string{
		"dir": "a/b", "a/up": "../dir/../b/file", "out": "../x", "abs": "/etc/hostname", "loop": "loop/x",
		"gone": "nothing", "a/b/self": "..", "sneak": "dir/../../../x",
	})
}

func TestResolveStaysInside(t *testing.T) {
	for name, want := range map[string]snapshot.Kind{
		"a/b/file": snapshot.File, "dir/file": snapshot.File, "a/up": snapshot.File, "dir": snapshot.Dir, ".": snapshot.Dir,
		"A/b/file": snapshot.Missing, "gone": snapshot.Missing, "a/b/file/x": snapshot.Missing,
		"out": snapshot.Outside, "abs": snapshot.Outside, "../a": snapshot.Outside, "sneak": snapshot.Outside, "loop": snapshot.Loop,
	} {
		got := linked().Resolve(name)
		if _, err := linked().Read(name, 10); got.Kind != want || (err == nil) != (want == snapshot.File) {
			t.Errorf("%s: kind %d, want %d; %v", name, got.Kind, want, err)
		}
	}
}

func TestWalkGoesThroughLinksButNotInCircles(t *testing.T) {
	var met []string
	linked().Walk("dir", func(node snapshot.Node) bool { met = append(met, node.Path); return true })
	if !slices.Equal(met, []string{"dir/file"}) || len(linked().Under("a")) != 3 {
		t.Error(met)
	}
}

func TestDiff(t *testing.T) {
	base := snapshot.Memory(map[string]string{"kept": "1", "edited": "1", "deleted": "1", "relinked": "kept"})
	head := snapshot.Memory(map[string]string{"kept": "1", "edited": "2", "added": "1"}).WithLinks(map[string]string{"relinked": "kept"})
	want := []snapshot.Change{
		{Path: "added", Status: snapshot.Added}, {Path: "deleted", Status: snapshot.Deleted},
		{Path: "edited", Status: snapshot.Modified}, {Path: "relinked", Status: snapshot.Modified},
	}
	if got := snapshot.Diff(base, head); !slices.Equal(got, want) {
		t.Error(got)
	}
}
