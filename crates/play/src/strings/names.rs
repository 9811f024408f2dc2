//! The words for the libraries' own types.

use board2048::Preset;
use gomoku_core::{
    Action, Choice, Colour, DrawReason, FalseThree, Flaw, Foul, NamedOpening, Omission,
    OpeningRule, OpeningStep, Outcome, PlayError, Point, Rule, Rules, Score, Shape, ShapeKind,
    Violation, ViolationKind, Zone, plies_to_moves,
};

use super::Language;

/// A number with its thousands set off.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Points with a space between them.
pub fn spaced(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

impl Language {
    /// A preset's name and description.
    pub fn preset_named(self, preset: Preset) -> (&'static str, &'static str) {
        match preset {
            Preset::OneInEight => (self.one_in_eight(), self.one_in_eight_about()),
            _ => (self.original(), self.original_about()),
        }
    }

    pub fn tile_rules(self, rules: board2048::Rules) -> String {
        let preset = rules.preset().map_or("", |preset| self.preset_named(preset).0);
        format!("{}×{} {preset}", rules.size().rows(), rules.size().columns())
    }

    pub fn count_of_moves(self, count: usize) -> String {
        if count == 1 { self.one_move().into() } else { self.many_moves(grouped(count as u64)) }
    }

    pub fn colour(self, colour: Colour) -> &'static str {
        match colour {
            Colour::Black => self.black(),
            Colour::White => self.white(),
        }
    }

    /// A rule's name and description.
    pub fn rule_named(self, rule: Rule) -> (&'static str, &'static str) {
        match rule {
            Rule::Standard => (self.standard(), self.standard_about()),
            Rule::Renju => (self.renju(), self.renju_about()),
            Rule::Caro => (self.caro(), self.caro_about()),
            Rule::CaroOverline => (self.caro_overline(), self.caro_overline_about()),
            _ => (self.freestyle(), self.freestyle_about()),
        }
    }

    pub fn rules(self, rules: Rules) -> String {
        format!("{} {size}×{size}", self.rule_named(rules.rule()).0, size = rules.size())
    }

    /// An opening rule's name and description.
    pub fn opening_rule_named(self, rule: OpeningRule) -> (&'static str, &'static str) {
        match rule {
            OpeningRule::Pro => ("Pro", self.pro_about()),
            OpeningRule::LongPro => (self.long_pro(), self.long_pro_about()),
            OpeningRule::Swap => (self.swap_rule(), self.swap_about()),
            OpeningRule::Swap2 => ("Swap2", self.swap2_about()),
            OpeningRule::Rif => ("RIF", self.rif_about()),
            OpeningRule::Yamaguchi => (self.yamaguchi(), self.yamaguchi_about()),
            OpeningRule::Soosyrv8 => (self.soosyrv(), self.soosyrv_about()),
            _ => (self.taraguchi(), self.taraguchi_about()),
        }
    }

    pub fn opening(self, opening: NamedOpening) -> String {
        match self {
            Self::English => {
                format!("Opening {opening} {}, “{}”", opening.name(), opening.meaning())
            }
            Self::Chinese => format!("开局 {opening} {}", opening.chinese_name()),
        }
    }

    /// What an opening's step asks for, when the next stone is `colour`.
    pub fn step(self, step: OpeningStep, colour: Colour) -> String {
        let stone = if colour == Colour::Black { self.black_one() } else { self.white_one() };
        match step {
            OpeningStep::Place(Zone::Inside(1)) => self.place_centre().into(),
            OpeningStep::Place(Zone::Inside(side)) => self.place_inside(stone, side),
            OpeningStep::Place(Zone::Outside(side)) => self.place_outside(stone, side),
            OpeningStep::Place(_) => self.place_anywhere(stone),
            OpeningStep::Declare { .. } => self.declare().into(),
            OpeningStep::Offer { remaining } => self.offer(remaining),
            OpeningStep::Pick => self.pick().into(),
            _ => self.choose_side().into(),
        }
    }

    /// An action that is no move, in the room of one.
    pub fn decision(self, action: Action) -> String {
        match action {
            Action::Choose(Choice::Keep) => self.short_keep().into(),
            Action::Choose(Choice::Swap) => self.short_swap().into(),
            Action::Choose(Choice::PlaceTwo) => self.short_two().into(),
            Action::Choose(Choice::OfferTen) => self.short_count(10),
            Action::Declare(count) => self.short_count(count),
            Action::Offer(point) => format!("({point})"),
            Action::Resign(_) => self.resign().into(),
            Action::AgreeDraw => self.draw().into(),
            other => other.to_string(),
        }
    }

    pub fn foul(self, foul: Foul) -> &'static str {
        match foul {
            Foul::Overline => self.overline(),
            Foul::DoubleFour => self.double_four(),
            Foul::DoubleThree => self.double_three(),
        }
    }

    pub fn shape(self, shape: &Shape) -> String {
        let name = match shape.kind() {
            ShapeKind::Five => self.five(),
            ShapeKind::Overline => self.overline_shape(),
            ShapeKind::OpenFour => self.open_four(),
            ShapeKind::Four => self.four(),
            _ if shape.is_broken() => self.broken_three(),
            _ => self.open_three(),
        };
        self.shape_at(name, spaced(shape.stones()))
    }

    pub fn false_three(self, three: &FalseThree) -> String {
        let reasons = three.flaws().iter().map(|&(point, flaw)| match flaw {
            Flaw::LeadsToOverline => self.flaw_overline(point),
            Flaw::MakesFive => self.flaw_five(point),
            Flaw::Forbidden(_) => self.flaw_forbidden(point),
            _ => self.flaw_blocked(point),
        });
        self.false_three_at(spaced(three.stones()), reasons.collect::<Vec<_>>().join(self.comma()))
    }

    /// A score as a winning chance, or as the side's own moves to the end.
    pub fn prospect(self, score: Score) -> String {
        match (score.win_in(), score.loss_in()) {
            (Some(plies), _) => self.win_in(plies_to_moves(plies)),
            (_, Some(plies)) => self.loss_in(plies_to_moves(plies)),
            _ => format!("{:.0}%", 100.0 * score.chance()),
        }
    }

    /// A score in the room of one stone.
    pub fn badge(self, score: Score, roomy: bool) -> String {
        match (score.win_in(), score.loss_in()) {
            (Some(plies), _) => self.win_badge(plies_to_moves(plies)),
            (_, Some(plies)) => self.loss_badge(plies_to_moves(plies)),
            _ => format!("{:.0}{}", 100.0 * score.chance(), if roomy { "%" } else { "" }),
        }
    }

    pub fn violation(self, violation: Violation) -> String {
        let fault = match violation.kind {
            ViolationKind::Refused(PlayError::Occupied(point)) => self.occupied(point),
            ViolationKind::Refused(PlayError::GameOver) => self.already_over().into(),
            ViolationKind::Refused(PlayError::Forbidden(point, foul))
            | ViolationKind::Foul(point, foul) => self.forbidden(point, self.foul(foul)),
            ViolationKind::OutOfTurn(colour) => self.out_of_turn(self.colour(colour)),
            other => other.to_string(),
        };
        self.breaks_rules(violation.number, fault)
    }

    pub fn loss(self, loss: Omission) -> &'static str {
        match loss {
            Omission::Setup => self.loss_setup(),
            Omission::Colours => self.loss_colours(),
            Omission::Passes => self.loss_passes(),
            Omission::Variations => self.loss_variations(),
            Omission::Comments => self.loss_comments(),
            Omission::Labels | Omission::Marks => self.loss_labels(),
            Omission::Decisions => self.loss_decisions(),
            Omission::Players => self.loss_players(),
            Omission::Event => self.loss_event(),
            Omission::Date => self.loss_date(),
            Omission::Result => self.loss_result(),
            Omission::Rule => self.loss_rule(),
            Omission::Size => self.loss_size(),
            Omission::Times => self.loss_times(),
            _ => self.loss_other(),
        }
    }

    /// Who won.
    pub fn result(self, outcome: Outcome) -> String {
        outcome.winner().map_or_else(|| self.draw().into(), |winner| self.wins(self.colour(winner)))
    }

    /// How the game ended.
    pub fn ending(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Five { winner, line } => {
                self.by_five(self.colour(winner), line.first(), line.last())
            }
            Outcome::Foul { point, foul } => self.by_foul(point, self.foul(foul)),
            Outcome::Resignation { winner } => self.by_resignation(self.colour(winner.opponent())),
            Outcome::Draw(DrawReason::FullBoard) => self.by_full_board().into(),
            Outcome::Draw(DrawReason::Passes) => self.by_passes().into(),
            Outcome::Draw(_) => self.by_agreement().into(),
        }
    }
}
