//! Rectangles of whole pixels or whole characters, and ways to divide them.

use crate::media::scene::Rect;

/// A width and a height, or a horizontal and a vertical margin.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extent {
    pub w: i32,
    pub h: i32,
}

impl Extent {
    pub const fn new(w: i32, h: i32) -> Self {
        Self { w, h }
    }
}

/// A rectangle in a device's own units, pixels or characters, with y down. The `take_` methods
/// cut a part off one side and return it, and never take more than there is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Area {
    pub fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w: w.max(0), h: h.max(0) }
    }

    pub fn right(self) -> i32 {
        self.x + self.w
    }

    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn with_width(self, w: i32) -> Self {
        Self::new(self.x, self.y, w, self.h)
    }

    pub fn with_height(self, h: i32) -> Self {
        Self::new(self.x, self.y, self.w, h)
    }

    /// Smaller by a margin on every side.
    pub fn inset(self, margin: Extent) -> Self {
        Self::new(self.x + margin.w, self.y + margin.h, self.w - 2 * margin.w, self.h - 2 * margin.h)
    }

    /// Narrower by a margin on the left and the right.
    pub fn inset_sides(self, margin: i32) -> Self {
        self.inset(Extent::new(margin, 0))
    }

    /// The part that is also in `other`.
    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The part that is above `y`.
    pub fn above(self, y: i32) -> Self {
        self.with_height(self.h.min(y - self.y))
    }

    /// The part that is more than `distance` from the top.
    pub fn below_first(mut self, distance: i32) -> Self {
        self.take_top(distance);
        self
    }

    /// As wide, but `distance` further down, even if that is outside this area.
    pub fn lowered(self, distance: i32) -> Self {
        Self { y: self.y + distance, ..self }
    }

    /// The middle part, of at most this size.
    pub fn middle(self, w: i32, h: i32) -> Self {
        let (w, h) = (w.min(self.w), h.min(self.h));
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    pub fn take_top(&mut self, height: i32) -> Self {
        let top = self.with_height(height.min(self.h));
        self.y += top.h;
        self.h -= top.h;
        top
    }

    pub fn take_bottom(&mut self, height: i32) -> Self {
        let height = height.clamp(0, self.h);
        self.h -= height;
        Self::new(self.x, self.bottom(), self.w, height)
    }

    pub fn take_left(&mut self, width: i32) -> Self {
        let left = self.with_width(width.min(self.w));
        self.x += left.w;
        self.w -= left.w;
        left
    }

    pub fn take_right(&mut self, width: i32) -> Self {
        let width = width.clamp(0, self.w);
        self.w -= width;
        Self::new(self.right(), self.y, width, self.h)
    }

    /// Every (x, y) inside, row by row.
    pub fn places(self) -> impl Iterator<Item = (i32, i32)> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        let edges = [rect.x, rect.y, rect.end().x, rect.end().y];
        let [left, top, right, bottom] = edges.map(|edge| edge.round() as i32);
        Self::new(left, top, right - left, bottom - top)
    }
}

impl From<Area> for Rect {
    fn from(area: Area) -> Self {
        Self::new(area.x as f32, area.y as f32, area.w as f32, area.h as f32)
    }
}

/// Takes up to `excess` off some lengths, always from the longest, and none below `least`.
pub fn shorten_longest<'a>(lengths: impl IntoIterator<Item = &'a mut i32>, excess: i32, least: i32) {
    let mut lengths: Vec<&mut i32> = lengths.into_iter().collect();
    for _ in 0..excess {
        match lengths.iter_mut().max() {
            Some(longest) if **longest > least => **longest -= 1,
            _ => return,
        }
    }
}
