# Pieces that fit nowhere.
version: 1
pieces:
  - name: Diagonal3
    color: green
    shape: |
      #..
      .#.
      ..#
  - name: Diagonal4
    color: cyan
    shape: |
      #...
      .#..
      ..#.
      ...#
  - name: Cross
    color: red
    shape: |
      #.#
      .#.
      #.#
  - name: Hollow4x4
    color: yellow
    shape: |
      ####
      #..#
      #..#
      ####
  - name: Hollow3x4
    color: orange
    shape: |
      ###
      #.#
      #.#
      ###
  - name: V
    color: purple
    shape: |
      ..#..
      .#.#.
      #...#
  - name: FarApart
    color: blue
    shape: |
      #.....
      .....#
