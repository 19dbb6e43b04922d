-- Makes a clear by clear_again count like a lock's: for the score, the lines, the goal and the combo.
-- Without this file it counts for nothing, and a mod can pay for it in its own way.
rule("chains count", true)
