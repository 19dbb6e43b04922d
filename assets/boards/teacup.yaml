# A small pot with no lid. The blocks turn, and the pot does not.
version: 1
zone: { from: 1, to: 6 }
turns: blocks
drawing: |
  #..........#
  #..........#
  #..........#
  #..........#
  #..........#
  #..........#
  #..........#
  #..........#
  #..........#
  #..........#
  #..........#
  ############
