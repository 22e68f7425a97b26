"""The types that `tsc` checks the page's scripts against."""
