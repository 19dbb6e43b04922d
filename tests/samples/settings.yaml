# Every section of the first version of the format.
version: 1
handling: { das: 100ms, arr: 0ms, das_cut: 17ms, soft_drop: instant, spawn_delay: 0ms, clear_delay: 0ms, safe_drop: 50ms }
gameplay:
  previews: 3
keys:
  hard: [Enter, Pad5]
  restart: Ctrl+R
player_1: { hold: [Tab] }
player_2: { hold: [RightCtrl] }
mod_keys: { spy: { zap: [G] } }
looks: { palette: gruvbox, ghost: false }
display: { frame_cap: 144, frame_counter: true }
sound: { sounds: true, sounds_volume: 50, music: false, music_volume: 30, tune: moonrise }
general: { name: Ada, countdown: 0, pause_on_focus_loss: false, pointer_play: true, keep: everything }
terminal: { board: auto, colors: "256", key_releases: "off" }
options:
  sprint: { lines: 20 }
modifiers: []
seed: 12345
presets: { sound: Evening }
slots:
  sound:
    Evening:
      sound: { sounds_volume: 50, music: false, music_volume: 30, tune: moonrise }
