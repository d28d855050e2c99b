package markdown

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/message"
	"github.com/triggerlint/triggerlint/pkg/internal/source"
)

// Limits that keep the parser, which is quadratic on some input and cannot be cancelled, within bounded time.
// Real files peak at 2,831 bytes a line and 78 links a paragraph.
const (
	MaxLineLength = 32 << 10
	// MaxNesting bounds the list and quotation markers that open one line.
	MaxNesting = 40
	// maxWork bounds the sum, over paragraphs, of inline markers times length.
	maxWork = 600 << 20
)

var (
	msgLine    = message.New("line {0} is longer than the limit of {1} KiB", "第 {0} 行超过 {1} KiB 的长度上限")
	msgNesting = message.New("line {0} nests lists or quotations deeper than the limit of {1}", "第 {0} 行的列表或引用嵌套超过 {1} 层的上限")
	msgMarkers = message.New("the text up to line {0} has more link and emphasis markers than can be parsed in time",
		"截至第 {0} 行的文本含有过多链接和强调标记，无法在限定时间内解析")
)

// screen refuses text that the parser would be too slow on.
func screen(file *source.File, body source.Span) *source.Error {
	var work, markers, length int64
	for span, line := range file.Lines(body) {
		refuse := func(text *message.Template, limit int) *source.Error {
			at := file.Position(span.Start)
			return &source.Error{Fault: source.PastLimit, At: at, Text: text.Of(message.Int(at.Line), message.Int(limit))}
		}
		if len(line) > MaxLineLength {
			return refuse(msgLine, MaxLineLength>>10)
		}
		depth := nesting(line)
		if depth > MaxNesting {
			return refuse(msgNesting, MaxNesting)
		}
		if line == "" || strings.HasPrefix(line, "- ") && len(line) > 2 && line[2] > ' ' { // Both end a paragraph.
			work, markers, length = work+markers*length, 0, 0
		}
		length += int64(len(line))
		for i := range len(line) {
			markers += int64(inlineMarker[line[i]])
		}
		if work+markers*length > maxWork {
			return refuse(msgMarkers, 0)
		}
	}
	return nil
}

// inlineMarker weighs each byte by what it can make the parser rescan.
var inlineMarker = [256]uint8{'[': 2, ']': 2, '*': 1, '_': 1, '`': 1, '<': 1}

// nesting counts the list and quotation markers that open a line. A rule such as "- - - -" has few.
func nesting(line string) int {
	depth := 0
	for {
		line = strings.TrimLeft(line, " \t")
		rest := strings.TrimLeft(line, "0123456789")
		switch {
		case strings.HasPrefix(line, ">"):
			line = line[1:]
		case len(rest) > 1 && (rest[1] == ' ' || rest[1] == '\t') &&
			(len(rest) == len(line) && strings.IndexByte("-*+", rest[0]) >= 0 || len(rest) < len(line) && (rest[0] == '.' || rest[0] == ')')):
			line = rest[1:]
		default:
			return depth
		}
		depth++
	}
}
