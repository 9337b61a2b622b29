"""The translations: a .po file for each language. docs/languages.md says how to mend or add one."""
