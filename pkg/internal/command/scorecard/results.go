package scorecard

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Result is one real run of a skill, as the user recorded it. A field that is left out is not counted.
type Result struct {
	// Skill is a name or a path.
	Skill     string `json:"skill"`
	Completed *bool  `json:"completed"`
	Trusted   *bool  `json:"trusted"`

	line int
}

var (
	errResult = message.New("{0}:{1}: expected records such as {\"skill\": \"NAME\", \"completed\": true, \"trusted\": true}, in a JSON array or one a line",
		"{0}:{1}：应为形如 {\"skill\": \"NAME\", \"completed\": true, \"trusted\": true} 的记录，放在 JSON 数组中或每行一条")
	errWhose = message.New("line {0} of the results names \"{1}\", which fits {2} skills: give one skill's name or path", "结果文件第 {0} 行的“{1}”对应 {2} 个技能：请给出唯一的技能名称或路径")
)

// parseResults reads a JSON array of records, or one record a line.
func parseResults(file *source.File) ([]Result, error) {
	decoder := json.NewDecoder(strings.NewReader(file.Text))
	listed := strings.HasPrefix(strings.TrimSpace(file.Text), "[")
	if listed {
		_, _ = decoder.Token() // The bracket that was just seen.
	}
	var results []Result
	for {
		rest := strings.TrimLeft(file.Text[decoder.InputOffset():], " \t\n,")
		result := Result{line: file.Position(len(file.Text) - len(rest)).Line}
		if listed && strings.TrimSpace(rest) == "]" {
			return results, nil
		}
		err := decoder.Decode(&result)
		if errors.Is(err, io.EOF) && !listed {
			return results, nil
		}
		if err != nil || result.Skill == "" || result.Completed == nil && result.Trusted == nil {
			return nil, errResult.Of(message.Raw(file.Path), message.Int(result.line)).Err()
		}
		results = append(results, result)
	}
}
