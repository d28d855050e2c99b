package config

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// decoder fills structs from a YAML tree by their yaml tags, and refuses whatever they have no place for.
// A field may be a string, bool, int, float64, slice, pointer or struct, or implement one of the interfaces below.
type decoder struct {
	file      *source.File
	catalogue []RuleSpec
}

type (
	// setter is a value that parses itself from a scalar. A slice is given each item in turn.
	setter interface{ Set(text string) error }
	// custom is a value that reads its own node.
	custom interface {
		decode(d *decoder, node *yamltree.Node) error
	}
	// validator is a struct whose fields must agree with each other.
	validator interface{ validate() error }
)

var (
	errKey      = message.New("unknown key \"{0}\"", "未知的键“{0}”")
	errRequired = message.New("the key \"{0}\" is missing here", "此处缺少键“{0}”")
	errExpected = message.New("expected {0}, found \"{1}\"", "应为{0}，实际为“{1}”")
	wantMap     = message.Fixed("keys with values, as in \"key: value\"", "形如“key: value”的键值对")
	wantText    = message.Fixed("one value", "单个值")
	wantBool    = message.Fixed("true or false", "true 或 false")
	wantCount   = message.Fixed("a whole number, 0 or more", "不小于 0 的整数")
	wantNumber  = message.Fixed("a number", "数字")
)

func (d *decoder) fail(at source.Span, text message.Text) error {
	return errAt.Of(message.Raw(d.file.Path), message.Int(d.file.Position(at.Start).Line), text).Err()
}

func (d *decoder) expected(node *yamltree.Node, what message.Text) error {
	found, _, _ := strings.Cut(d.file.Slice(node.Span), "\n")
	return d.fail(node.Span, errExpected.Of(what, message.Raw(source.Clip(found, 40))))
}

// at places an error on a node's line.
func (d *decoder) at(node *yamltree.Node, err error) error {
	if err == nil {
		return nil
	}
	return d.fail(node.Span, message.FromError(err))
}

func decodeInto[T any](d *decoder, node *yamltree.Node, target *T) error {
	return d.value(node, reflect.ValueOf(target).Elem())
}

func (d *decoder) value(node *yamltree.Node, target reflect.Value) error {
	if node.Kind == yamltree.Null {
		return nil
	}
	if own, ok := reflect.TypeAssert[custom](target.Addr()); ok {
		return own.decode(d, node)
	}
	switch target.Kind() {
	case reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		return d.value(node, target.Elem())
	case reflect.Slice:
		return d.list(node, target)
	case reflect.Struct:
		if _, parses := reflect.TypeAssert[setter](target.Addr()); !parses {
			return d.fields(node, target)
		}
	default:
	}
	return d.scalar(node, target)
}

// list takes a lone value as a list of one.
func (d *decoder) list(node *yamltree.Node, target reflect.Value) error {
	items := node.Items
	if node.Kind != yamltree.List {
		items = []*yamltree.Node{node}
	}
	_, parses := reflect.TypeAssert[setter](target.Addr())
	for _, item := range items {
		var err error
		if parses {
			err = d.scalar(item, target)
		} else if item.Kind != yamltree.Null {
			target.Set(reflect.Append(target, reflect.Zero(target.Type().Elem())))
			err = d.value(item, target.Index(target.Len()-1))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) fields(node *yamltree.Node, target reflect.Value) error {
	if node.Kind != yamltree.Map {
		return d.expected(node, wantMap)
	}
	var keys, required []string
	fields := map[string]reflect.Value{}
	for field, value := range target.Fields() {
		if key, mark, _ := strings.Cut(field.Tag.Get("yaml"), ","); key != "" {
			keys, fields[key] = append(keys, key), value
			if mark == "required" {
				required = append(required, key)
			}
		}
	}
	for _, pair := range node.Pairs {
		field, known := fields[pair.Key.Value]
		if !known {
			return d.fail(pair.Key.Span, words.Suggest(errKey.With(pair.Key.Value), pair.Key.Value, keys))
		}
		if err := d.value(pair.Value, field); err != nil {
			return err
		}
	}
	for _, key := range required {
		if fields[key].IsZero() {
			return d.fail(node.Span, errRequired.With(key))
		}
	}
	if whole, ok := reflect.TypeAssert[validator](target.Addr()); ok {
		return d.at(node, whole.validate())
	}
	return nil
}

func (d *decoder) scalar(node *yamltree.Node, target reflect.Value) error {
	if node.Kind == yamltree.List || node.Kind == yamltree.Map {
		return d.expected(node, wantText)
	}
	text := strings.TrimSpace(node.Text())
	if own, ok := reflect.TypeAssert[setter](target.Addr()); ok {
		return d.at(node, own.Set(text))
	}
	switch target.Kind() {
	case reflect.Bool:
		truth, ok := node.Truth()
		if !ok {
			return d.expected(node, wantBool)
		}
		target.SetBool(truth)
	case reflect.Int:
		count, err := strconv.ParseInt(text, 10, 32)
		if err != nil || count < 0 {
			return d.expected(node, wantCount)
		}
		target.SetInt(count)
	case reflect.Float64:
		number, err := strconv.ParseFloat(text, 64)
		if err != nil || node.Kind != yamltree.Number {
			return d.expected(node, wantNumber)
		}
		target.SetFloat(number)
	default:
		target.SetString(text)
	}
	return nil
}
