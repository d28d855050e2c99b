package config

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// Schema is a JSON Schema, as far as the config needs one.
type Schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Type        string             `json:"type,omitempty"`
	Const       *int               `json:"const,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	AnyOf       []*Schema          `json:"anyOf,omitempty"`
	Items       *Schema            `json:"items,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Additional  *bool              `json:"additionalProperties,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitempty"`
	Definitions map[string]*Schema `json:"definitions,omitempty"`
}

// described is a value that knows its own schema.
type described interface{ schema() *Schema }

// NewSchema returns the schema of the config file, drawn from the very types that read it.
func NewSchema(catalogue []RuleSpec) *Schema {
	root := schemaOf(reflect.TypeFor[Config]())
	root.Dialect, root.Title = "http://json-schema.org/draft-07/schema#", FileNames[0]
	root.Properties["version"] = &Schema{Const: new(Version)}
	root.Definitions = map[string]*Schema{
		"severity": {AnyOf: []*Schema{{Enum: []string{"off", "advisory", "minor", "major", "blocker"}}, {Type: "boolean"}}},
		"rules":    rulesSchema(catalogue),
	}
	return root
}

func object(properties map[string]*Schema) *Schema {
	return &Schema{Type: "object", Properties: properties, Additional: new(false)}
}

func oneOrMany(item *Schema) *Schema {
	return &Schema{AnyOf: []*Schema{{Type: "array", Items: item}, item}}
}

func enum[S ~string](values []S) *Schema {
	s := &Schema{}
	for _, value := range values {
		s.Enum = append(s.Enum, string(value))
	}
	return s
}

func (*Profile) schema() *Schema { return enum(Profiles) }

func (*Threshold) schema() *Schema { return enum([]string{"blocker", "major", "minor"}) }

func (*Hosts) schema() *Schema { return oneOrMany(enum(hosts.IDs())) }

func (*Rules) schema() *Schema { return &Schema{Ref: "#/definitions/rules"} }

func schemaOf(t reflect.Type) *Schema {
	if own, ok := reflect.TypeAssert[described](reflect.New(t)); ok {
		return own.schema()
	}
	if _, parses := reflect.TypeAssert[setter](reflect.New(t)); parses {
		return &Schema{Type: "string"}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return schemaOf(t.Elem())
	case reflect.Slice:
		return oneOrMany(schemaOf(t.Elem()))
	case reflect.Struct:
		s := object(map[string]*Schema{})
		for field := range t.Fields() {
			if key, mark, _ := strings.Cut(field.Tag.Get("yaml"), ","); key != "" {
				if s.Properties[key] = schemaOf(field.Type); mark == "required" {
					s.Required = append(s.Required, key)
				}
			}
		}
		return s
	case reflect.Bool:
		return &Schema{Type: "boolean"}
	case reflect.Int:
		return &Schema{Type: "integer"}
	case reflect.Float64:
		return &Schema{Type: "number"}
	default:
		return &Schema{Type: "string"}
	}
}

func rulesSchema(catalogue []RuleSpec) *Schema {
	options := map[string][]Option{}
	for _, spec := range catalogue {
		for _, name := range append([]string{spec.ID}, spec.Codes...) {
			options[name] = append(options[name], spec.Options...)
		}
	}
	severity := &Schema{Ref: "#/definitions/severity"}
	rules := object(map[string]*Schema{})
	for _, name := range slices.Sorted(maps.Keys(options)) {
		long := object(map[string]*Schema{"severity": severity})
		for _, option := range options[name] {
			long.Properties[option.Name] = option.schema()
		}
		rules.Properties[name] = &Schema{AnyOf: []*Schema{severity, long}}
	}
	return rules
}

func (o Option) schema() *Schema {
	s := [...]*Schema{
		IntOption: {Type: "integer"}, BoolOption: {Type: "boolean"},
		TextOption: {Type: "string", Enum: o.Choices}, ListOption: oneOrMany(&Schema{Type: "string"}),
	}[o.Type]
	s.Description = o.Doc.In(message.English)
	return s
}
