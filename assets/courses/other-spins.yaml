# Spins of the S, Z, J, L and I.
version: 1
drills:
  - title: S-spin double
    hint: Lower it upright, and turn it the same way again.
    pieces: S
    board: |
      ####SS####
      ###SS#####

  - title: Z-spin double
    hint: The same, in a mirror.
    pieces: Z
    board: |
      ####ZZ####
      #####ZZ###

  - title: J-spin double
    hint: Stand it in the gap, then turn it back.
    pieces: J
    board: |
      ##.#######
      ##JJJ#####
      ####J#####

  - title: L-spin double
    hint: The same, in a mirror.
    pieces: L
    board: |
      #######.##
      #####LLL##
      #####L####

  - title: S-spin triple
    hint: Lay it flat against the step, and turn it.
    pieces: S
    board: |
      .....#####
      ###S######
      ###SS#####
      ####S#####

  - title: Z-spin triple
    hint: The same, in a mirror.
    pieces: Z
    board: |
      #####.....
      ######Z###
      #####ZZ###
      #####Z####

  - title: I-spin
    hint: Stand it in the pit, and turn it into the tunnel.
    pieces: I
    board: |
      ########..
      #####IIII#
      ########.#
