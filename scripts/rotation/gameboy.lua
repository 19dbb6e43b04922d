-- The Game Boy's rotation: no kicks, and an upright I, S or Z leans left.
-- Each piece's facings are drawn side by side, in clockwise order.

-- A quarter turn tries only where it is, and there is no half turn.
local no_kicks = { cw = { {0, 0} }, ccw = { {0, 0} } }

rule("pieces", {
  I = { color = "cyan", kicks = no_kicks, shape = [[
    .... .#..
    .... .#..
    #### .#..
    .... .#..]] },
  O = { color = "yellow", kicks = no_kicks, shape = "## / ##" },
  T = { color = "purple", kicks = no_kicks, shape = [[
    ... .#. .#. .#.
    ### ##. ### .##
    .#. .#. ... .#.]] },
  S = { color = "green", kicks = no_kicks, shape = [[
    ... #..
    .## ##.
    ##. .#.]] },
  Z = { color = "red", kicks = no_kicks, shape = [[
    ... .#.
    ##. ##.
    .## #..]] },
  J = { color = "blue", kicks = no_kicks, shape = [[
    ... .#. #.. .##
    ### .#. ### .#.
    ..# ##. ... .#.]] },
  L = { color = "orange", kicks = no_kicks, shape = [[
    ... ##. ..# .#.
    ### .#. ### .#.
    #.. .#. ... .##]] },
})
