//! The engine of the 2048 vector environment: episodes, and the arrays that Gymnasium wants.

use board2048::{BatchError, Direction, Size};
use pyo3::prelude::*;

use super::lanes::{Lanes, Seen};
use super::values;
use crate::support::arguments::{self, Int, MAX_ENVS, parse, refused, within};
use crate::support::arrays::{Array, Integers, array};

/// Games that are stepped together. One that has ended starts again at the next step.
#[pyclass(module = "tiles_and_stones._native.board2048")]
#[derive(Clone)]
pub struct Batch {
    lanes: Lanes,
    games: usize,
    size: Size,
    /// The steps after which an episode is cut short.
    max_steps: Option<u32>,
    /// The steps of each episode so far. They are counted only under a limit.
    steps: Vec<u32>,
    /// The games whose episodes the last step ended.
    finished: Vec<usize>,
}

/// Exponents, rewards, terminations, truncations, masks, illegal actions and scores.
type Step<'py> = [Array<'py>; 7];

impl Batch {
    /// Also tells which episodes were cut short.
    fn advance(&mut self, directions: &[Direction]) -> Result<(Seen, Vec<bool>), BatchError> {
        self.lanes.step(directions)?;
        for &index in &self.finished {
            self.lanes.reset(index)?;
        }
        let mut seen = self.lanes.observe();
        for &index in &self.finished {
            seen.rewards[index] = 0.0;
            seen.ended[index] = false;
            seen.illegal[index] = false;
        }
        let truncated = self.count_steps();

        self.finished.clear();
        add_true_indices(&mut self.finished, &seen.ended);
        if self.max_steps.is_some() {
            let is_only_cut = |&index: &usize| truncated[index] && !seen.ended[index];
            self.finished.extend((0..self.games).filter(is_only_cut));
        }
        Ok((seen, truncated))
    }

    fn count_steps(&mut self) -> Vec<bool> {
        let Some(limit) = self.max_steps else { return vec![false; self.games] };
        self.steps.iter_mut().for_each(|steps| *steps = steps.saturating_add(1));
        for &index in &self.finished {
            self.steps[index] = 0;
        }
        self.steps.iter().map(|&steps| steps >= limit).collect()
    }

    fn arrays<'py>(
        &self,
        py: Python<'py>,
        seen: Seen,
        truncated: Vec<bool>,
    ) -> PyResult<Step<'py>> {
        let games = self.games;
        let [rows, columns] = values::shape(self.size);
        Ok([
            array(py, seen.exponents, &[games, rows, columns])?,
            array(py, seen.rewards, &[games])?,
            array(py, seen.ended, &[games])?,
            array(py, truncated, &[games])?,
            array(py, seen.masks.into_flattened(), &[games, Direction::ALL.len()])?,
            array(py, seen.illegal, &[games])?,
            array(py, seen.scores, &[games])?,
        ])
    }
}

/// Few games end in a step, so the flags are passed over eight at a time.
fn add_true_indices(indices: &mut Vec<usize>, flags: &[bool]) {
    let (groups, rest) = flags.as_chunks::<8>();
    for (number, group) in groups.iter().enumerate() {
        let mut bits = u64::from_le_bytes(group.map(u8::from));
        while bits != 0 {
            indices.push(8 * number + bits.trailing_zeros() as usize / 8);
            bits &= bits - 1;
        }
    }
    indices.extend((flags.len() - rest.len()..flags.len()).filter(|&index| flags[index]));
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        py: Python<'_>,
        games: Int,
        size: &str,
        preset: &str,
        seed: Int,
        max_steps: Option<Int>,
    ) -> PyResult<Self> {
        let games = within("num_envs", games, 1..=MAX_ENVS)?;
        let size = parse(size)?;
        let preset = parse(preset)?;
        let seed = arguments::seed(seed)?;
        let limit = |steps| within("max_episode_steps", steps, 1..=u32::MAX.into());
        let max_steps = max_steps.map(limit).transpose()?;
        let lanes = py.detach(|| Lanes::new(games, size, preset, seed));
        Ok(Self { lanes, games, size, max_steps, steps: vec![0; games], finished: Vec::new() })
    }

    /// The arrays of a step, for the games as they stand.
    fn observe<'py>(&mut self, py: Python<'py>) -> PyResult<Step<'py>> {
        let seen = self.lanes.observe();
        self.arrays(py, seen, vec![false; self.games])
    }

    fn step<'py>(&mut self, py: Python<'py>, actions: &Bound<'py, PyAny>) -> PyResult<Step<'py>> {
        // Unlike a look-up in `Direction::ALL`, this compiles to vector instructions.
        let direction = |number: usize| match number % 4 {
            0 => Direction::Up,
            1 => Direction::Right,
            2 => Direction::Down,
            _ => Direction::Left,
        };
        let directions = Integers::actions(actions, self.games, Direction::ALL.len(), direction)?;
        let (seen, truncated) = py.detach(|| self.advance(&directions)).map_err(refused)?;
        self.arrays(py, seen, truncated)
    }

    fn afterstates<'py>(&mut self, py: Python<'py>) -> PyResult<(Array<'py>, Array<'py>)> {
        let (boards, rewards) = py.detach(|| self.lanes.afterstates());
        let [rows, columns] = values::shape(self.size);
        let moves = Direction::ALL.len();
        Ok((
            array(py, boards, &[self.games, moves, rows, columns])?,
            array(py, rewards, &[self.games, moves])?,
        ))
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }
}
