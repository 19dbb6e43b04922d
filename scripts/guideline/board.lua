-- Ten columns and twenty rows. Full rows clear, and the rows above them move down.
rule("board", { width = 10, height = 20, above = 20 })

rule("clear", function(_, board)
  return board:full_rows()
end)

rule("fall", function(_, board, rows)
  for i = #rows, 1, -1 do board:remove_row(rows[i]) end
end)
