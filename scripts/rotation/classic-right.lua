-- Tetro TUI's ClassicR: no kicks, and an upright I, S or Z leans right.
-- Two drawings side by side are a piece's two facings. A lone drawing turns about its middle.
rule("pieces", {
  I = { color = "cyan", shape = [[
    .... ..#.
    .... ..#.
    #### ..#.
    .... ..#.]] },
  O = { color = "yellow", shape = "## / ##" },
  T = { color = "purple", shape = ".#. / ### / ..." },
  S = { color = "green", shape = [[
    ... .#.
    .## .##
    ##. ..#]] },
  Z = { color = "red", shape = [[
    ... ..#
    ##. .##
    .## .#.]] },
  J = { color = "blue", shape = "#.. / ### / ..." },
  L = { color = "orange", shape = "..# / ### / ..." },
})
