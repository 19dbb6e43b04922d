//! How the games of a score table are put in order.

use serde::{Deserialize, Serialize};

use crate::host::script::Best;

/// A number of a game that it can be ranked by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ScoreField {
    #[default]
    Score,
    Time,
    Lines,
    Pieces,
    Level,
    Goal,
}

impl ScoreField {
    const ALL: [Self; 6] = [Self::Score, Self::Time, Self::Lines, Self::Pieces, Self::Level, Self::Goal];

    /// Its name in scripts and in `scores.yaml`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Time => "time",
            Self::Lines => "lines",
            Self::Pieces => "pieces",
            Self::Level => "level",
            Self::Goal => "goal",
        }
    }
}

/// What a mode ranks by. It is written as the mode gives it, such as `least time`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Ranking {
    pub field: ScoreField,
    pub more_is_better: bool,
}

impl From<Best> for Ranking {
    fn from(best: Best) -> Self {
        let field = ScoreField::ALL.into_iter().find(|field| field.name() == best.field);
        Self { field: field.unwrap_or_default(), more_is_better: best.most }
    }
}

impl From<Ranking> for String {
    fn from(ranking: Ranking) -> Self {
        Best { most: ranking.more_is_better, field: ranking.field.name() }.spell()
    }
}

impl TryFrom<String> for Ranking {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let best = text.to_lowercase();
        let complaint = |_| format!("best should be like \"least time\" or \"most score\", not \"{best}\"");
        Best::parse(&best).map(Self::from).map_err(complaint)
    }
}
