name: four of a colour pop
mode: color-match
queue: [red red, red red]
steps: hard right hard
expect: { board: [], lines: 1, score: 40 }
---
name: three do not, and the halves of a piece fall apart
mode: color-match
queue: [red red, blue red]
steps: hard cw hard
expect:
  board: ["...r....", "...r....", "...rb..."]
  lines: 0
---
name: a full row means nothing
mode: color-match
board: "###.####"
queue: [red blue]
steps: hard
expect:
  board: ["...r....", "###b####"]
---
name: a chain pops a link at a time, for twice the points, and takes garbage with it
mode: color-match
board: "..#....."
queue: [blue blue, red red, blue red, blue red]
steps: right hard hard hard right right left left left hard 2s
expect: { board: [], lines: 2, score: 130 }
