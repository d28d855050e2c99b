package message_test

import (
	"errors"
	"io/fs"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

var (
	counted = message.New("{0} {0|file|files} in {1} {x}", "{1} 中有 {0} 个文件")
	wrapped = message.New("cannot read {0}: {1}", "无法读取 {0}：{1}")
)

func TestTexts(t *testing.T) {
	for want, got := range map[string]string{
		"1 file in {0} {x}":         counted.With("1", "{0}").String(),
		"2 files in a, b and c {x}": counted.Of(message.Int(2), message.Names([]string{"a", "b", "c"})).String(),
		"a、b 和 c 中有 2 个文件":          counted.Of(message.Int(2), message.Names([]string{"a", "b", "c"})).In(message.Chinese),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestErrorsKeepTheirCauseAndTheirTranslation(t *testing.T) {
	err := wrapped.Wrap(wrapped.Wrap(fs.ErrExist, "b"), "a")
	if got := message.FromError(err).In(message.Chinese); !errors.Is(err, fs.ErrExist) || got != "无法读取 a：无法读取 b：file already exists" {
		t.Error(got)
	}
}

func TestLocale(t *testing.T) {
	for _, c := range []struct {
		env  map[string]string
		want message.Lang
	}{
		{map[string]string{"LANG": "zh_CN.UTF-8"}, message.Chinese},
		{map[string]string{"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, message.English},
		{map[string]string{"LANG": "fr_FR", "LC_MESSAGES": "zh-TW"}, message.Chinese},
		{nil, message.English},
	} {
		if got := message.FromLocale(func(name string) string { return c.env[name] }); got != c.want {
			t.Errorf("%v gives %s", c.env, got)
		}
	}
}
