-- Every piece is as likely as any other, whatever came before.
require "dealing"

rule("next piece", function()
  return ask("random piece")
end)
