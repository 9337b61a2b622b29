"""The scores, in the notation of sequencer.py. A song plays tune A twice, then tune B.

Each Part gives an instrument, its level, the bars in which it plays, and its pattern.
"""

from game.audio import instruments as band
from game.audio.sequencer import SECTION_BARS, Part, Song, Tune

# The bars in which a part can play.
ALL = range(3 * SECTION_BARS)
A = ALL[:SECTION_BARS]
A_AGAIN = ALL[SECTION_BARS : 2 * SECTION_BARS]
B = ALL[2 * SECTION_BARS :]
BOTH_AS = ALL[: 2 * SECTION_BARS]
AFTER_A = ALL[SECTION_BARS:]
SECTION_STARTS = ALL[::SECTION_BARS]
SECTION_ENDS = ALL[SECTION_BARS - 1 :: SECTION_BARS]

FILLS = (  # toms lead into each section, and a cymbal opens it
    Part(band.tom, 0.6, SECTION_ENDS, ". . . . . . . . . . G3 G3 D3 D3 A2 A2", room=0.2),
    Part(band.crash, 0.33, SECTION_STARTS, "o", pan=-0.3),
)

# A broad, heroic theme in D.
MENU_A = """A4 - D5 - - E5 F#5 - | G5 - - E5 - - C5 - | D5 - B4 - - D5 G5 - | F#5 - - .
          | A4 - D5 - - E5 F#5 - | G5 - - E5 - G5 C6 - | B5 A5 G5 D5 | E5 - - ."""
MENU_B = """F#5 - - B5 - - A5 - | G5 - D5 E5 | F#5 - - A5 - - F#5 - | E5 - - .
          | F#5 - - B5 - - C#6 - | D6 - B5 G5 | F5 - - Bb5 - - D6 - | C6 - - G5 - - E5 -"""
MENU = Song(
    tempo=110,
    key="D",
    chords="D C G D D C G A " * 2 + "Bm G D A Bm G Bb C",
    parts=(
        Tune(band.GUITAR, 0.36, A, MENU_A, room=0.45),
        Tune(band.BRASS, 0.25, AFTER_A, f"{MENU_A} | {MENU_B}", room=0.45),
        Part(band.STRINGS, 0.11, ALL, "x", pan=-0.3, room=0.5),
        Part(band.PLUCK, 0.34, ALL, "1 5 8 5 3 5 8 5", pan=0.5, room=0.4),
        Part(band.BASS, 0.41, ALL, "1 - - 1 - . 5 8", lowest="A1"),
        Part(band.kick, 1.05, ALL, "o . . o . . . . | o . . o . o . ."),
        Part(band.snare, 0.8, ALL, ". o . o", room=0.35),
        Part(band.hat, 0.4, ALL, "o o o o o o o o", pan=0.3),
        *FILLS,
    ),
)

# Sunny arcade pop in A, with an organ on the off-beats.
NOON_A = """E5 - C#5 E5 - A5 - E5 | G#5 - - E5 - - B4 - | C#5 - A4 C#5 - F#5 - E5
          | F#5 - - D5 - - . . | E5 - C#5 E5 - A5 - B5 | G#5 - - E5 - G#5 B5 -
          | A5 - F#5 - D5 E5 F#5 - | E5 - - ."""
NOON_B = """A5 - - - - - F#5 A5 | B5 - G#5 E5 | G#5 - - - - - E5 G#5 | A5 - F#5 C#5
          | D5 - - F#5 - - B5 - | E5 - - G#5 - - C#6 - | D6 C#6 A5 F#5 | B5 - - ."""
NOON = Song(
    tempo=138,
    key="A",
    chords="A E F#m D A E D E " * 2 + "D E C#m F#m Bm C#m D E",
    parts=(
        Tune(band.REED, 0.35, BOTH_AS, NOON_A, room=0.3),
        Tune(band.BRASS, 0.25, B, NOON_B, room=0.35),
        Part(band.ORGAN, 0.24, ALL, ". x . x . x . x", pan=-0.4, room=0.2),
        Part(band.PLUCK, 0.18, AFTER_A, "8 5 3 5 " * 4, lowest="C#4", pan=0.5, room=0.3),
        Part(band.STRINGS, 0.09, B, "x", room=0.5),
        Part(band.BASS, 0.45, ALL, "1 1 8 1 . 1 8 5", lowest="A1"),
        Part(band.kick, 1.05, ALL, "o o o o"),
        Part(band.snare, 0.85, ALL, ". o . o | . . o . . . o o", room=0.2),
        Part(band.hat, 0.43, ALL, "o . o - " * 4, pan=0.3),
        *FILLS,
    ),
)

# A galloping western in E minor, for twanging guitar and whistle.
CANYON_A = """E4 - - B4 E5 - - - | D5 E5 D5 B4 G4 - B4 - | A4 - - D5 F#5 - E5 D5 | E5 B4 - .
            | E4 - - G4 C5 - - - | D5 E5 D5 A4 F#4 - A4 - | G4 B4 E5 G5 | F#5 - D#5 B4"""
