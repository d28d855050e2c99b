package hosts

// Topic is one question that hosts answer differently: a key of "facts" in hosts.json.
type Topic string

// Where hosts look. The words of [Roots] are in order of precedence, and the limit of [Depth] counts folders.
const (
	Roots                    Topic = "roots"
	OtherRoot                Topic = "other-root"
	Depth                    Topic = "depth"
	NoFolder                 Topic = "no-folder"
	InsideSkill              Topic = "inside-skill"
	HiddenFolder             Topic = "hidden-folder"
	ReservedFolder           Topic = "reserved-folder"
	FlatFile                 Topic = "flat-file"
	FileNameCase             Topic = "file-name-case"
	CommandFileName          Topic = "command-file-name"
	AgentInFolder            Topic = "agent-in-folder"
	LinkedFile               Topic = "linked-file"
	LinkedFileOutside        Topic = "linked-file-outside"
	LinkedFolderOutside      Topic = "linked-folder-outside"
	LinkedOutsideMarketplace Topic = "linked-outside-marketplace"
	LinkedInPlugin           Topic = "linked-in-plugin"
	OutsidePluginFolders     Topic = "outside-plugin-folders"
	FileSize                 Topic = "file-size"
	BundleSize               Topic = "bundle-size"
)

// How hosts read plugins. The words of [PluginManifests] are folders, in order of precedence.
const (
	PluginManifests        Topic = "plugin-manifests"
	PluginSearchesDeep     Topic = "plugin-searches-deep"
	PluginListReplaces     Topic = "plugin-list-replaces"
	PluginIgnoresOddPath   Topic = "plugin-ignores-odd-path"
	PluginIgnoresRootSkill Topic = "plugin-ignores-root-skill"
	PluginRootBare         Topic = "plugin-root-bare"
	PluginRootAlways       Topic = "plugin-root-always"
)

// Faults of manifests. A source is where a marketplace says that a plugin is.
const (
	ManifestRelative     Topic = "manifest-relative"
	ManifestOutside      Topic = "manifest-outside"
	ManifestStrict       Topic = "manifest-strict"
	ManifestSameName     Topic = "manifest-same-name"
	ManifestNotJSON      Topic = "manifest-not-json"
	ManifestBOM          Topic = "manifest-bom"
	MarketplaceBOM       Topic = "marketplace-bom"
	ManifestAgentsFolder Topic = "manifest-agents-folder"
	SourceBare           Topic = "source-bare"
	SourceParent         Topic = "source-parent"
	SourceObject         Topic = "source-object"
	SourceNoManifest     Topic = "source-no-manifest"
	SourceOtherName      Topic = "source-other-name"
)

// Shapes. Each word is "key:type", with "|" between types and a final "!" for a key that is required.
const (
	PluginShape      Topic = "plugin-shape"
	PluginValidated  Topic = "plugin-validated"
	MarketplaceShape Topic = "marketplace-shape"
	EntryShape       Topic = "entry-shape"
	CommandShape     Topic = "command-shape"
	TOMLCommand      Topic = "toml-command"
	AgentShape       Topic = "agent-shape"
)

// The front-matter block and its delimiters. An unseen block is one that is there but not recognised.
const (
	FrontMatterAbsent Topic = "front-matter-absent"
	FrontMatterUnseen Topic = "front-matter-unseen"
	BOM               Topic = "bom"
	LoneCR            Topic = "lone-cr"
	OpeningPadded     Topic = "opening-padded"
	OpeningOddSpace   Topic = "opening-odd-space"
	OpeningLanguage   Topic = "opening-language"
	ClosingLoose      Topic = "closing-loose"
	ClosingOddSpace   Topic = "closing-odd-space"
	ClosingIndented   Topic = "closing-indented"
	ClosingJoined     Topic = "closing-joined"
	RuleInValue       Topic = "rule-in-value"
	DashesInValue     Topic = "dashes-in-value"
)

// Invalid YAML. The unparsed topics say what becomes of other definitions where a skill would be lost.
const (
	YAMLColonKeys       Topic = "yaml-colon-keys"
	YAMLDuplicate       Topic = "yaml-duplicate"
	YAMLNoKeys          Topic = "yaml-no-keys"
	YAMLSurrogates      Topic = "yaml-surrogates"
	YAMLInvalid         Topic = "yaml-invalid"
	CommandUnparsed     Topic = "command-unparsed"
	AgentUnparsed       Topic = "agent-unparsed"
	PluginAgentUnparsed Topic = "plugin-agent-unparsed"
)

// Keys and their values.
const (
	Keys               Topic = "keys"
	KeyUnknown         Topic = "key-unknown"
	KeyInAnyCase       Topic = "key-in-any-case"
	AgentKeys          Topic = "agent-keys"
	MetadataRetired    Topic = "metadata-retired"
	HintNotText        Topic = "hint-not-text"
	MetadataNotMap     Topic = "metadata-not-map"
	MetadataNotStrings Topic = "metadata-not-strings"
	Compatibility      Topic = "compatibility"
	ToolsNotText       Topic = "tools-not-text"
	NotBoolean         Topic = "not-boolean"
	DateNotText        Topic = "date-not-text"
	SwitchNotBoolean   Topic = "switch-not-boolean"
	ShortDescription   Topic = "short-description"
	ChoicesEffort      Topic = "choices-effort"
	ChoicesContext     Topic = "choices-context"
	ChoicesShell       Topic = "choices-shell"
)

// The name.
const (
	NameAbsent         Topic = "name-absent"
	NameNull           Topic = "name-null"
	NameEmpty          Topic = "name-empty"
	NameCollection     Topic = "name-collection"
	NameNotText        Topic = "name-not-text"
	NameLength         Topic = "name-length"
	NameCapital        Topic = "name-capital"
	NameSeparator      Topic = "name-separator"
	NameSymbol         Topic = "name-symbol"
	NameColon          Topic = "name-colon"
	NameStart          Topic = "name-start"
	NameNotASCII       Topic = "name-not-ascii"
	NameHyphens        Topic = "name-hyphens"
	NameReserved       Topic = "name-reserved"
	NameNotFolder      Topic = "name-not-folder"
	AnswersToFolderToo Topic = "answers-to-folder-too"
)

// The description.
const (
	DescriptionAbsent     Topic = "description-absent"
	DescriptionEmpty      Topic = "description-empty"
	DescriptionNull       Topic = "description-null"
	DescriptionCollection Topic = "description-collection"
	DescriptionScalar     Topic = "description-scalar"
	DescriptionLength     Topic = "description-length"
	DescriptionTag        Topic = "description-tag"
)

// Invocation, and what is done to the body.
const (
	ManualOnlyIgnored    Topic = "manual-only-ignored"
	InterfaceShort       Topic = "interface-short"
	InterfaceLong        Topic = "interface-long"
	SubstitutesArguments Topic = "substitutes-arguments"
	RunsInjections       Topic = "runs-injections"
	VariablesUnset       Topic = "variables-unset"
	PluginVariables      Topic = "plugin-variables"
)

// Many skills together.
const (
	NamedByFolder   Topic = "named-by-folder"
	NameIgnoresCase Topic = "name-ignores-case"
	SameName        Topic = "same-name"
	PluginSameName  Topic = "plugin-same-name"
	AgentSameName   Topic = "agent-same-name"
	CommandIsSkill  Topic = "command-is-skill"
	Listing         Topic = "listing"
	BundledSkills   Topic = "bundled-skills"
	BuiltInCommands Topic = "built-in-commands"
	BuiltInAliases  Topic = "built-in-aliases"
)
