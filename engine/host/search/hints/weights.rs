//! What the bot likes and dislikes about a board. `docs/bot.md` defines each feature.

macro_rules! weights {
    ($($name:ident: $upright:expr, $turning:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Weights {
            $(pub $name: f32,)*
        }

        impl Weights {
            pub const UPRIGHT: Self = Self { $($name: $upright,)* };
            pub const TURNING: Self = Self { $($name: $turning,)* };
            pub const NAMES: &[&str] = &[$(stringify!($name),)*];

            pub fn named(&mut self, name: &str) -> Option<&mut f32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

// Each line: the default on a board that stays upright, then on one that turns.
weights! {
    holes: -1.0, 0.0;
    holed_rows: -1.9, 0.0;
    cover: -0.5, 0.0;
    row_changes: -0.48, -1.34;
    column_changes: -0.7, -1.3;
    bumps: -0.23, 0.0;
    wells: -0.3, 0.0;
    deep_wells: -0.7, 0.0;
    ready_rows: 0.0, 0.0;
    height: -0.22, 0.0;
    upper_half: -0.3, 0.0;
    upper_quarter: -2.0, 0.0;
    landing: -0.14, -0.07;
    blocks: -0.04, -0.8;
    sealed: 0.0, -2.0;
    nooks: 0.0, -0.05;
    fullness: 0.0, 1.6;
    near_full: 0.0, 2.2;
    crowding: 0.0, 0.1;
    rim: 0.0, -0.56;
    shut_sides: 0.0, -15.0;
    wasted_spins: 0.0, 0.0;
    in_chain: 0.0, 0.0;
}
