# Pieces with holes, and pieces whose cells do not touch.
version: 1
pieces:
  - name: EmptyBox
    color: yellow
    shape: |
      ###
      #.#
      ###
  - name: LowerI
    color: cyan
    shape: |
      #
      .
      #
      #
  - name: EmptyDiamond
    color: purple
    shape: |
      .#.
      #.#
      .#.
  - name: ParallelLines
    color: green
    shape: |
      #.#
      #.#
      #.#
