version: 1
profile: standard
