# The seven tetrominoes.
version: 1
pieces:
  - name: I
    color: cyan
    shape: |
      ####
  - name: O
    color: yellow
    shape: |
      ##
      ##
  - name: T
    color: purple
    shape: |
      .#.
      ###
  - name: S
    color: green
    shape: |
      .##
      ##.
  - name: Z
    color: red
    shape: |
      ##.
      .##
  - name: J
    color: blue
    shape: |
      #..
      ###
  - name: L
    color: orange
    shape: |
      ..#
      ###