CANYON_B = """A5 E5 A5 - - - C6 - | B5 - G5 E5 | A5 E5 A5 - - - C6 D6 | B5 - - .
            | C6 - - B5 C6 - E6 - | D6 - - B5 G5 - B5 - | C6 B5 A5 E5 | F#5 - - ."""
CANYON = Song(
    tempo=126,
    key="Em",
    chords="Em Em D Em C D Em B " * 2 + "Am Em Am Em C G Am B",
    parts=(
        Tune(band.GUITAR, 0.36, A, CANYON_A, room=0.5),
        Tune(band.BRASS, 0.28, A_AGAIN, CANYON_A, room=0.45),
        Tune(band.WHISTLE, 0.29, B, CANYON_B, room=0.5),
        Part(band.PLUCK, 0.23, ALL, "x . x x " * 4, lowest="E3", pan=0.45, room=0.2),
        Part(band.STRINGS, 0.08, AFTER_A, "x", pan=-0.4, room=0.5),
        Part(band.BASS, 0.45, ALL, "1 - 5 . 1 - 5 . | 1 - 5 . 8 5 3 5", lowest="A1"),
        Part(band.kick, 1.05, ALL, "o . . . o . . o"),
        Part(band.snare, 0.65, ALL, ". . . . o . . . . . o o o . . .", room=0.3),
        Part(band.tom, 0.36, ALL, "B2 . E3 E3 . . . . " * 2, pan=-0.3),
        Part(band.hat, 0.38, ALL, "o . o o " * 4, pan=-0.3),
        *FILLS,
    ),
)

# Glassy bells and seventh chords over a quick, broken beat.
SALT_A = """A5 - - E5 - - C6 - | B5 - - G5 - - D5 - | G5 - - E5 - - B5 - | A5 - - - - - E5 G5
          | A5 - - E5 - - C6 - | D6 - - B5 - - G5 - | E6 - D6 C6 - B5 - G5 | A5 - - ."""
SALT_B = """F5 - - - E5 F5 A5 - | G5 - E5 B4 | C5 - - E5 - - A5 - | G5 - - .
          | F5 - - - E5 F5 A5 - | B5 - G5 E5 | C6 - - A5 - - C6 - | D6 - B5 ."""
SALT = Song(
    tempo=160,
    key="Am",
    chords="Fmaj7 G Em7 Am7 Fmaj7 G Am7 Am7 " * 2 + "Dm7 Em7 Fmaj7 G " * 2,
    parts=(
        Tune(band.BELL, 0.35, BOTH_AS, SALT_A, room=0.55),
        Tune(band.REED, 0.32, B, SALT_B, room=0.55),
        Part(band.STRINGS, 0.11, ALL, "x", lowest="A3", pan=0.3, room=0.6),
        Part(band.BELL, 0.11, AFTER_A, "1 5 8 1 5 8 3 5", lowest="D4", pan=-0.6, room=0.5),
        Part(band.BASS, 0.41, ALL, "1 - - - - 1 - . | 1 - - 8 - 5 - .", lowest="C2"),
        Part(band.kick, 1.05, ALL, "o . . . . o . . | o . . o . o . ."),
        Part(band.snare, 0.8, ALL, ". o . o | . . . . o . . . . o . . o . . .", room=0.2),
        Part(band.hat, 0.4, ALL, "o . o . o . o o . o o . o . o -", pan=0.3),
        *FILLS,
    ),
)

# Brooding synthesisers in C minor, on a bass that never rests.
NIGHT_A = """G4 - C5 - Eb5 - D5 C5 | G5 - - - - - F5 Eb5 | C5 - - Eb5 - - Ab5 G5 | F5 - D5 Bb4
           | G4 - C5 - Eb5 - D5 C5 | G5 - - - - - Bb5 G5 | Ab5 - - G5 - - F5 Eb5 | D5 - B4 ."""
NIGHT_B = """C6 - Bb5 Ab5 | Bb5 - - F5 - - . F5 | Bb5 - - - G5 - D5 F5 | Eb5 - - G5 - - . G5
           | C6 - Bb5 Ab5 | Bb5 - - D6 - - F5 - | G5 - D5 G5 | B5 - - ."""
