# Korobeiniki, a Russian folk song of the 19th century, in Moonfall's own arrangement.
# Every part has seven sections of 48 beats. The fourth is an interlude that is not in the song.
version: 1
tempo: 132

phrases:
  call: E4:1.5 G#4:0.5 B4 G#4:0.5 E4:0.5 | A4:1.5 C5:0.5 E5 D5:0.5 C5:0.5 | home
  answer: F5:1.5 G5:0.5 A5 G5:0.5 F5:0.5 | E5:1.5 F5:0.5 E5 D5:0.5 C5:0.5 | home
  home: B4:1.5 C5:0.5 D5 E5 | C5 A4 A4:2
  song: call answer*2
  tacet: rest:48

  # The song again, in running half beats.
  dance_call: E4 B3 E4 G#4 B4 D5 G#4 E4 | A4 E4 A4 C5 E5 A5 D5 C5 | dance_home
  dance_answer: F5 D5 F5 G5 A5 D5 G5 F5 | E5 C5 E5 F5 E5 A4 D5 C5 | dance_home
  dance_home: B4 G#4 B4 C5 D5 B4 E5 D5 | C5 B4 A4 E4 A4:2

  # A second voice under the song.
  under_call: B3:2 D4:2 | C4:2 A4:2 | G#4:3 B4 | A4 E4 C4:2
  under_answer: A4:2 F4 D4 | C4 E4 A4:2 | G#4:2 B4 G#4 | E4:2 C4:2

  interlude: |
    A4 C5 F5:1.5 E5:0.5 | E5 C5 G4:2 | F4 A4 D5:1.5 C5:0.5 | C5 B4:0.5 A4:0.5 E4:2
    A4 C5 F5:1.5 G5:0.5 | G5 E5 C5:2 | D5 G5 B4 D5 | E5:3 -
    F5:1.5 E5:0.5 D5 A4 | C5:1.5 B4:0.5 A4 E4 | F4 A4 B4 D5 | B4:2 G#4:2

  bass_e: E2:0.75 -:0.25 B2:0.75 -:0.25
  bass_a: A2:0.75 -:0.25 E2:0.75 -:0.25
  bass_d: D3:0.75 -:0.25 A2:0.75 -:0.25
  steps: bass_e*2 bass_a*2 bass_e*2 bass_a*2 steps_answer*2
  steps_answer: bass_d*2 bass_a*2 bass_e*2 bass_a*2
  walk: E2 G#2 B2 G#2 | A2 E2 A2 C3 | B2 G#2 E2 G#2 | A2 E2 A2 C3 | walk_answer*2
  walk_answer: D3 A2 F2 D2 | E2 A2 C3 A2 | G#2 E2 F#2 G#2 | A2 E2 A2:2
  roots: E2:4 A2:4 E2:4 A2:4 | D2:4 A2:4 E2:4 A2:4 | D2:4 A2:4 E2:4 A2:4

  strum_e: rest:0.5 G#3+B3+D4:0.25 -:0.25
  strum_a: rest:0.5 A3+C4+E4:0.25 -:0.25
  strum_d: rest:0.5 A3+D4+F4:0.25 -:0.25
  strums: strum_e*4 strum_a*4 strum_e*4 strum_a*4 strums_answer*2
  strums_answer: strum_d*4 strum_a*4 strum_e*4 strum_a*4

  chords: G#3+D4 A3+C4 G#3+D4 A3+C4 chords_answer*2
  chords_answer: A3+F4 A3+E4 G#3+D4 A3+C4
  chords_interlude: A3+C4 G3+E4 A3+F4 A3+C4 | A3+C4 G3+E4 G3+D4 G3+E4 | A3+F4 A3+E4 A3+D4 G#3+D4

  brushes: rest:0.5 A8:0.1 -:0.4

parts:
  - instrument: marimba
    volume: 30
    echo: 22
    notes: song tacet tacet tacet tacet song tacet
  - instrument: flute
    volume: 24
    echo: 25
    notes: tacet song tacet interlude tacet under_call under_answer*2 tacet
  - instrument: harp
    volume: 26
    echo: 20
    pan: 15
    beats: 0.5
    notes: tacet*2 dance_call dance_answer*2 tacet*4
  - instrument: bell
    volume: 22
    echo: 35
    notes: tacet*4 song tacet*2
  - instrument: piano
    volume: 28
    echo: 20
    notes: tacet*6 song
  - instrument: piano
    volume: 7
    pan: -40
    notes: strums*3 tacet*2 strums tacet
  - instrument: strings
    volume: 7
    pan: 30
    beats: 4
    notes: tacet*2 chords chords_interlude chords tacet chords
  - instrument: bass
    volume: 22
    notes: |
      steps steps walk
      F2:4 C3:4 D3:4 A2:4 | F2:4 C3:4 G2:4 C3:4 | D3:4 A2:4 B2:4 E2:4
      roots walk steps
  - instrument: noise
    volume: 4
    pan: 35
    notes: tacet brushes*96 tacet*2 brushes*48 tacet
  - instrument: drum
    volume: 14
    beats: 2
    notes: tacet A1*48 tacet*2 A1*24 tacet
