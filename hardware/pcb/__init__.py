"""Reads, checks and exports the KiCad project in hardware/kicad. Lengths are in millimetres."""
