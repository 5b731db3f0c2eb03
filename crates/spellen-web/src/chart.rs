//! A chart of steps. The style of every [page](crate::page) has its rules.

use maud::{Markup, html};

/// A chart of steps. Its labels are text beside the drawing, so they stay readable at any width.
#[derive(Debug)]
pub struct Chart<'a> {
    /// For those who cannot see it.
    pub title: &'a str,
    /// From left to right: where each step begins and how high it is, both from 0 to 1.
    pub steps: Vec<(f64, f64)>,
    /// Places from 0 to 1 that get a dashed line.
    pub marks: Vec<f64>,
    /// The label of height 1.
    pub top: String,
    /// Spread evenly along the bottom.
    pub along: Vec<String>,
}

impl Chart<'_> {
    /// The chart as a figure.
    pub fn draw(&self) -> Markup {
        let steps: String = self
            .steps
            .iter()
            .map(|(x, y)| format!("H{:.1}V{:.1}", 1000.0 * x, 1000.0 * (1.0 - y)))
            .collect();
        html! {
            figure.chart {
                div.up { span { (self.top) } span { "0" } }
                svg viewBox="0 0 1000 1000" preserveAspectRatio="none" role="img" aria-label=(self.title) {
                    path d={ "M0 1000" (steps) "H1000V1000Z" } fill="#5b8fc7" {}
                    @for mark in &self.marks {
                        path d=(format!("M{:.1} 0V1000", 1000.0 * mark)) stroke="#1d2530" stroke-dasharray="4 4"
                            vector-effect="non-scaling-stroke" {}
                    }
                }
                div.along { @for label in &self.along { span { (label) } } }
            }
        }
    }
}
