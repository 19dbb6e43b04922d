# The pictures, in the order that you build them. `#` is a cell to cover.
version: 1
pictures:
  - name: Hut
    color: orange
    drawing: |
      ....##....
      ...####...
      ..######..
      ..######..
  - name: Stairs
    color: cyan
    drawing: |
      .......##.
      .....####.
      ...######.
      .########.
  - name: Castle
    color: purple
    drawing: |
      .#..##..#.
      .########.
      .########.
      .###..###.
  - name: Rocket
    color: red
    drawing: |
      ....##....
      ...####...
      ...####...
      ...####...
      ...####...
      ..######..
      ..#....#..
  - name: Mushroom
    color: green
    drawing: |
      ...####...
      ..######..
      .########.
      ....##....
      ...####...
  - name: Moon
    color: yellow
    drawing: |
      ...####...
      ..###.....
      .###......
      .###......
      .####...#.
      ..######..
      ...####...
