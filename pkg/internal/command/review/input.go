package review

import (
	"bytes"
	"io"
	"os"
	"path/filepath"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

var (
	errPath       = message.New("cannot review {0}: {1}", "无法审阅 {0}：{1}")
	errEmptyDir   = message.Fixed("the folder is empty", "文件夹为空")
	errEmptyText  = message.Fixed("there is no text in it", "其中没有文本")
	errOnePartial = message.Fixed("--partial takes one file, or \"-\" for standard input", "--partial 只接受一个文件，或用“-”表示标准输入")
	errPrevious   = message.New("cannot read the previous report {0}: {1}", "无法读取上一份报告 {0}：{1}")
)

// checkFolders fails if one of some paths is a folder that is empty or cannot be listed.
func checkFolders(paths []string) error {
	for _, name := range paths {
		if info, err := os.Stat(name); err != nil || !info.IsDir() {
			continue
		}
		if entries, err := os.ReadDir(name); err != nil {
			return errPath.Wrap(safeio.Cause(err), name)
		} else if len(entries) == 0 {
			return errPath.Wrap(errEmptyDir.Err(), name)
		}
	}
	return nil
}

// readPart reads the one file, folder's SKILL.md or standard input that holds part of a skill.
func readPart(paths []string, stdin io.Reader) (data []byte, err error) {
	if len(paths) != 1 {
		return nil, errOnePartial.Err()
	}
	name := paths[0]
	if name == "-" {
		data, err = safeio.ReadAll(stdin, source.MaxSize)
	} else {
		if info, err := os.Stat(name); err == nil && info.IsDir() {
			name = filepath.Join(name, skill.FileName)
		}
		data, err = safeio.ReadFileNoFollow(name, source.MaxSize)
	}
	if err == nil && len(bytes.TrimSpace(data)) == 0 {
		err = errEmptyText.Err()
	}
	if err != nil {
		return nil, errPath.Wrap(err, name)
	}
	return data, nil
}

// readPrevious reads an earlier report from a file.
func readPrevious(name string) (*Previous, error) {
	const limit = 256 << 20
	data, err := safeio.ReadFile(name, limit)
	if err != nil {
		return nil, errPrevious.Wrap(err, name)
	}
	previous, err := ParsePrevious(data)
	if err != nil {
		return nil, errPrevious.Wrap(err, name)
	}
	return previous, nil
}
