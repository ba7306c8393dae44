//! The board's part of an observation, kept from one step to the next.

use tinyvec::TinyVec;

use super::{Encoding, Entry, features::Features, grid::CORNERS, plain::PlainState};
use crate::{
    Error, View,
    board::Layout,
    game::AnyState,
    geometry::{CornerSet, EdgeSet, Small},
    limits::MAX_PLAYERS,
};

type Plain = Small<false>;

const SEATS: usize = MAX_PLAYERS as usize;

/// The entries of the board that a base game had when it was last observed. It checks that they
/// still hold, so any game of one [`Encoding`] may use it. The lists of the printed board are
/// inline, so that a batch reads them in the order of memory.
#[derive(Clone, Default)]
pub(crate) struct BoardCache {
    layout: Layout<Plain>,
    /// The block of hexes, without the robber.
    tiles: TinyVec<[i8; 19 * 11]>,
    /// The positions of the harbors' flags.
    harbors: TinyVec<[u16; 9 * 2]>,
    cities: CornerSet<Plain>,
    owned: [(CornerSet<Plain>, EdgeSet<Plain>); SEATS],
    /// The position of each piece, seat by seat and twice round the table, with the colors counted
    /// on. So any viewer's are one run of it, moved by one number. Each is [`SEATS`] too low.
    pieces: TinyVec<[u16; 2 * 4 * (15 + 5 + 4)]>,
    /// Where each viewer's run starts.
    starts: [u16; SEATS],
}

impl BoardCache {
    #[inline]
    fn has_pieces_of(&self, state: &PlainState) -> bool {
        let seats = self.owned.iter().zip(&state.seats.0);
        seats.fold(self.cities == state.cities, |is_same, ((corners, roads), owner)| {
            is_same & (*corners == owner.corner_pieces) & (*roads == owner.roads)
        })
    }

    #[cold]
    fn note_layout(&mut self, features: &Features, state: &PlainState) {
        self.layout.clone_from(&state.layout);
        self.tiles.clear();
        self.tiles.resize(features.grids[CORNERS].at(0, 0), 0);
        features.write_tiles(state, &mut self.tiles);
        self.harbors.clear();
        self.harbors.extend(features.harbor_entries(state).map(|at| at as u16));
    }

    #[inline(never)]
    fn note_pieces(&mut self, features: &Features, state: &PlainState) {
        self.cities = state.cities;
        self.owned = state.seats.0.each_ref().map(|it| (it.corner_pieces, it.roads));
        self.pieces.clear();
        for seat in state.rules.owners {
            self.starts[seat.index()] = self.pieces.len() as u16;
            let entries = features.piece_entries(state, seat);
            entries.for_each(|at| self.pieces.push((at + seat.index() - SEATS) as u16));
        }
        let players = u16::from(state.rules.config.players);
        (0..self.pieces.len()).for_each(|at| self.pieces.push(self.pieces[at] + players));
    }
}

impl Encoding {
    /// As [`observe`](Self::observe), for a view of these rules and a row of the right length. It
    /// leaves the optional parts blank.
    #[inline]
    pub(crate) fn observe_cached<E: Entry>(
        &self,
        view: &View<'_>,
        cache: &mut BoardCache,
        out: &mut [E],
    ) -> Result<(), Error> {
        let features = &self.features;
        let (AnyState::Plain(state), true) = (&view.0, features.is_plain) else {
            return features.write(view, out);
        };
        if cache.tiles.is_empty() || !cache.layout.is_same_as(&state.layout) {
            cache.note_layout(features, state);
        }
        if !cache.has_pieces_of(state) {
            cache.note_pieces(features, state);
        }
        let (tiles, rest) = out.split_at_mut(cache.tiles.len());
        tiles.iter_mut().zip(&cache.tiles[..]).for_each(|(entry, &it)| *entry = E::small(it));
        rest.fill(E::default());
        set_flags(&cache.harbors, out);
        let viewer = view.seat().unwrap_or_default().index();
        let run = &cache.pieces[cache.starts[viewer].into()..][..cache.pieces.len() / 2];
        set_flags(run, &mut out[SEATS - viewer..]);
        features.write_plain_rest(view, state, out);
        Ok(())
    }
}

#[inline]
fn set_flags<E: Entry>(positions: &[u16], out: &mut [E]) {
    let mut set = |&at: &u16| out[usize::from(at)] = E::small(1);
    // The last group overlaps the others, so that there is no second loop to mispredict.
    let Some(last) = positions.last_chunk::<8>() else { return positions.iter().for_each(set) };
    last.iter().for_each(&mut set);
    positions.as_chunks::<8>().0.iter().for_each(|group| group.iter().for_each(&mut set));
}
