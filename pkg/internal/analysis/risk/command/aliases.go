package command

import "github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"

// The names that have moved to package action.
type (
	Match  = action.Match
	Effect = action.Effect
	Kind   = action.Kind
)

// Their values.
const (
	Destructive  = action.Destructive
	Irreversible = action.Irreversible
	Secrets      = action.Secrets
	RemoteCode   = action.RemoteCode
	Exfiltration = action.Exfiltration
	Files        = action.Files
	Disk         = action.Disk
	History      = action.History
	Database     = action.Database
	Resource     = action.Resource
	Server       = action.Server
	Publish      = action.Publish
	Money        = action.Money
	Issue        = action.Issue
	Store        = action.Store
	Revoke       = action.Revoke
	Reveal       = action.Reveal
	Install      = action.Install
	Leak         = action.Leak
	Slight       = action.Slight
	Serious      = action.Serious
	Grave        = action.Grave
)

// Their variables and functions.
var (
	Effects = action.Effects
	Parts   = action.Parts
)
