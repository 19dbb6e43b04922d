-- Teaches the bot to play for T-spins, four-line clears and back-to-backs.
-- In a drawing, o is the piece, # is filled, . is empty, | is open to the sky and ? is anything.

local T_SPIN = [[
  #o#
  ooo
  #??
]]

local DOUBLE_SETUP = [[
  #||
  ooo
  #o#
]]

local TRIPLE_SETUP = [[
  ?#||
  #.||
  #o#?
  ?oo?
  #o#?
]]

rule("bot hints", {
  spins = { T = { T_SPIN } },
  setups = { T = { DOUBLE_SETUP, TRIPLE_SETUP } },

  clears = { -1.8, -1.3, -0.8, 3.6 },
  spin_clears = { 1.3, 3.8, 7.1 },
  setup_clears = { 0.8, 2.6, 3.5 },
  combos = { 0, 0, 1, 1, 2, 2, 3 },
  all_clear = 12,
  chain_rows = 4,
  chain_bonus = 0.7,

  weights = {
    holes = -0.9, holed_rows = -1, cover = -0.25, row_changes = -0.41, column_changes = 0.08,
    bumps = 0, wells = 0.1, deep_wells = -0.63, ready_rows = 0.55, blocks = 0, landing = -0.05,
    height = -0.37, upper_half = -1, upper_quarter = -4, wasted_spins = -1, in_chain = 0.35,
  },
})
