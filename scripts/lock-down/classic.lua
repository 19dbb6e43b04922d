-- Only reaching a new lowest row starts the lock delay again.
rule("lock timer", function(_, _, new_low)
  return new_low and "restart" or "keep"
end)
