"""The tunes, sound effects and light patterns of Lost in Space."""

from pi_companion.games.cues import Cue

_ROAR = (
    "saw:90>170:0.25:tremolo=28 saw:170>65:1:fade:tremolo=24 | saw:140>95:1.2:swell:vibrato=9:level=0.6 |"
    " noise:1600>400:1.25:swell:tremolo=26:level=0.7"
)
_BUMP = "square:330>140:0.12:fade triangle:300>620:0.28:fade:vibrato=18:level=0.7 | noise:1200:0.04:fade"

CUES: dict[str, Cue] = {
    "growl": Cue("A5:3 E5:3 Bb5:3 F5:6", "blue:3 green:3 yellow:3 red:6", "rise", effect=_ROAR),
    "pit": Cue(
        "B5:1 A5:1 G5:1 F5:1 D#5:1 C#5:1 B4:1 A4:1 G4:1 F4:1 -:3 C4:2 D#4:2 C4:2 D#4:2 C4:6",
        "all:3 red+yellow+green:3 red+yellow:2 red:2 -:3 " + "alarm:2 -:1 " * 5,
        "rise",
        "pit",
        effect=_ROAR,
    ),
    "bumped": Cue(
        "C4:1 -:1 G5:1 E5:1 G5:1 E5:1 C5:4", "alarm+all:2 seat:2 -:2 seat:4", "shake", effect=_BUMP
    ),
    "edge": Cue(
        "E5:1 G5:1 F5:1 A5:1 G5:1 B5:1 A5:1 C6:1 F#5:4",
        "red:1 yellow:1 green:1 blue:1 " * 2 + "seat:4",
        "shake",
    ),
    "blocked": Cue("D4:2 -:1 D4:3", "-:3 seat:3"),
    "wrong-finish": Cue("C5:2 E5:2 G5:2 -:2 F#4:3 F4:6", "all:6 -:2 alarm+seat:9", "shake", effect=_BUMP),
}
