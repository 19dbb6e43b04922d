# The bundled puzzles, from easy to hard. The solutions are for SRS.
version: 1
stages:
  - title: First light
    hint: Leave no block behind.
    pieces: IL
    board: |
      ####......
      #####.####
      #####.####
    solution:
      - wall_right hard
      - ccw right hard

  - title: Moon steps
    hint: Watch what each clear leaves for the next piece.
    pieces: OLJ
    board: |
      #######..#
      ###......#
      ####..####
      ####..####
    solution:
      - wall_right left hard
      - ccw hard
      - cw right hard

  - title: Under the eaves
    hint: Soft drop, then slide. That is a tuck.
    pieces: LL
    board: |
      #####...##
      ######..##
      ######...#
    solution:
      - cw right right sonic right hard
      - ccw right right hard

  - title: Cellar door
    hint: One of these has to slide under the ledge.
    pieces: TOL
    board: |
      ######...#
      #####...##
      ####...###
      ####...###
    solution:
      - cw cw wall_right left hard
      - right sonic left hard
      - ccw right right hard

  - title: Tight corner
    hint: Stand the first two up.
    pieces: ZJJ
    board: |
      ######....
      ######....
      #####....#
    solution:
      - cw wall_right hard
      - wall_right ccw left sonic left hard
      - cw wall_right left hard

  - title: Keyhole
    hint: Lower the T on its side, then turn it. That is a spin.
    pieces: TI
    board: |
      ####....##
      ###...####
      ####.#####
    solution:
      - cw sonic cw hard
      - right hard

  - title: Waxing
    hint: Lower the Z upright, and turn it the same way again.
    pieces: LZ
    board: |
      ###...####
      ###...####
      ####..####
    solution:
      - hard
      - ccw right sonic ccw hard

  - title: Waning
    hint: The S is the Z in a mirror.
    pieces: SJ
    board: |
      #######..#
      ###.....##
      #####.####
    solution:
      - cw right right sonic cw hard
      - cw cw hard

  - title: Lamplighter
    hint: A turn can go where a slide cannot.
    pieces: SLJ
    board: |
      .....#####
      ##..######
      #...######
      #..#######
    solution:
      - left hard
      - ccw left left sonic ccw hard
      - cw cw wall_left hard

  - title: Fish hook
    hint: Stand the J in the gap, then turn it back.
    pieces: IJO
    board: |
      ######....
      ##.#######
      ##.....###
      #####..###
    solution:
      - wall_right hard
      - cw left left sonic ccw hard
      - right hard

  - title: Letterbox
    hint: Even the I can spin.
    pieces: IJ
    board: |
      ########..
      ####.....#
      ########.#
    solution:
      - wall_right cw sonic cw left hard
      - cw wall_right hard

  - title: Low tide
    hint: No tricks here, only the right places.
    pieces: ZJLO
    board: |
      ###...####
      #.......##
      #....##.##
      #######.##
    solution:
      - cw hard
      - cw left hard
      - wall_right ccw left hard
      - wall_left right hard

  - title: Three of a kind
    hint: Slide the first T under the roof and turn it. It kicks two rows down.
    pieces: TTT
    board: |
      ###....###
      ##....####
      ##.#######
      ##..######
      ##.#######
    solution:
      - sonic left cw hard
      - sonic left hard
      - cw cw right hard

  - title: Open arms
    hint: The L and the J each turn into a sleeve.
    pieces: LJI
    board: |
      #####..###
      ##.......#
      ##.#######
      ##.#######
      ##.#######
    solution:
      - ccw right sonic cw hard
      - cw right right sonic ccw hard
      - wall_left cw hard

  - title: Deep well
    hint: Save one column for the last piece.
    pieces: OLTI
    board: |
      #####.....
      ####......
      #####....#
      ######.###
    solution:
      - wall_right hard
      - cw right sonic wall_right hard
      - cw right sonic cw cw hard
      - cw right hard

  - title: Needle's eye
    hint: The first I has to lie down at the bottom.
    pieces: IJI
    board: |
      ####..####
      ####..####
      ###...####
      ##....####
      #####.####
    solution:
      - cw sonic cw hard
      - ccw right sonic left hard
      - cw hard

  - title: Sea of clouds
    hint: Five plain drops. Clear early to open the cave.
    pieces: SJLTO
    board: |
      ........##
      ......####
      ..########
      #....#####
    solution:
      - cw wall_left hard
      - left hard
      - cw cw right right hard
      - cw cw wall_left hard
      - left hard

  - title: Back stairs
    hint: The J is a lid for the far corner.
    pieces: JOTL
    board: |
      ####..#...
      ####..###.
      ######..##
      ######...#
      ####...###
    solution:
      - cw cw wall_right hard
      - hard
      - cw right right sonic ccw hard
      - ccw right right sonic cw hard

  - title: Crater
    hint: Build to the left, and keep the shaft open.
    pieces: OZJLI
    board: |
      ##.......#
      ##.......#
      ##.....###
      ##.#######
    solution:
      - wall_right left hard
      - right hard
      - cw cw right hard
      - cw left left sonic right hard
      - wall_left cw hard

  - title: Hourglass
    hint: The O needs a place to land at the very end.
    pieces: LZTJO
    board: |
      ##......##
      ###.....##
      ###......#
      ######.###
      ####..####
    solution:
      - hard
      - left hard
      - cw right right sonic ccw hard
      - cw right right hard
      - hard

  - title: Far side
    hint: A clear, a tuck and a spin.
    pieces: LIZTO
    board: |
      .........#
      ......####
      ###..#####
      ##.#.#####
      ####.#####
    solution:
      - ccw hard
      - right right hard
      - left sonic right hard
      - wall_left sonic right cw hard
      - wall_left hard

  - title: Full moon
    hint: Six plain drops, and four lines at the last.
    pieces: ZSJLOI
    board: |
      #........#
      #........#
      #....#..##
      #.##.#####
    solution:
      - right right hard
      - ccw hard
      - cw left left hard
      - cw cw right hard
      - wall_right left hard
      - wall_left ccw hard

  - title: Mine shaft
    hint: Work down a floor at a time. The S needs two kicks.
    pieces: JLIOS
    board: |
      ###....###
      ###....###
      ####.#####
      ####...###
      ####.#####
      ##.......#
    solution:
      - cw sonic ccw hard
      - ccw hard
      - ccw right sonic cw hard
      - right hard
      - sonic cw left cw hard

  - title: Moonfall
    hint: Everything that you have learnt.
    pieces: TLSJIZ
    board: |
      ###.......
      #######..#
      ##..#....#
      ##.....#.#
      ###..#.###
    solution:
      - wall_right ccw hard
      - cw cw wall_right hard
      - cw left left sonic cw hard
      - ccw right right sonic left hard
      - cw right hard
      - ccw sonic ccw hard
