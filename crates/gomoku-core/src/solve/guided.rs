//! Proofs with quiet moves. Where threats do not win, the engine's search chooses the attacker's
//! move, and every reply to it is then proved to lose.

use std::collections::BTreeMap;
use std::time::Duration;

use super::prover::Prover;
use crate::eval::position::{Cell, CellSet};
use crate::{Engine, Game, Limits, Move, Network, Point, Proof};

const ENGINE_BYTES: usize = 8 << 20;
/// The nodes that the search by threats may take at a position before the engine is asked.
const NODES_FOR_THREATS: u64 = 60_000;
/// The most positions at which the engine chooses. A larger proof counts as out of budget.
const MOST_CHOICES: usize = 2_000;

pub(super) struct Guide {
    engine: Engine,
    /// In step with the prover's position.
    game: Game,
    /// The proofs that start with the engine's move, by the key of their position.
    proofs: BTreeMap<u64, Proof>,
}

impl Guide {
    pub(super) fn new(game: &Game, network: Network) -> Self {
        let engine = Engine::with_memory(ENGINE_BYTES).with_network(network);
        Self { engine, game: game.clone(), proofs: BTreeMap::new() }
    }
}

impl Prover {
    /// A win that starts with the engine's move. The attacker is to move.
    pub(super) async fn follow_engine(&mut self, guide: &mut Guide) -> Option<Proof> {
        let attack = self.ask_engine(guide).await?;
        guide.game.play(attack.point()).ok()?;
        self.play(attack);
        let proof = Box::pin(self.beat_every_reply(attack, guide)).await;
        self.position.undo();
        guide.game.undo();
        guide.proofs.insert(self.position.key(), proof.clone()?);
        proof
    }

    /// The first move of a win that the engine sees, however long it has to search.
    async fn ask_engine(&mut self, guide: &mut Guide) -> Option<Cell> {
        if guide.proofs.len() >= MOST_CHOICES {
            return None;
        }
        if self.position.faces_five() && self.position.blocks().len() == 1 {
            return self.position.blocks().next();
        }
        let mut search = guide.engine.start(&guide.game, Limits::none()).ok()?;
        let nodes_before = self.nodes;
        loop {
            let has_finished = search.step(Duration::ZERO);
            let report = search.report();
            self.nodes = nodes_before + report.nodes();
            self.end_step_if_due().await;
            if report.score().win_in().is_some() {
                return Some(report.best().into());
            }
            if has_finished {
                return None;
            }
        }
    }

    async fn beat_every_reply(&mut self, attack: Cell, guide: &mut Guide) -> Option<Proof> {
        if let Some((threat, cells)) = self.forcing_defences(None).await {
            let defences = self.beat_each(cells, None, guide).await?;
            return Some(self.forcing_proof(attack, defences, threat));
        }
        let after_pass = self.beat(Move::Pass, None, guide).await?;
        let mut replies = self.position.empty_cells();
        self.position.drop_fouls(&mut replies);
        let defences = self.beat_each(replies, Some(&after_pass), guide).await?;
        Some(Proof::new(attack.point(), defences, Some(after_pass)))
    }

    async fn beat_each(
        &mut self,
        replies: CellSet,
        model: Option<&Proof>,
        guide: &mut Guide,
    ) -> Option<Vec<(Point, Proof)>> {
        let mut defences = Vec::new();
        for point in replies.map(Cell::point) {
            defences.push((point, self.beat(point.into(), model, guide).await?));
        }
        Some(defences)
    }

    /// The win after `reply`, by the cheapest means that finds one.
    async fn beat(
        &mut self,
        reply: Move,
        model: Option<&Proof>,
        guide: &mut Guide,
    ) -> Option<Proof> {
        guide.game.act(reply).ok()?;
        if guide.game.outcome().is_some() {
            guide.game.undo();
            return None;
        }
        match reply {
            Move::Place(point) => self.play(point.into()),
            Move::Pass => self.position.pass(),
        }
        self.extracted.clear();
        let mut proof = guide.proofs.get(&self.position.key()).cloned();
        if let Some(model) = model.filter(|_| proof.is_none()) {
            proof = self.replay(model).await;
        }
        if proof.is_none() {
            proof = self.prove_within(NODES_FOR_THREATS).await;
        }
        if proof.is_none() {
            proof = self.follow_engine(guide).await;
        }
        self.position.undo();
        guide.game.undo();
        proof
    }
}
