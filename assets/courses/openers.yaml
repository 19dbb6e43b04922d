# Three well-known ways to start a game, each with one order of pieces that builds it.
version: 1
drills:
  - title: TKI
    hint: A T-spin double from the first bag. It needs an early I.
    pieces: ILOSZJT
    board: |
      ...JJJ....
      L..ZZJS...
      LTTTZZSSOO
      LLTIIIISOO

  - title: Perfect clear opener
    hint: Two blocks, with a gap between them.
    pieces: IJOLZTS
    board: |
      ILLL....SS
      ILOO...SST
      IJOO..ZZTT
      IJJJ...ZZT

  - title: The perfect clear
    hint: Three more pieces empty the board.
    continues: true
    pieces: TLI
    board: |
      ####IIII##
      ####LLL###
      ####LT####
      ####TTT###

  - title: DT cannon
    hint: Build the floor, and leave the third column open.
    pieces: OILTSZJ
    board: |
      ...JJJ.Z..
      ....TJZZSS
      OO.TTTZSSL
      OO.IIIILLL

  - title: The double
    hint: The J and the L make the barrel. Then wind the T down it.
    continues: true
    pieces: JLIOZST
    board: |
      ..LL..I.S.
      ...LOOI.SS
      JJ.LOOIZZS
      J..###I#ZZ
      JTTT######
      ##T#######
      ##.#######

  - title: The triple
    hint: The same slot takes a second T.
    continues: true
    pieces: T
    board: |
      ..##..#.#.
      ...####.##
      ##T#######
      #TT#######
      ##T#######
