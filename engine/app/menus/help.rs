//! How to play: the keys as they are bound, and the topics of `help.yaml`.

use serde::Deserialize;

use super::way_back;
use crate::app::form::Form;
use crate::app::page::Menu;
use crate::app::settings::keys;
use crate::app::shared::Shared;
use crate::host::files::yaml;
use crate::media::device::Chord;
use crate::media::scene::screen::{Block, Place, Row, Tone, Value};

const FILE: &str = "help.yaml";

#[derive(Deserialize)]
struct Topic {
    title: String,
    parts: Vec<Part>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Part {
    Text(String),
    Facts(Vec<(String, String)>),
}

#[derive(Default)]
pub struct Help {
    topics: Vec<Topic>,
}

impl Menu for Help {
    fn prepare(&mut self, shared: &mut Shared) {
        let read = || anyhow::Ok(yaml::parse(FILE, &shared.files.text(FILE)?.unwrap_or_default())?);
        self.topics = shared.notices.check(read()).unwrap_or_default();
        let lists: [(&str, Vec<_>); 2] = [
            ("Keys for the piece", keys::buttons(0).collect()),
            ("Keys for the game", keys::commands().collect()),
        ];
        let topics = lists.map(|(title, fields)| {
            let names = |field| {
                keys::chords(&shared.settings.value(field)).iter().map(Chord::to_string).collect::<Vec<_>>()
            };
            let facts =
                fields.iter().map(|(_, field)| (field.label.clone(), names(field).join(" or "))).collect();
            Topic { title: title.into(), parts: vec![Part::Facts(facts)] }
        });
        let after_first = self.topics.len().min(1);
        self.topics.splice(after_first..after_first, topics);
    }

    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        form.title(Place::Page, "How to play");
        for topic in &self.topics {
            form.row(Row::new(&topic.title, Value::None));
            form.number();
            if form.is_selected() {
                let parts = topic.parts.iter().map(|part| match part {
                    Part::Text(text) => Block::Text(text.clone(), Tone::Plain),
                    Part::Facts(facts) => Block::Facts(facts.clone()),
                });
                form.screen.detail = [Block::Heading(topic.title.clone())].into_iter().chain(parts).collect();
            }
        }
        form.hint("↑ ↓".into(), None, "Topic");
        way_back(form, shared);
    }
}
