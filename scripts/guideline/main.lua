-- The whole guideline game, without an end. A mode may require just the parts that it wants.
require "guideline.board"
require "guideline.queue"
require "guideline.pieces"
require "guideline.hold"
require "guideline.gravity"
require "guideline.lock-down"
require "guideline.spins"
require "guideline.scoring"
require "guideline.levels" -- After the scoring, so that a clear is paid at the level before it.
require "guideline.losing"
require "guideline.call-outs"
require "guideline.sounds"
