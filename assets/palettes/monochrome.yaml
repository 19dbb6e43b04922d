# No colour, as in Tetro TUI. A terminal keeps its own foreground and background.
system: "base16"
name: "Monochrome"
palette:
  base00: "#000000"
  base01: "#141414"
  base02: "#2e2e2e"
  base03: "#5c5c5c"
  base04: "#9e9e9e"
  base05: "#dbdbdb"
  base06: "#ededed"
  base07: "#ffffff"
  base08: "#e4e4e4"
  base09: "#e4e4e4"
  base0A: "#e4e4e4"
  base0B: "#e4e4e4"
  base0C: "#e4e4e4"
  base0D: "#e4e4e4"
  base0E: "#e4e4e4"
  base0F: "#949494"
gray: "#7f7f7f"
terminal: {}
adjust: false
