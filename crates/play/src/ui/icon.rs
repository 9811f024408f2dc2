//! Icons, as strokes on a grid of 24 by 24.

use macroquad::math::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Back,
    Left,
    Right,
    First,
    Last,
    Up,
    Undo,
    Redo,
    Restart,
    Hint,
    Play,
    Pause,
    Settings,
    Help,
    Sound,
    Muted,
    Close,
    Chart,
    Search,
    Folder,
    File,
    Save,
    Pencil,
    Target,
    Book,
    More,
}

fn line(points: &[(i8, i8)]) -> Vec<Vec2> {
    points.iter().map(|&(x, y)| vec2(x.into(), y.into())).collect()
}

/// Angles are in degrees, clockwise from the right.
fn arc(x: f32, y: f32, radius: f32, from: f32, to: f32) -> Vec<Vec2> {
    let angle = |step: u8| (from + (to - from) * f32::from(step) / 24.0).to_radians();
    (0..=24).map(|step| vec2(x, y) + Vec2::from_angle(angle(step)) * radius).collect()
}

fn ring(x: f32, y: f32, radius: f32) -> Vec<Vec2> {
    arc(x, y, radius, 0.0, 360.0)
}

impl Icon {
    /// The polylines to stroke.
    pub fn strokes(self) -> Vec<Vec<Vec2>> {
        let turned = |icon: Self, turn: fn(Vec2) -> Vec2| -> Vec<Vec<Vec2>> {
            icon.strokes()
                .into_iter()
                .map(|stroke| stroke.into_iter().map(turn).collect())
                .collect()
        };
        let mirrored = |icon| turned(icon, |point| vec2(24.0 - point.x, point.y));
        let speaker = || line(&[(3, 9), (7, 9), (12, 5), (12, 19), (7, 15), (3, 15), (3, 9)]);
        match self {
            Self::Back => vec![line(&[(11, 6), (5, 12), (11, 18)]), line(&[(5, 12), (19, 12)])],
            Self::Up => turned(Self::Back, |point| vec2(point.y, point.x)),
            Self::Left => vec![line(&[(15, 6), (9, 12), (15, 18)])],
            Self::Right => mirrored(Self::Left),
            Self::First => vec![line(&[(17, 6), (11, 12), (17, 18)]), line(&[(7, 6), (7, 18)])],
            Self::Last => mirrored(Self::First),
            Self::Undo => vec![
                line(&[(8, 5), (4, 9), (8, 13)]),
                [line(&[(4, 9)]), arc(15.0, 14.0, 5.0, -90.0, 90.0), line(&[(9, 19)])].concat(),
            ],
            Self::Redo => mirrored(Self::Undo),
            Self::Restart => vec![
                [arc(12.0, 12.0, 8.0, 20.0, 315.0), line(&[(20, 9)])].concat(),
                line(&[(20, 4), (20, 9), (15, 9)]),
            ],
            Self::Hint => vec![
                [line(&[(9, 17)]), arc(12.0, 9.0, 6.0, 128.0, 412.0), line(&[(15, 17), (9, 17)])]
                    .concat(),
                line(&[(10, 21), (14, 21)]),
            ],
            Self::Play => vec![line(&[(7, 5), (19, 12), (7, 19), (7, 5)])],
            Self::Pause => vec![line(&[(8, 5), (8, 19)]), line(&[(16, 5), (16, 19)])],
            Self::Settings => {
                let outline = (0..=96u8).map(|step| {
                    let angle = f32::from(step) / 96.0 * std::f32::consts::TAU;
                    let tooth = ((6.0 * angle).cos() * 1.8).clamp(-1.0, 1.0);
                    vec2(12.0, 12.0) + Vec2::from_angle(angle).perp() * (8.0 + 1.2 * tooth)
                });
                vec![outline.collect(), ring(12.0, 12.0, 2.8)]
            }
            Self::Help => vec![
                ring(12.0, 12.0, 9.2),
                [arc(12.0, 9.6, 2.6, 190.0, 420.0), line(&[(12, 13)])].concat(),
                ring(12.0, 16.6, 0.15),
            ],
            Self::Sound => vec![
                speaker(),
                arc(12.0, 12.0, 4.8, -35.0, 35.0),
                arc(12.0, 12.0, 9.0, -42.0, 42.0),
            ],
            Self::Muted => vec![speaker(), line(&[(16, 9), (22, 15)]), line(&[(22, 9), (16, 15)])],
            Self::Close => vec![line(&[(6, 6), (18, 18)]), line(&[(18, 6), (6, 18)])],
            Self::Chart => vec![
                line(&[(4, 4), (4, 20), (20, 20)]),
                line(&[(8, 15), (12, 10), (15, 13), (20, 6)]),
            ],
            Self::Search => vec![ring(10.5, 10.5, 6.3), line(&[(15, 15), (20, 20)])],
            Self::Folder => {
                vec![line(&[(3, 5), (9, 5), (11, 8), (21, 8), (21, 19), (3, 19), (3, 5)])]
            }
            Self::File => vec![
                line(&[(6, 3), (14, 3), (19, 8), (19, 21), (6, 21), (6, 3)]),
                line(&[(13, 3), (13, 9), (19, 9)]),
            ],
            Self::Save => vec![
                line(&[(12, 4), (12, 15)]),
                line(&[(7, 10), (12, 15), (17, 10)]),
                line(&[(4, 16), (4, 20), (20, 20), (20, 16)]),
            ],
            Self::Pencil => vec![
                line(&[(4, 20), (5, 15), (16, 4), (20, 8), (9, 19), (4, 20)]),
                line(&[(13, 7), (17, 11)]),
            ],
            Self::Target => {
                vec![ring(12.0, 12.0, 9.0), ring(12.0, 12.0, 4.6), ring(12.0, 12.0, 0.4)]
            }
            Self::Book => vec![
                line(&[(12, 7), (9, 5), (3, 5), (3, 18), (9, 18), (12, 20), (12, 7)]),
                line(&[(12, 7), (15, 5), (21, 5), (21, 18), (15, 18), (12, 20)]),
            ],
            Self::More => [5.0, 12.0, 19.0].map(|x| ring(x, 12.0, 0.7)).to_vec(),
        }
    }
}
