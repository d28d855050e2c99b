version: 1
profile: reviewer
rules:
  proper-name-used:
    names: [Acme]
