package loading

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/manifest"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var manifestInvalid = &rule.Rule{
	ID: "manifest-invalid", Family: rule.Loading, Severity: finding.Blocker,
	Summary: message.Fixed("A host or its validator refuses a plugin or marketplace manifest", "宿主或其校验器会拒绝插件或市场清单"),
	Why:     message.Fixed("The plugin does not install, and none of its skills load.", "插件无法安装，其中的技能都不会加载。"),
	Details: message.Fixed("Fires on a required key that is missing, a value of the wrong type, a name with a space, and an entry that does not match its plugin. "+
		"What only \"claude plugin validate\" refuses, such as an author that is text, is major.",
		"缺少必需的键、值的类型不对、名称含空格、条目与其插件不符时触发。只有“claude plugin validate”会拒绝的问题（如 author 是文本）为重要问题。"),
	Source:   "https://code.claude.com/docs/en/plugins-reference",
	Bad:      rule.Example{".claude-plugin/plugin.json": `{"name": "CSV tools"}` + "\n", samplePath: sample(sampleFields)},
	Good:     rule.Example{".claude-plugin/plugin.json": `{"name": "csv-tools"}` + "\n", samplePath: sample(sampleFields)},
	CheckRun: checkManifestShapes,
}

var (
	msgSourceObject = message.Fixed("the source is an object of the kind \"local\"", "source 是类型为“local”的对象")
	msgNoManifest   = message.New("{0} has no plugin.json that this host reads", "{0} 中没有此宿主读取的 plugin.json")
	msgOtherName    = message.New("the entry is named \"{0}\", but its plugin.json says \"{1}\"", "条目名为“{0}”，而其 plugin.json 中写的是“{1}”")

	nextSourceText  = message.Fixed("Write the path itself as the source.", "请直接把路径写作 source。")
	nextAddManifest = message.New("Add {0}/plugin.json to the plugin.", "为插件添加 {0}/plugin.json。")
	nextOneName     = message.Fixed("Give both the same name.", "请让两者同名。")
)

// reportOn reports a fault of a manifest, if its host minds.
func reportOn(pass *rule.RunPass, topic hosts.Topic, host hosts.ID, f finding.Finding) {
	if fact := topic.For(host); fact != nil {
		onHost(*fact).report(pass, f)
	}
}

func checkManifestShapes(pass *rule.RunPass) {
	set, seen := pass.Registry.Manifests, map[string]bool{}
	check := func(m manifest.Manifest, topic hosts.Topic, name string) {
		shape := topic.For(m.Host)
		if shape == nil || m.Node == nil || !pass.Scope.Touches(m.File.Path) {
			return
		}
		for _, wrong := range misfits(m.File, m.Node, m.File.Trim(m.File.LineAt(m.Node.Span.Start)), shape) {
			if wrong.Key = m.File.Path + " " + name + " " + wrong.key; !seen[wrong.Key] {
				seen[wrong.Key] = true
				onHost(*shape).report(pass, sharedMistake(wrong.Finding, string(topic)+" "+wrong.key))
			}
		}
	}
	for _, m := range set.Own {
		check(m, hosts.PluginShape, "")
		check(m, hosts.PluginValidated, "")
		checkManifestBOM(pass, m, hosts.ManifestBOM)
	}
	for _, market := range set.Marketplaces {
		check(market.Manifest, hosts.MarketplaceShape, "")
		checkManifestBOM(pass, market.Manifest, hosts.MarketplaceBOM)
		for _, entry := range market.Entries {
			check(entry.Manifest, hosts.EntryShape, entry.Node.Get("name").Text()+entry.Node.Get("source").Text())
			if entry.Plugin != nil && entry.Node.Get("name") != nil {
				checkEntry(pass, entry)
			}
		}
	}
}

func checkManifestBOM(pass *rule.RunPass, m manifest.Manifest, topic hosts.Topic) {
	if m.File.BOM && pass.Scope.Touches(m.File.Path) {
		f := withoutBOM(m.File)
		f.Key, f.Fix = m.File.Path, nil
		reportOn(pass, topic, m.Host, f)
	}
}

// checkEntry holds a marketplace's entry to the plugin that it points to.
func checkEntry(pass *rule.RunPass, entry manifest.Entry) {
	name, from, own := entry.Node.Get("name"), entry.Node.Get("source"), entry.Plugin.Own(entry.Host)
	if !pass.Scope.TouchesThrough(entry.File.Path, entry.Plugin.Manifest) {
		return
	}
	report := func(topic hosts.Topic, at *yamltree.Node, what, next message.Text) {
		f := finding.New(entry.File, at.Span, what).Advise(next, "")
		f.Key = entry.File.Path + " " + name.Text() + " " + string(topic)
		reportOn(pass, topic, entry.Host, f)
	}
	if from.Kind == yamltree.Map {
		report(hosts.SourceObject, from.Get("source"), msgSourceObject, nextSourceText)
	}
	if order := hosts.PluginManifests.For(entry.Host); own.File == nil && order != nil {
		report(hosts.SourceNoManifest, name, msgNoManifest.With(entry.Plugin.Dir), nextAddManifest.With(order.Words[0]))
	} else if declared := own.Node.Get("name").Text(); declared != "" && declared != name.Text() {
		report(hosts.SourceOtherName, name, msgOtherName.With(name.Text(), declared), nextOneName)
	}
}
