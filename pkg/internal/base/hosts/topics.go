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
	LinkedFile               Topic = "linked-file"
	LinkedFileOutside        Topic = "linked-file-outside"
	LinkedFolderOutside      Topic = "linked-folder-outside"
	LinkedOutsideMarketplace Topic = "linked-outside-marketplace"
	OutsidePluginFolders     Topic = "outside-plugin-folders"
	FileSize                 Topic = "file-size"
	BundleSize               Topic = "bundle-size"
)

// Manifests.
const (
	ManifestRelative Topic = "manifest-relative"
	ManifestOutside  Topic = "manifest-outside"
	ManifestStrict   Topic = "manifest-strict"
	ManifestSameName Topic = "manifest-same-name"
)

// The front-matter block and its delimiters. An unseen block is one that is there but not recognised.
const (
	FrontMatterAbsent Topic = "front-matter-absent"
	FrontMatterUnseen Topic = "front-matter-unseen"
	BOM               Topic = "bom"
	LoneCR            Topic = "lone-cr"
	SpaceAfterOpening Topic = "space-after-opening"
	SpaceAfterClosing Topic = "space-after-closing"
	OpeningPadded     Topic = "opening-padded"
	ClosingLoose      Topic = "closing-loose"
	RuleInValue       Topic = "rule-in-value"
)

// Invalid YAML. Hosts repair some forms, so each has its own topic.
const (
	YAMLColon           Topic = "yaml-colon"
	YAMLColonOtherKey   Topic = "yaml-colon-other-key"
	YAMLColonUnrepaired Topic = "yaml-colon-unrepaired"
	YAMLColonKeys       Topic = "yaml-colon-keys"
	YAMLHint            Topic = "yaml-hint"
	YAMLBracket         Topic = "yaml-bracket"
	YAMLDuplicate       Topic = "yaml-duplicate"
	YAMLUnindented      Topic = "yaml-unindented"
	YAMLTab             Topic = "yaml-tab"
	YAMLOther           Topic = "yaml-other"
	YAMLNoKeys          Topic = "yaml-no-keys"
)

// Keys and their values.
const (
	Keys               Topic = "keys"
	KeyUnknown         Topic = "key-unknown"
	MetadataRetired    Topic = "metadata-retired"
	HintNotText        Topic = "hint-not-text"
	MetadataNotMap     Topic = "metadata-not-map"
	MetadataNotStrings Topic = "metadata-not-strings"
	Compatibility      Topic = "compatibility"
	ToolsNotText       Topic = "tools-not-text"
	NotBoolean         Topic = "not-boolean"
	ChoicesEffort      Topic = "choices-effort"
	ChoicesContext     Topic = "choices-context"
	ChoicesShell       Topic = "choices-shell"
)

// The name.
const (
	NameAbsent    Topic = "name-absent"
	NameNotText   Topic = "name-not-text"
	NameLength    Topic = "name-length"
	NameCapital   Topic = "name-capital"
	NameSeparator Topic = "name-separator"
	NameSymbol    Topic = "name-symbol"
	NameNotASCII  Topic = "name-not-ascii"
	NameHyphens   Topic = "name-hyphens"
	NameReserved  Topic = "name-reserved"
	NameNotFolder Topic = "name-not-folder"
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
)

// Many skills together.
const (
	NamedByFolder   Topic = "named-by-folder"
	NameIgnoresCase Topic = "name-ignores-case"
	SameName        Topic = "same-name"
	Listing         Topic = "listing"
	BundledSkills   Topic = "bundled-skills"
	BuiltInCommands Topic = "built-in-commands"
	BuiltInAliases  Topic = "built-in-aliases"
)
