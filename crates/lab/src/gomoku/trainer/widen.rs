//! Makes a network wider, so that training a larger one need not start from nothing.

use std::ops::Range;

use gomoku_core::Network;
use gomoku_core::unstable::layout::{BLOCK, BlockLayout, Dense, Layout};
use gomoku_core::unstable::{BlockKind, Dimensions};

use super::Trainer;

/// Where a weight of the wider network comes from.
#[derive(Clone, Copy)]
enum Source {
    /// This place among the narrower network's weights.
    Kept(usize),
    /// A fresh network. It leads into a new channel or unit.
    Random,
    /// Nowhere. It leads from a new channel or unit into an old one, or into an output.
    Zero,
}

/// For each channel or unit of a layer, its number in the narrower network if it is there.
type Numbers = Vec<Option<usize>>;

/// A network of these `dimensions` that gives the same outputs as `network`, until it is trained.
/// `None` if any width would shrink.
pub fn widen(network: &Network, dimensions: Dimensions, seed: u64) -> Option<Network> {
    let mut widths = network.dimensions().widths().into_iter().zip(dimensions.widths());
    if widths.any(|(old, new)| new < old) {
        return None;
    }
    let wide = Layout::new(dimensions);
    let sources = sources(&Layout::new(network.dimensions()), &wide);
    let fresh = Trainer::random(dimensions, seed).network();
    Some(Network::from_weights(wide, |role, index| match sources[index] {
        Source::Kept(old) => network.weights(role)[old],
        Source::Random => fresh.weights(role)[index],
        Source::Zero => 0,
    }))
}

fn sources(narrow: &Layout, wide: &Layout) -> Vec<Source> {
    let mut sources = vec![Source::Random; wide.length];
    let mut totals: Numbers = vec![None; wide.hidden[0].inputs];
    for kind in [BlockKind::Plain, BlockKind::Near, BlockKind::Line] {
        for (old, new) in blocks_of(narrow, kind).zip(blocks_of(wide, kind)) {
            keep(&mut sources, &old.table, &new.table);
            keep(&mut sources, &old.second_layer, &new.second_layer);
            let layers = if kind == BlockKind::Plain { 1 } else { 2 };
            for channel in 0..layers * BLOCK {
                totals[new.first_total + channel] = Some(old.first_total + channel);
            }
        }
    }

    let units = |layer: usize, first_old: usize| -> Numbers {
        let is_old = |unit: usize| unit < narrow.hidden[layer].outputs;
        (0..wide.hidden[layer].outputs)
            .map(|unit| is_old(unit).then_some(first_old + unit))
            .collect()
    };
    let (first, second) = (units(0, 0), units(1, 0));
    copy_layer(&mut sources, [narrow.hidden[0], wide.hidden[0]], &totals, &first, Source::Random);
    copy_layer(&mut sources, [narrow.hidden[1], wide.hidden[1]], &first, &second, Source::Random);
    copy_layer(&mut sources, [narrow.policy, wide.policy], &first, &totals, Source::Zero);

    let both = [first, units(1, narrow.hidden[0].outputs)].concat();
    let outputs = |layout: &Layout| [layout.value, layout.swings[0], layout.swings[1]];
    for (old, new) in outputs(narrow).into_iter().zip(outputs(wide)) {
        copy_layer(&mut sources, [old, new], &both, &[Some(0)], Source::Zero);
    }
    sources
}

fn blocks_of(layout: &Layout, kind: BlockKind) -> impl Iterator<Item = &BlockLayout> {
    layout.blocks.iter().filter(move |block| block.kind == kind)
}

fn keep(sources: &mut [Source], old: &Range<usize>, new: &Range<usize>) {
    for (source, place) in sources[new.clone()].iter_mut().zip(old.clone()) {
        *source = Source::Kept(place);
    }
}

/// Keeps the weights between old `inputs` and old `outputs`. Those into a new output come from
/// `for_new_outputs`.
fn copy_layer(
    sources: &mut [Source],
    [old, new]: [Dense; 2],
    inputs: &[Option<usize>],
    outputs: &[Option<usize>],
    for_new_outputs: Source,
) {
    for (output, &old_output) in outputs.iter().enumerate() {
        sources[new.biases().start + output] =
            old_output.map_or(for_new_outputs, |to| Source::Kept(old.biases().start + to));
        for (input, &old_input) in inputs.iter().enumerate() {
            sources[new.weight(input, output)] = match (old_input, old_output) {
                (Some(from), Some(to)) => Source::Kept(old.weight(from, to)),
                (None, Some(_)) => Source::Zero,
                (_, None) => for_new_outputs,
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use arena::{openings, seeds::random};
    use gomoku_core::unstable::Probe;
    use gomoku_core::{Rule, Rules};

    use super::*;

    #[test]
    fn a_widened_network_gives_the_same_outputs() {
        let narrow = Network::built_in();
        let dimensions = Dimensions::new(narrow.dimensions().widths().map(|width| width + 32));
        let wide = widen(&narrow, dimensions.unwrap(), 1).unwrap();
        assert_eq!(Some(wide.dimensions()), dimensions);
        for (seed, &rule) in (0..10).zip(Rule::ALL.iter().cycle()) {
            let game = openings::cluster(Rules::new(rule, 15).unwrap(), &mut random(&[seed]));
            let outputs = |network| Probe::new(&game).evaluations(network, &[]);
            assert_eq!(outputs(&wide), outputs(&narrow));
        }
    }

    #[test]
    fn no_width_may_shrink() {
        let wider_but_for_one = Dimensions::new([0, 0, 256, 256, 256]).unwrap();
        assert!(widen(&Network::built_in(), wider_but_for_one, 1).is_none());
    }
}
