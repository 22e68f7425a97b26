"""The cues that every game shares."""

from pi_companion.games.cues import Cue

CUES = {
    "click": Cue("E6:0.3"),
    "tap": Cue("A5:1 E6:1"),
    "prompt": Cue("G5:1 -:0.5 C6:2"),
    "question": Cue("C5:2 E5:1 -:1 A5:3", "-:2 seat:2 -:2 seat:2"),
    "yes": Cue("E5:1 G5:1 C6:3"),
    "no": Cue("E4:3 -:1 C4:4", "-:3"),
    "gentle": Cue("A4:2 -:1 A4:2"),
    "undo": Cue("C6:1 A5:1 F5:1 D5:2", "blue:2 green:2 yellow:2 red:2"),
    "fault": Cue("B4:3 F4:3 B4:3 F4:5", "alarm:6 -:2 alarm:6"),
    "hello": Cue("C5:2 G5:2 E5:2 C6:2 -:1 D6:1 E6:4", "red:2 yellow:2 green:2 blue:2 -:1 all:5"),
    "start": Cue("G4:2 -:1 G4:1 C5:2 E5:2 G5:5", "all:3 -:1 all:3 -:1 seat:6"),
    "call": Cue("E5:1 -:0.5 A5:2", "seat:5 -:5 " * 5),
    "award": Cue("G5:1 B5:1 D6:1 G6:3", "seat:3 -:2 seat:3 -:2 seat:8", "burst"),
    "roll": Cue(
        "D5:0.5 -:0.5 A5:0.5 -:1 F5:0.5 -:1.5 B5:0.5 -:2 E5:0.5 -:3 G5:0.5 -:4 C6:2",
        animation="tumble",
    ),
    "spin": Cue(
        "A5:0.4 -:0.8 A5:0.4 -:1 A5:0.4 -:1.3 A5:0.4 -:1.8 A5:0.4 -:2.4 A5:0.4 -:3.3 A5:0.4 -:4.6 C6:2 E6:3",
        animation="wheel",
        ring="spin",
    ),
    "win": Cue(
        "C5:2 E5:2 G5:2 C6:4 A5:2 C6:2 D6:2 E6:4 -:1 D6:2 G5:2 B5:2 C6:9",
        "red:2 yellow:2 green:2 blue:2 " * 3 + "all:4 -:2 seat:4 -:2 all:4 -:2 seat:6",
        "fireworks",
        "win",
        "saw:392:0.12 -:0.03 saw:523:0.12 -:0.03 saw:659:0.12 -:0.03 saw:784:0.25 -:0.03 saw:659:0.12 "
        "saw:1047:0.8:fade | -:0.85 saw:659:0.8:fade:level=0.6 | -:0.85 saw:523:0.8:fade:level=0.6",
    ),
}
