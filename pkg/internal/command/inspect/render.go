package inspect

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/command/page"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
)

var (
	pathLabel        = message.Fixed("Path", "路径")
	kindLabel        = message.Fixed("Kind", "类型")
	hostsLabel       = message.Fixed("Hosts", "宿主")
	pluginLabel      = message.Fixed("Plugin", "插件")
	copiesLabel      = message.Fixed("Copies", "副本")
	languageLabel    = message.Fixed("Language", "语言")
	invocableLabel   = message.Fixed("A model may invoke it", "模型可以调用")
	descriptionLabel = message.Fixed("Description", "描述")
	bodyLabel        = message.Fixed("Body", "正文")
	metadataLabel    = message.Fixed("Metadata", "元数据")
	triggersLabel    = message.Fixed("Triggers", "触发条件")
	exclusionsLabel  = message.Fixed("Exclusions", "排除项")
	sizesLabel       = message.Fixed("Sizes", "大小")
	filesLabel       = message.Fixed("Files", "文件")
	linksLabel       = message.Fixed("Links", "链接")
	operationsLabel  = message.Fixed("Operations", "操作")
	gatesLabel       = message.Fixed("Gates", "确认关卡")
	lineLabel        = message.Fixed("Line", "行")
	placeLabel       = message.Fixed("Place", "位置")
	stateLabel       = message.Fixed("State", "状态")
	textLabel        = message.Fixed("Text", "文本")

	phraseHeader    = []message.Text{lineLabel, message.Fixed("From", "来源"), textLabel}
	metadataHeader  = []message.Text{message.Fixed("Key", "键"), message.Fixed("Value", "值")}
	filesHeader     = []message.Text{pathLabel, kindLabel, message.Fixed("Bytes", "字节数"), message.Fixed("Reached", "被引用")}
	linksHeader     = []message.Text{lineLabel, stateLabel, message.Fixed("Target", "目标")}
	operationHeader = []message.Text{placeLabel, kindLabel, stateLabel, textLabel, message.Fixed("Why", "原因")}

	characters = message.New("{0} {0|character|characters}", "{0} 个字符")
	bodySize   = message.New("{0} {0|character|characters}, {1} {1|word|words}, {2} {2|line|lines}", "{0} 个字符，{1} 个词，{2} 行")
	filesSize  = message.New("{0}, with {1} bytes", "{0} 个，共 {1} 字节")

	// terms translates the ids that JSON uses.
	terms = map[string]message.Text{
		"skill": message.Fixed("skill", "技能"), "command": message.Fixed("slash command", "斜杠命令"),
		"en": message.Fixed("English", "英文"), "zh": message.Fixed("Chinese", "中文"), "other": message.Fixed("other", "其他"),
		"description": message.Fixed("description", "描述"), "front-matter": message.Fixed("front matter", "元数据"), "body": message.Fixed("body", "正文"),
		"entry": message.Fixed("entry file", "入口文件"), "markdown": message.Raw("Markdown"), "script": message.Fixed("script", "脚本"),
		"found": message.Fixed("found", "存在"), "missing": message.Fixed("missing", "不存在"), "url": message.Fixed("URL, not fetched", "网址，未访问"),
		"anchor": message.Fixed("anchor", "锚点"), "unknown": message.Raw("UNKNOWN"),
		"held": message.Fixed("held", "已挂起"), "released": message.Fixed("released", "已放行"), "gated": message.Fixed("gated", "有确认关卡"), "dismissed": message.Fixed("dismissed", "已排除"),
	}
)

func term(id string) page.Cell {
	if text, ok := terms[id]; ok {
		return page.Text(text)
	}
	return page.Raw(id)
}

// JSON is an inspection as JSON has it.
type JSON struct {
	*Inspection
	Unknown []string `json:"unknown"`
}

// Document is what inspect prints as JSON.
type Document struct {
	Version int    `json:"version"`
	Skills  []JSON `json:"skills"`
}

// JSON converts the inspection.
func (in *Inspection) JSON(lang message.Lang) JSON {
	return JSON{in, jsonreport.Texts(in.Unread, lang)}
}

type inspections []*Inspection

func (all inspections) document(lang message.Lang) Document {
	return Document{jsonreport.Version, jsonreport.Map(all, func(in *Inspection) JSON { return in.JSON(lang) })}
}

func (all inspections) layOut(p *page.Page) {
	for _, in := range all {
		inspected(p, in)
	}
}

