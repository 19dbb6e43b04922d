-- Nothing is a spin.
rule("spin", nil)
