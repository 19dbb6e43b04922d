# The board beside the look settings. Its first piece is dropped to show each effect.
start:
  board:
    - "J........."
    - "JJJ...SS.."
    - "OOZZ.SSL.."
    - "OOTZZLLLJ."
    - "LTTTSOOJJ."
    - "LZZISSOOJ."
    - "LLZZISTTT."
  queue: [I, T, L, O, S, Z, J]
  hold: J
moves: [cw, wall_right]
