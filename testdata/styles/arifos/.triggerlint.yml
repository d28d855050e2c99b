version: 1
profile: arifos
