package safeio_test

import (
	"errors"
	"io/fs"
	"os"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func TestNoSymlinkLeadsAWriteOutside(t *testing.T) {
	outside := testkit.NewFolder(t).Write("victim", "kept")
	root := testkit.NewFolder(t).Link("file", outside.Path("victim")).Link("log", outside.Path("victim")).Link("dir", outside.Dir)
	if err := safeio.WriteOutput(root.Dir, root.Path("file"), []byte("new")); err != nil || root.Read("file") != "new" {
		t.Errorf("the link was not replaced: %v", err)
	}
	if safeio.WriteOutput(root.Dir, root.Path("dir/victim"), nil) == nil || safeio.AppendOutput(root.Dir, root.Path("log"), []byte("x")) == nil {
		t.Error("a write through a link succeeded")
	}
	if left, _ := os.ReadDir(outside.Dir); outside.Read("victim") != "kept" || len(left) != 1 {
		t.Error("the folder outside was changed")
	}
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	root := testkit.NewFolder(t).Write("taken/file", "old")
	if !errors.Is(safeio.CreateFile(root.Dir, "taken/file", nil), fs.ErrExist) || safeio.WriteFile(root.Dir, "taken", []byte("x")) == nil {
		t.Error("something was overwritten")
	}
	if left, _ := os.ReadDir(root.Dir); len(left) != 1 || root.Read("taken/file") != "old" {
		t.Errorf("left behind: %v", left)
	}
}

func TestReadsAreBounded(t *testing.T) {
	root := testkit.NewFolder(t).Write("file", "12345")
	if _, err := safeio.ReadFile(root.Path("file"), 4); !errors.As(err, new(*safeio.TooLargeError)) {
		t.Error(err)
	}
	if _, err := safeio.ReadFile(root.Dir, 4); !errors.Is(err, safeio.ErrNotRegular) {
		t.Error(err)
	}
}
