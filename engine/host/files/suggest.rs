//! "Did you mean" hints for misspelt names.

use super::oddities::{self, OddLetter};

/// The choice that `word` most likely misspells.
pub fn nearest<S: AsRef<str>>(word: &str, choices: impl IntoIterator<Item = S>) -> Option<S> {
    let simplify =
        |text: &str| text.chars().take(64).collect::<String>().to_lowercase().replace(['_', '-'], " ");
    let word = simplify(word);
    let tolerance = (word.chars().count() / 3).clamp(usize::from(word.len() > 1), 4);
    let scored =
        choices.into_iter().map(|choice| (strsim::osa_distance(&word, &simplify(choice.as_ref())), choice));
    scored
        .filter(|(distance, _)| *distance <= tolerance)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, choice)| choice)
}

/// ` Did you mean "x"?`, if a choice is near. A character that is not what it seems is named too.
pub fn did_you_mean<S: AsRef<str>>(word: &str, choices: impl IntoIterator<Item = S>) -> String {
    // A script can pass a text of any length as a name.
    let word = &word[..word.floor_char_boundary(1000)];
    let Some(choice) = nearest(word, choices) else {
        return oddities::first_odd_letter(word)
            .map(|advice| format!(" Yours has {advice}"))
            .unwrap_or_default();
    };
    let choice = choice.as_ref();
    let foreign = word.char_indices().find(|(_, letter)| !letter.is_ascii() && !choice.contains(*letter));
    let difference = foreign.map(|(at, letter)| match OddLetter::of(letter) {
        Some(odd) => format!(" Yours has {}", odd.advice(&word[..at])),
        None => format!(" Yours has {letter} (U+{:04X}) in it.", letter as u32),
    });
    format!(" Did you mean \"{choice}\"?{}", difference.unwrap_or_default())
}

/// The whole complaint about an unknown name: what it is, the likeliest fix, and the choices.
pub fn unknown<S: AsRef<str>>(what: &str, word: &str, choices: impl IntoIterator<Item = S>) -> String {
    const MOST_LISTED: usize = 60;
    let choices: Vec<String> = choices.into_iter().map(|choice| choice.as_ref().to_owned()).collect();
    let listed = match choices.len() {
        0 => String::new(),
        1..=MOST_LISTED => format!(" The choices are: {}.", choices.join(", ")),
        _ => format!(" The choices include: {}.", choices[..MOST_LISTED].join(", ")),
    };
    format!(
        "there is no {what} called \"{}\".{}{listed}",
        super::text::shorten(word, 60),
        did_you_mean(word, &choices)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_complaint_names_the_fix_and_the_choices() {
        assert_eq!(
            unknown("mode", "sprnit", ["marathon", "sprint"]),
            "there is no mode called \"sprnit\". Did you mean \"sprint\"? The choices are: marathon, sprint."
        );
        assert_eq!(nearest("zen", ["marathon", "sprint"]), None);
    }
}
