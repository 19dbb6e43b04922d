# What "Make a mod" offers. Each starter's files are in its folder, beside this file.
starters:
  - folder: blank
    heading: A new mode
    label: Empty page
    about: The ordinary game, with nothing added yet. All the rest is up to you.
    ideas: [Say something when lines clear., Make a variable and show it., Decide how the game is won.]
    titles: [My game, Star rush, Moon dash, Block party, Night shift]
    color: 0xFFBF00

  - folder: mode
    heading: A new mode
    label: Collect stars
    about: Each line that you clear is a star. Ten stars win.
    ideas: [Make the pieces fall faster., Give extra stars for four lines at once., Take a star away for each hold.]
    titles: [Star catcher, Stardust, Shooting stars, Star hunt]
    color: 0xFF8C1A

  - folder: clock
    heading: A new mode
    label: Beat the clock
    about: The clock runs down, and each line buys more time. How long can you last?
    ideas: [Start with less time., Play a sound in the last five seconds., Win at 20 lines.]
    titles: [Tick tock, Last second, Time thief, Countdown]
    color: 0x4C97FF

  - folder: flood
    heading: A new mode
    label: Escape the flood
    about: Rows rise from below. Stay above them for ten waves, and you win.
    ideas: [Make the waves come sooner., Raise two rows at a time., Say a warning before each wave.]
    titles: [High tide, The floor is lava, Big wave, Deep water]
    color: 0x5CB1D6

  - folder: modifier
    heading: A new modifier, for any mode
    label: Fever
    about: Clear two lines at once, and points count double for ten seconds.
    ideas: [Make the fever last longer., Play a sound as it starts., Make the pieces fall faster while it lasts.]
    titles: [Fever, Hot streak, Double trouble, Jackpot]
    color: 0xFF6680

  - folder: zap
    heading: A new modifier, for any mode
    label: A power button
    about: Press G to zap the bottom row away. Clearing lines earns more zaps.
    ideas: [Start with more zaps., Make a zap clear the whole board., Add a second button that brings a long piece.]
    titles: [Zapper, Laser, Magic wand, Panic button]
    color: 0x9966FF

  - folder: wind
    heading: A new modifier, for any mode
    label: Gusts of wind
    about: Every few seconds, the wind blows your piece to one side.
    ideas: [Make the wind blow more often., Let it turn the piece too., Give points for each gust.]
    titles: [Windy day, Hurricane, Whirlwind, Sneezes]
    color: 0x59C059

remix:
  ideas: [Find a number and change it., Switch a block off to see what it did., Add a rule of your own.]
  # The original's title goes in place of the star.
  titles: ["My *", "Super *", "* remix", "Wild *"]