func inspected(p *page.Page, in *Inspection) {
	section := func(title message.Text, header []message.Text, rows [][]page.Cell) {
		p.Heading(2, title)
		if p.Table(header, rows); len(rows) == 0 {
			p.Say(page.None)
		}
	}
	within := func(name string) string {
		if dir := path.Dir(in.Path); snapshot.Within(name, dir) {
			return snapshot.Relative(name, dir)
		}
		return name
	}
	place := func(q Quotation) string { return within(q.Path) + ":" + strconv.Itoa(q.Line) }
	phraseRow := func(c Phrase) []page.Cell {
		return []page.Cell{page.Int(c.Line), term(c.Origin), page.Raw(c.Text)}
	}

	p.Heading(1, message.Raw(in.Title()))
	p.Facts(slices.Concat(identity(in), []page.Fact{{Label: copiesLabel, Value: page.Text(message.Names(in.Copies))}})...)
	p.List(in.Unread)
	section(metadataLabel, metadataHeader, jsonreport.Map(in.Metadata, func(f Field) []page.Cell { return []page.Cell{page.Code(f.Key), page.Raw(f.Value)} }))
	section(triggersLabel, phraseHeader, jsonreport.Map(in.Triggers, phraseRow))
	section(exclusionsLabel, phraseHeader, jsonreport.Map(in.Exclusions, phraseRow))
	p.Heading(2, sizesLabel)
	p.Facts(append([]page.Fact{{Label: descriptionLabel, Value: page.Text(characters.Of(message.Int(in.Sizes.DescriptionCharacters)))}}, sizes(in)...)...)
	section(filesLabel, filesHeader, jsonreport.Map(in.Files, func(f Bundled) []page.Cell {
		return []page.Cell{page.Code(within(f.Path)), term(f.Type), page.Raw(strconv.FormatInt(f.Bytes, 10)), page.YesNo(f.Reached)}
	}))
	section(linksLabel, linksHeader, jsonreport.Map(in.Links, func(l Link) []page.Cell {
		return []page.Cell{page.Int(l.Line), term(l.State), page.Code(l.Target)}
	}))
	section(operationsLabel, operationHeader, jsonreport.Map(in.Operations, func(op Operation) []page.Cell {
		why := message.Labelled.Of(message.Raw(op.Reason), op.because)
		return []page.Cell{page.Code(place(op.Quotation)), page.Raw(op.Kind), term(string(op.State)), page.Code(op.Text), page.Text(why)}
	}))
	section(gatesLabel, []message.Text{placeLabel, textLabel}, jsonreport.Map(in.Gates, func(g Quotation) []page.Cell {
		return []page.Cell{page.Code(place(g)), page.Raw(g.Text)}
	}))
}

// Title returns the name, or the path of a definition that has none.
func (in *Inspection) Title() string { return cmp.Or(in.Name, in.Path) }

func identity(in *Inspection) []page.Fact {
	return []page.Fact{
		{Label: pathLabel, Value: page.Code(in.Path)}, {Label: kindLabel, Value: term(string(in.Kind))},
		{Label: hostsLabel, Value: page.Text(message.Names(in.Hosts))}, {Label: pluginLabel, Value: page.Raw(in.Plugin)},
		{Label: languageLabel, Value: term(in.Language)}, {Label: invocableLabel, Value: page.YesNo(in.ModelInvocable)},
	}
}

func sizes(in *Inspection) []page.Fact {
	s := in.Sizes
	return []page.Fact{
		{Label: bodyLabel, Value: page.Text(bodySize.Of(message.Int(s.BodyCharacters), message.Int(s.BodyWords), message.Int(s.BodyLines)))},
		{Label: filesLabel, Value: page.Text(filesSize.With(strconv.Itoa(s.Files), strconv.FormatInt(s.Bytes, 10)))},
	}
}

// Outline lists the facts that set a definition beside another.
func (in *Inspection) Outline() []page.Fact {
	phrases := func(all []Phrase) page.Cell {
		if len(all) == 0 {
			return page.Text(page.None)
		}
		return page.Raw(strings.Join(jsonreport.Map(all, func(c Phrase) string { return c.Text }), "; "))
	}
	return slices.Concat(identity(in), []page.Fact{
		{Label: descriptionLabel, Value: page.Raw(source.OneLine(in.Description))},
		{Label: triggersLabel, Value: phrases(in.Triggers)}, {Label: exclusionsLabel, Value: phrases(in.Exclusions)},
	}, sizes(in), []page.Fact{
		{Label: linksLabel, Value: page.Int(len(in.Links))}, {Label: operationsLabel, Value: page.Int(len(in.Operations))}, {Label: gatesLabel, Value: page.Int(len(in.Gates))},
	})
}
