package snapshot_test

import (
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

func somePath(random *rand.Rand, from ...string) string {
	parts := make([]string, 1+random.IntN(4))
	for i := range parts {
		parts[i] = from[random.IntN(len(from))]
	}
	return strings.Join(parts, "/")
}

func TestPathsAgreeWithTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		dir, name := path.Clean(somePath(random, "a", ".b", ".")), somePath(random, "a", "b.md", "", ".", "..", "...")
		if snapshot.Clean(name) != path.Clean(name) || snapshot.Join(dir, name) != path.Join(dir, name) || snapshot.Parent(dir) != path.Dir(dir) {
			t.Fatalf("%q and %q: %q, %q, %q", dir, name, snapshot.Clean(name), snapshot.Join(dir, name), snapshot.Parent(dir))
		}
	}
}

func TestUnderListsExactlyAFoldersFiles(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	names := []string{"a", "a-b", "a.c", "a0", "b"} // They sort on both sides of a slash.
	for range 200 {
		files := map[string]string{}
		for range 30 {
			files[somePath(random, names...)+".md"] = ""
		}
		snap := snapshot.Memory(files)
		for range 30 {
			dir := somePath(random, names...)
			want := slices.DeleteFunc(slices.Clone(snap.Entries()), func(e snapshot.Entry) bool { return !strings.HasPrefix(e.Path, dir+"/") })
			_, listed := files[dir+".md"]
			if _, found := snap.Entry(dir + ".md"); found != listed || !slices.Equal(snap.Under(dir), want) {
				t.Fatalf("%s in %v: found %t, under it %v", dir, files, found, snap.Under(dir))
			}
		}
	}
}

func TestRelativeLeadsOutOfAFolderToo(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ path, dir, want string }{
		{"a/b/c", "a", "b/c"}, {"a", "a", "."}, {"a", ".", "a"}, {"a/x", "a/long/name", "../../x"}, {".", "a", ".."}, {"ab", "a", "../ab"},
	} {
		if got := snapshot.Relative(c.path, c.dir); got != c.want {
			t.Errorf("%s from %s is %s, want %s", c.path, c.dir, got, c.want)
		}
	}
}
