Default: {}

Quiet:
  sound: { sounds_volume: 40, music_volume: 25 }

No music:
  sound: { music: false }

Silent:
  sound: { sounds: false, music: false }
