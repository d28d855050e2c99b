version: 1
profile: architect
