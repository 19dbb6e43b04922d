//! The columns of a list that is a table.

use super::area::shorten_longest;
use super::{Area, Composer, DeviceMeasure, TextRole, TextStyle};
use crate::media::scene::Align;
use crate::media::scene::screen::{Column, Row, RowValue, Target, Tone};

/// A table's columns, each with its place across the list.
pub struct TableColumns<'a> {
    columns: &'a [Column],
    spans: Vec<Area>,
}

impl<'a> TableColumns<'a> {
    /// Each column gets what its text in `rows` needs, and a share of the rest of `area`'s width.
    /// If that is too little, words give way before numbers, and the widest first.
    pub fn new(
        out: &Composer<impl DeviceMeasure>,
        columns: &'a [Column],
        rows: &[Row],
        mut area: Area,
    ) -> Self {
        let title_width = |column| out.width(&title(column), TextRole::ColumnTitle).min(area.w);
        let mut widths: Vec<i32> = columns.iter().map(title_width).collect();
        for row in rows {
            for (width, text) in widths.iter_mut().zip(texts(row)) {
                *width = out.width(text, TextRole::TableCell).clamp(*width, area.w);
            }
        }
        let gaps = columns.len().saturating_sub(1) as i32;
        let least_gap = out.sizes.column_gap;
        let excess = |widths: &[i32]| widths.iter().sum::<i32>() + gaps * least_gap - area.w;

        let too_much = excess(&widths);
        let words = widths.iter_mut().zip(columns).filter(|(_, column)| !column.numeric);
        shorten_longest(words.map(|(width, _)| width), too_much, out.width("Word…", TextRole::TableCell));
        let too_much = excess(&widths);
        shorten_longest(&mut widths, too_much, 0);

        let gap = least_gap + (-excess(&widths)).max(0) / gaps.max(1);
        let place = |width: i32| {
            let span = area.take_left(width);
            area.take_left(gap);
            span
        };
        Self { columns, spans: widths.into_iter().map(place).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    pub fn titles(&self, out: &mut Composer<impl DeviceMeasure>, line: Area) {
        for (index, (column, place)) in self.places(line).enumerate() {
            let style = TextRole::ColumnTitle.toned(if column.sorted { Tone::Accent } else { Tone::Faint });
            out.line(&title(column), style, place, alignment(column));
            out.clickable(Target::Column(index), place.inset_sides(-out.sizes.pointer_slack));
        }
    }

    pub fn row(&self, out: &mut Composer<impl DeviceMeasure>, row: &Row, style: TextStyle, line: Area) {
        for (text, (column, place)) in texts(row).zip(self.places(line)) {
            out.line(text, style, place, alignment(column));
        }
    }

    fn places(&self, line: Area) -> impl Iterator<Item = (&Column, Area)> {
        self.columns.iter().zip(self.spans.iter().map(move |span| Area { y: line.y, h: line.h, ..*span }))
    }
}

fn title(column: &Column) -> String {
    if column.sorted { format!("{}▾", column.title) } else { column.title.clone() }
}

fn alignment(column: &Column) -> Align {
    if column.numeric { Align::Right } else { Align::Left }
}

/// A row's text for each column. A row that has no cells is in no column.
fn texts(row: &Row) -> impl Iterator<Item = &String> {
    let cells = if let RowValue::Cells(cells) = &row.value { Some(cells) } else { None };
    cells.into_iter().flat_map(|cells| std::iter::once(&row.label).chain(cells))
}
