# Moonrise, a calm tune written for Moonfall. Every part has eight sections of 32 beats.
version: 1
tempo: 100

phrases:
  tacet: rest:32
  opening: E5:1.5 A4:0.5 B4 C5 | A4:3 G4:0.5 A4:0.5 | G4:1.5 C5:0.5 E5 G5 | D5:3 -
  verse: |
    opening
    E5:1.5 A4:0.5 B4 C5 | A5:2 G5 F5 | E5:1.5 D5:0.5 C5 E5 | D5:2 B4:2
  verse_again: |
    opening
    C5:1.5 B4:0.5 A4 E5 | F5:1.5 E5:0.5 C5 A4 | G4 C5 E5:1.5 D5:0.5 | B4:3 -
  chorus: |
    - A4:0.5 C5:0.5 F5 A5 | G5:1.5 D5:0.5 D5:2 | - G4:0.5 B4:0.5 E5 G5 | E5:1.5 C5:0.5 C5:2
    - F4:0.5 A4:0.5 D5 F5 | E5:1.5 D5:0.5 B4 G4 | A4 C5 E5 D5:0.5 C5:0.5 | B4:3 -
  stars: rest:2 E6:2 | -:2 C6:2 | -:2 G5 E6 | D6:4 | -:2 A5:2 | -:2 C6 A5 | G5:2 E5:2 | D5:4

  # Broken chords, in half beats.
  am: A3 E4 A4 E4 C4 E4 B4 E4
  f: F3 C4 F4 C4 A3 C4 G4 C4
  c: G3 C4 E4 C4 G3 C4 G4 E4
  g: G3 D4 G4 D4 B3 D4 A4 D4
  em: G3 B3 E4 B3 G3 B3 G4 E4
  dm: F3 A3 D4 A3 F3 A3 F4 D4
  ripple: am f c g am f c g
  ripple_chorus: f g em am dm em f g

  # These hold each chord for a bar.
  low: A2 F2 C3 G2 A2 F2 C3 G2
  low_chorus: F2 G2 E2 A2 D2 E2 F2 G2
  pad: C4+E4 A3+F4 G3+E4 B3+D4 C4+E4 A3+F4 G3+E4 B3+D4
  pad_chorus: A3+C4 B3+D4 B3+E4 C4+E4 A3+F4 B3+G4 A3+F4 B3+D4

  heartbeat: A1:1.5 A1:2.5
  brushes: rest A7:0.2 -:1.3 A8:0.1 -:0.4 A7:0.2 -:0.8

parts:
  - instrument: piano
    volume: 30
    echo: 30
    notes: verse verse_again tacet tacet tacet tacet chorus tacet
  - instrument: flute
    volume: 22
    echo: 30
    notes: tacet tacet chorus tacet tacet verse_again tacet tacet
  - instrument: marimba
    volume: 30
    echo: 35
    notes: tacet*4 verse tacet*3
  - instrument: bell
    volume: 13
    echo: 50
    pan: 25
    notes: tacet*3 stars tacet stars tacet stars
  - instrument: harp
    volume: 12
    echo: 15
    pan: -30
    beats: 0.5
    notes: ripple*2 ripple_chorus ripple tacet ripple ripple_chorus ripple
  - instrument: strings
    volume: 7
    pan: 30
    beats: 4
    notes: tacet pad pad_chorus tacet pad*2 pad_chorus pad
  - instrument: bass
    volume: 24
    beats: 4
    notes: low*2 low_chorus low*3 low_chorus low
  - instrument: drum
    volume: 14
    notes: tacet heartbeat*16 tacet heartbeat*24 tacet
  - instrument: noise
    volume: 4
    pan: 35
    notes: tacet*2 brushes*8 tacet brushes*24 tacet