NIGHT = Song(
    tempo=118,
    key="Cm",
    chords="Cm Cm Ab Bb Cm Cm Fm G " * 2 + "Ab Bb Gm Cm Ab Bb G G",
    parts=(
        Tune(band.REED, 0.32, A, NIGHT_A, room=0.6),
        Tune(band.BRASS, 0.25, AFTER_A, f"{NIGHT_A} | {NIGHT_B}", room=0.6),
        Part(band.STRINGS, 0.12, ALL, "x", lowest="F3", pan=0.3, room=0.6),
        Part(band.PLUCK, 0.2, AFTER_A, "1 5 8 " * 4 + "3 5 8 5", lowest="C4", pan=-0.5, room=0.5),
        Part(band.BASS, 0.44, ALL, "1 1 8 1 " * 4, lowest="G1"),
        Part(band.kick, 1.15, ALL, "o o o o"),
        Part(band.clap, 0.9, ALL, ". o . o", room=0.6),
        Part(band.hat, 0.4, ALL, ". o . o . o . o", pan=0.3),
        *FILLS,
    ),
)

# Wide leaps in B minor, over long chords and drums that echo as if across a gulf.
RIFT_A = """B4 - - - F#5 - - - | G5 - F#5 D5 B4 - D5 - | A4 - - D5 A5 - - F#5 | E5 - - .
          | B4 - - - F#5 - B5 - | D6 - - B5 - - G5 - | G#5 - B5 - E5 - G#5 B5 | C#6 - A#5 ."""
RIFT_B = """D6 - - - - - B5 D6 | E6 - C#6 A5 | F#5 - - B5 - - D6 - | A5 - - .
          | G5 - - B5 - - D6 - | E6 - - C#6 - - A5 - | B5 - G#5 E5 | F#5 - - ."""
RIFT = Song(
    tempo=144,
    key="Bm",
    chords="Bm G D A Bm G E F# " * 2 + "G A Bm D G A E F#",
    parts=(
        Tune(band.WHISTLE, 0.29, A, RIFT_A, room=0.7),
        Tune(band.BRASS, 0.25, AFTER_A, f"{RIFT_A} | {RIFT_B}", room=0.7),
        Part(band.wind, 0.3, ALL[::2], "o", pan=0.4),
        Part(band.STRINGS, 0.13, ALL, "x", lowest="F#3", pan=-0.3, room=0.7),
        Part(band.GUITAR, 0.17, ALL, "1 5 8 1 5 8 5 8", lowest="E3", pan=0.5, room=0.6),
        Part(band.BASS, 0.43, ALL, "1 - - 1 - - 1 - | 1 - - 1 - - 5 8", lowest="A1"),
        Part(band.kick, 1.1, ALL, "o . . o . . o ."),
        Part(band.snare, 0.85, ALL, ". . o . | . . . . o . . o", room=0.7),
        Part(band.hat, 0.36, ALL, "o o o o o o o -", pan=0.3),
        *FILLS,
    ),
)

# A winding tune in D minor with a flat second note (the Phrygian mode), over hand drums.
CITY_A = """D5 - Eb5 D5 A4 - D5 - | Eb5 - G5 - Bb5 A5 G5 Eb5 | F5 - Eb5 D5 A5 - F5 - | G5 Eb5 C5 .
          | D5 - Eb5 D5 A4 - D5 F5 | G5 - Bb5 - A5 G5 F5 G5 | Bb5 - G5 - Eb5 F5 G5 Eb5 | D5 - - ."""
CITY_B = """G5 - - A5 Bb5 - D6 - | A5 - F5 D5 | G5 - - A5 Bb5 - Eb6 - | D6 - - .
          | F5 - Bb5 - D6 C6 Bb5 A5 | G5 - C6 - Bb5 A5 G5 F5 | G5 Bb5 G5 Eb5 | E5 - C#5 A4"""
CITY = Song(
    tempo=130,
    key="Dm",
    chords="Dm Eb Dm Cm Dm Gm Eb Dm " * 2 + "Gm Dm Eb Dm Bb Cm Eb A",
    parts=(
        Tune(band.GUITAR, 0.36, A, CITY_A, room=0.6),
        Tune(band.REED, 0.33, AFTER_A, f"{CITY_A} | {CITY_B}", room=0.6),
        Part(band.ORGAN, 0.13, ALL, "x", lowest="F3", pan=0.3, room=0.7),
        Part(band.PLUCK, 0.22, ALL, "1 . 1 8 . 1 5 . " * 2, lowest="C3", pan=-0.5, room=0.3),
        Part(band.BELL, 0.16, ALL[::2], "8", lowest="G3", pan=0.6, room=0.7),
        Part(band.BASS, 0.44, ALL, "1 1 . 1 1 . 1 8", lowest="A1"),
        Part(band.kick, 1.1, ALL, "o o o o"),
        Part(band.tom, 0.42, ALL, "D3 . A3 . . . A3 . D3 . . A3 A3 . A3 A3", pan=-0.3, room=0.3),
        Part(band.clap, 0.7, ALL, ". o . o", room=0.6),
        Part(band.hat, 0.34, ALL, ". o o - " * 4, pan=0.3),
        *FILLS,
    ),
)

SONGS = {
    "menu": MENU,
    "noon": NOON,
    "canyon": CANYON,
    "salt": SALT,
    "night": NIGHT,
    "rift": RIFT,
    "city": CITY,
}
