-- The guideline's points. Their tables are in scripts/guideline/scoring.lua.
require "guideline.scoring"
