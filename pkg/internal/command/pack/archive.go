package pack

import (
	"archive/zip"
	"bytes"
	"cmp"
	"io/fs"
	"path"
	"strings"
	"time"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// UploadLimit is the most that the Claude API takes, unpacked.
const UploadLimit = 30_000_000

// Archive is a packed skill.
type Archive struct {
	Zip []byte
	// Files counts what is in it, and Size is their total length.
	Files, Size int
	// Outside are the files that the skill links or runs but that lie outside its folder, and so are not in it.
	Outside []string
}

var (
	errFile    = message.New("cannot pack {0}: {1}", "无法打包 {0}：{1}")
	errCommand = message.New("{0} is a slash command, and only a skill's folder can be packed", "{0} 是斜杠命令，只有技能文件夹才能打包")
	errName    = message.New("cannot pack {0}: it has no name that could be a folder's", "无法打包 {0}：它没有可用作文件夹名的名称")
)

// topFolder returns the name of the one folder in a skill's archive.
func topFolder(s *skill.Skill) (string, error) {
	name := cmp.Or(s.Name(), s.Folder())
	switch {
	case s.Kind != skill.KindSkill:
		return "", errCommand.Err(s.Path)
	case !fs.ValidPath(name) || name == "." || strings.ContainsAny(name, `/\:`):
		return "", errName.Err(s.Path)
	}
	return name, nil
}

// build packs the files of a skill's folder, but for one to leave out. A symlink is stored as the file that it leads to.
func build(s *skill.Skill, folder, leaveOut string) (*Archive, error) {
	var archive Archive
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, file := range s.Files() {
		if file.External {
			archive.Outside = append(archive.Outside, file.Path)
		} else if file.Path != leaveOut {
			size, err := add(writer, s, file, path.Join(folder, snapshot.Relative(file.Path, s.Dir())))
			if err != nil {
				return nil, errFile.Wrap(err, file.Path)
			}
			archive.Files, archive.Size = archive.Files+1, archive.Size+size
		}
	}
	err := writer.Close()
	archive.Zip = out.Bytes()
	return &archive, err
}

func add(writer *zip.Writer, s *skill.Skill, file *skill.Resource, name string) (int, error) {
	data, err := s.Snapshot.Read(file.Path, snapshot.MaxFileSize)
	if err != nil {
		return 0, err
	}
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)}
	if header.SetMode(0o644); file.Target.Entry.Mode == snapshot.Executable {
		header.SetMode(0o755)
	}
	entry, err := writer.CreateHeader(header)
	if err != nil {
		return 0, err
	}
	return entry.Write(data)
}
