package cli

import "github.com/spf13/cobra"

func (a *app) collisionCommands() []*cobra.Command { return nil }
