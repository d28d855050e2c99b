package structure

import (
	"bytes"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

const (
	lfsPointer = "version https://git-lfs"
	// maxAssetSize is the largest asset that is read to see how it starts.
	maxAssetSize = 16 << 20
)

var (
	zipSignature  = []string{"PK\x03\x04", "PK\x05\x06"}
	jpegSignature = []string{"\xFF\xD8\xFF"}
	fontSignature = []string{"\x00\x01\x00\x00", "OTTO", "true", "ttcf"}
	// officeSignature has the container of a document with a password too.
	officeSignature = []string{"PK\x03\x04", "\xD0\xCF\x11\xE0"}

	// signatures are the ways in which a file of each extension may start.
	signatures = map[string][]string{
		".png": {"\x89PNG\r\n\x1A\n"}, ".jpg": jpegSignature, ".jpeg": jpegSignature, ".gif": {"GIF87a", "GIF89a"}, ".webp": {"RIFF"}, ".pdf": {"%PDF-"},
		".zip": zipSignature, ".gz": {"\x1F\x8B"}, ".tgz": {"\x1F\x8B"}, ".docx": officeSignature, ".xlsx": officeSignature, ".pptx": officeSignature,
		".ttf": fontSignature, ".otf": fontSignature, ".woff": {"wOFF"}, ".woff2": {"wOF2"},
	}
	// recognised are the extensions that a file's start is enough to suggest.
	recognised = []string{".png", ".jpg", ".gif", ".pdf", ".zip", ".gz", ".woff", ".woff2"}

	msgOtherFormat = message.New("the file is named {0}, but its content is {1}", "文件的扩展名是 {0}，内容却是 {1}")
	msgNoFormat    = message.New("the file is named {0}, but it does not start as such a file does", "文件的扩展名是 {0}，但其开头不符合该格式")
	msgPlainText   = message.Fixed("plain text", "纯文本")
	msgRename      = message.Fixed("Convert the file, or rename it and every mention of it to:", "请转换该文件，或将它及所有提到它的地方改名为：")
	msgReplace     = message.Fixed("Commit the real file. This one may be a failed download, or damaged by line-ending conversion.", "请提交真正的文件。当前文件可能是下载失败的结果，或已被换行符转换损坏。")
)

func startsAs(data []byte, ext string) bool {
	const pdfSlack = 1024 // Readers allow other bytes before a PDF's header.
	if ext == ".pdf" {
		return bytes.Contains(data[:min(len(data), pdfSlack)], []byte(signatures[ext][0]))
	}
	return slices.ContainsFunc(signatures[ext], func(start string) bool { return bytes.HasPrefix(data, []byte(start)) })
}

func checkAsset(pass *rule.Pass, r *skill.Resource) {
	data, err := pass.Skill.Snapshot.Read(r.Path, maxAssetSize)
	if err != nil {
		pass.Unknown(msgNotChecked.Of(message.Raw(r.Path), message.FromError(err)))
		return
	}
	ext := r.Ext()
	if len(bytes.TrimSpace(data)) == 0 || bytes.HasPrefix(data, []byte(lfsPointer)) || startsAs(data, ext) {
		return
	}
	f := finding.Finding{Location: finding.AtPath(r.Target.Path), Evidence: r.Name(), Message: msgNoFormat.With(ext)}.Advise(msgReplace, "")
	if i := slices.IndexFunc(recognised, func(other string) bool { return startsAs(data, other) }); i >= 0 {
		f.Message = msgOtherFormat.With(ext, strings.ToUpper(recognised[i][1:]))
		f = f.Advise(msgRename, strings.TrimSuffix(r.Name(), path.Ext(r.Path))+recognised[i])
	} else if utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 {
		f.Message = msgOtherFormat.Of(message.Raw(ext), msgPlainText)
	}
	pass.Report(f)
}
