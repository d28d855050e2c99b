package route

import (
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var (
	errPrompts   = message.New("cannot read the prompts in {0}: {1}", "无法读取 {0} 中的提示：{1}")
	errNotString = message.Fixed("expected a JSON array of strings", "应为由字符串组成的 JSON 数组")
	errNoPrompts = message.Fixed("the array is empty", "数组为空")
)

// ParsePrompts reads a JSON array of strings.
func ParsePrompts(file *source.File) ([]string, error) {
	fail := func(at source.Span, why message.Text) ([]string, error) {
		return nil, errPrompts.Of(message.Raw(file.Path+":"+strconv.Itoa(file.Position(at.Start).Line)), why).Err()
	}
	root, fault := yamltree.ParseJSON(file)
	switch {
	case fault != nil:
		return fail(fault.Span, fault.Text)
	case root.Kind != yamltree.List:
		return fail(root.Span, errNotString)
	case len(root.Items) == 0:
		return fail(root.Span, errNoPrompts)
	}
	prompts := make([]string, len(root.Items))
	for i, item := range root.Items {
		if item.Kind != yamltree.String {
			return fail(item.Span, errNotString)
		}
		prompts[i] = strings.Clone(item.Value)
	}
	return prompts, nil
}

// RouteAll routes prompts side by side, and returns their routes in order.
func (r *Router) RouteAll(prompts []string) []Route { return parallel.Map(prompts, r.Route) }
