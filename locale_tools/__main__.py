"""Brings every language's catalogue up to date with the source. A code as an argument starts a new one."""

import sys

from locale_tools import catalogues

template = catalogues.template()
for language in sorted({*catalogues.languages(), *sys.argv[1:]}):
    catalogue = catalogues.read(language)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    catalogues.write(language, catalogue)
    print(f"{catalogues.po_path(language)}: {len(catalogues.untranslated(catalogue))} still to translate")
