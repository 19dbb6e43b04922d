# Pieces of three, five and seven cells.
version: 1
pieces:
  - name: Zig
    color: red
    shape: |
      ##.
      .#.
      .##
  - name: Zag
    color: green
    shape: |
      .##
      .#.
      ##.
  - name: ShortL
    color: orange
    shape: |
      #.
      ##
  - name: ShortBackL
    color: blue
    shape: |
      .#
      ##
  - name: C
    color: yellow
    shape: |
      ###
      #.#
  - name: Plus
    color: purple
    shape: |
      .#.
      ###
      .#.
  - name: Corner
    color: cyan
    shape: |
      #..
      #..
      ###
  - name: JoinedSquares
    color: yellow
    shape: |
      ##.
      ###
      .##
