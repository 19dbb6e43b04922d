# Large pieces, for the large boards.
version: 1
pieces:
  - name: Block3
    color: yellow
    shape: |
      ###
      ###
      ###
  - name: Block4
    color: orange
    shape: |
      ####
      ####
      ####
      ####
  - name: Sweeper
    color: cyan
    shape: |
      #####
  - name: CapitalI
    color: blue
    shape: |
      ###
      .#.
      .#.
      .#.
      ###
  - name: CapitalO
    color: purple
    shape: |
      .##.
      #..#
      #..#
      #..#
      .##.
