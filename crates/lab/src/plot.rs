//! Line plots as SVG, for learning curves.

use anyhow::Result;
use plotters::prelude::*;

const GRID: RGBColor = RGBColor(228, 228, 228);
const COLOURS: [RGBColor; 4] =
    [RGBColor(0, 114, 178), RGBColor(213, 94, 0), RGBColor(0, 158, 115), RGBColor(204, 121, 167)];

/// A plot of some lines on shared axes.
pub struct Plot<'a> {
    pub title: &'a str,
    pub x_label: &'a str,
    pub y_label: &'a str,
    /// Each line's name and points. A point that is not finite, or is absurdly large, is left out.
    pub lines: Vec<(&'a str, Vec<(f64, f64)>)>,
}

fn fits((x, y): &(f64, f64)) -> bool {
    x.abs() < 1e12 && y.abs() < 1e12
}

/// A range that holds `values` with a margin, and is wide enough to divide into ticks.
fn range(values: impl Iterator<Item = f64> + Clone) -> std::ops::Range<f64> {
    let low = values.clone().reduce(f64::min).unwrap_or_default();
    let high = values.reduce(f64::max).unwrap_or_default();
    let margin = if high - low > 1e-6 * high.abs().max(1.0) { (high - low) / 25.0 } else { 1.0 };
    let start = if low >= 0.0 { (low - margin).max(0.0) } else { low - margin };
    start..high + margin
}

/// A tick's label, without the noise of binary fractions.
fn label(value: &f64) -> String {
    ((value * 1e9).round() / 1e9).to_string()
}

impl Plot<'_> {
    pub fn to_svg(&self) -> Result<String> {
        let mut svg = String::new();
        self.draw(SVGBackend::with_string(&mut svg, (720, 420)).into_drawing_area())?;
        Ok(svg)
    }

    fn draw(&self, area: DrawingArea<SVGBackend<'_>, plotters::coord::Shift>) -> Result<()> {
        let points = self.lines.iter().flat_map(|line| &line.1).copied().filter(fits);
        area.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&area)
            .caption(self.title, ("sans-serif", 22))
            .margin(16)
            .x_label_area_size(52)
            .y_label_area_size(76)
            .build_cartesian_2d(range(points.clone().map(|p| p.0)), range(points.map(|p| p.1)))?;
        let mut mesh = chart.configure_mesh();
        mesh.max_light_lines(0).bold_line_style(GRID).label_style(("sans-serif", 15));
        mesh.x_label_formatter(&label).y_label_formatter(&label);
        mesh.x_desc(self.x_label).y_desc(self.y_label).draw()?;
        for ((name, points), colour) in self.lines.iter().zip(COLOURS.iter().cycle()) {
            let style = colour.stroke_width(2);
            let line = LineSeries::new(points.iter().copied().filter(fits), style);
            let series = chart.draw_series(line.point_size(u32::from(points.len() == 1) * 3))?;
            series
                .label(*name)
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], style));
        }
        if self.lines.len() > 1 {
            let mut legend = chart.configure_series_labels();
            legend.label_font(("sans-serif", 15)).background_style(WHITE.mix(0.8)).draw()?;
        }
        Ok(area.present()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plot_shows_its_words_and_survives_odd_data() {
        let rising = vec![(0.0, 0.1), (1.0, f64::NAN), (2.0, 0.7)];
        let extreme = vec![(0.0, 1.0), (1e-300, 1.0 + f64::EPSILON), (f64::MAX, f64::MIN)];
        for lines in [vec![], vec![("a", extreme)], vec![("a", rising), ("b", vec![])]] {
            let plot = Plot { title: "Loss < 1", x_label: "minutes", y_label: "loss", lines };
            let svg = plot.to_svg().unwrap();
            assert!(svg.contains("Loss &lt; 1") && svg.contains("minutes"), "{svg}");
            assert!(svg.trim_end().ends_with("</svg>") && !svg.contains("NaN"));
        }
    }
}
