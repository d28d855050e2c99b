version: 1
profile: portable
