// Package usage holds the wordings with which a skill says when it should and should not be used.
package usage
