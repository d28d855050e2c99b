package engine

import (
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// Shard is the Kth of N parts of a check, counted from 1. The zero value is the whole.
type Shard struct{ K, N int }

// has deals definitions out by path, so that every job of a matrix agrees whatever it was asked to check.
func (s Shard) has(path string) bool {
	if s.N <= 1 {
		return true
	}
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(path)) // Hashes take every write.
	return int(hash.Sum64()>>33)%s.N == s.K-1
}

var errShard = message.New("\"{0}\" is not a shard: use K/N with K from 1 to N, such as 2/4", "“{0}”不是有效的分片：请使用 K/N（K 从 1 到 N），例如 2/4")

// Set reads a shard written as K/N.
func (s *Shard) Set(text string) error {
	part, whole, _ := strings.Cut(text, "/")
	k, badK := strconv.Atoi(strings.TrimSpace(part))
	n, badN := strconv.Atoi(strings.TrimSpace(whole))
	if badK != nil || badN != nil || k < 1 || k > n {
		return errShard.Err(text)
	}
	*s = Shard{k, n}
	return nil
}
