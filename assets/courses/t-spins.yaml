# The T-spins, from the plainest to the longest kick.
version: 1
drills:
  - title: T-spin single
    hint: Lower the T on its side, then turn it.
    pieces: T
    board: |
      ####......
      ###TTT####
      ####T###.#

  - title: T-spin double
    hint: The same turn, with both rows ready.
    pieces: T
    board: |
      ####......
      ###TTT####
      ####T#####

  - title: Against the wall
    hint: Keep the T's back to the roof.
    pieces: T
    board: |
      ..########
      TTT#######
      #T########

  - title: T-spin triple
    hint: Slide under the roof, then turn. The T kicks two rows down.
    pieces: T
    board: |
      ###.......
      ##........
      ##T#######
      ##TT######
      ##T#######

  - title: Super T-spin double
    hint: The triple's kick, into a slot two wide.
    pieces: T
    board: |
      ###.......
      ##........
      ##T#######
      ##TT######
      ##T.######

  - title: Fin
    hint: Go in pointing down, right to the end, and turn.
    pieces: T
    board: |
      ....######
      ......####
      .....T####
      ####TT####
      #####T####
