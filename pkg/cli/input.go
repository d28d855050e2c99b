package cli

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

var errInput = message.New("cannot read {0}: {1}", "无法读取 {0}：{1}")

// readText reads a text file that the user named, or for "-" standard input.
func (a *app) readText(name string) (*source.File, error) {
	var data []byte
	var err error
	if name == "-" {
		data, err = safeio.ReadAll(a.stdin, snapshot.MaxFileSize)
	} else {
		data, err = safeio.ReadFile(a.absolute(name), snapshot.MaxFileSize)
	}
	if err != nil {
		return nil, errInput.Wrap(err, name)
	}
	file, err := source.Decode(name, data)
	if err != nil {
		return nil, errInput.Wrap(err, name)
	}
	return file, nil
}
