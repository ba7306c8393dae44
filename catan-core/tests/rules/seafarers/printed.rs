//! Every hex, harbor and mark of the 22 printed boards, beside the digests of what is printed.

use super::{
    digests::{assert_pinned, coordinates},
    scenes::*,
};

/// What is the same in so many deals is fixed.
const DEALS: u64 = 16;

/// Asserts the facts that `list` finds on each board, for each number of players.
#[track_caller]
fn assert_printed(topic: &str, list: impl Fn(Board, &Scene) -> Vec<String>) {
    use Board::*;
    let boards = [
        NewShores,
        FourIslands,
        FogIslands,
        ThroughTheDesert,
        NewWorld,
        ForgottenTribe,
        Cloth,
        PirateIslands,
        Wonders,
    ];
    let all = boards.into_iter().flat_map(|board| (3..=6).map(move |players| (board, players)));
    assert_pinned(
        topic,
        all.map(|(board, n)| (board, n, list(board, &scenario(board).players(n)))),
    );
}

/// What `look` finds at each place, or `*` where that differs from deal to deal.
fn fixed_or_dealt(scene: &Scene, look: impl Fn(&Game) -> Vec<(Place, String)>) -> Vec<String> {
    let mut found = std::collections::BTreeMap::new();
    for (place, text) in scene.deals(DEALS).flat_map(|game| look(&game)) {
        let known = found.entry(place).or_insert(text.clone());
        if *known != text {
            *known = "*".into();
        }
    }
    found.into_iter().map(|(place, text)| format!("{} {text}", coordinates(place))).collect()
}

/// The places of all pieces of one kind, each with what its level means.
fn marks(game: &Game, piece: Piece, meaning: impl Fn(u8) -> String) -> Vec<(Place, String)> {
    levels(game, piece).into_iter().map(|(place, level)| (place, meaning(level))).collect()
}

fn cell(tile: Tile) -> String {
    use Terrain::*;
    let letters = [Hills, Forest, Pasture, Fields, Mountains, Gold, Desert, Sea, Fog];
    let at = letters.iter().position(|&terrain| terrain == tile.terrain).unwrap();
    let number = tile.number.map_or(String::new(), |number| number.to_string());
    format!("{}{number}", &"BLWGO$D~?"[at..=at])
}

#[test]
fn sea_55_the_hexes_are_as_printed() {
    assert_printed("hexes", |_, scene| {
        let cells = |game: &Game| {
            game.hexes().map(|at| (at.into(), cell(game.tile(at).unwrap()))).collect()
        };
        let (mut facts, game) = (fixed_or_dealt(scene, cells), scene.new_game());
        facts.extend(game.robber().map(|at| format!("robber {}", coordinates(at))));
        facts.extend(pirate(&game).map(|at| format!("pirate {}", coordinates(at))));
        facts
    });
}

#[test]
fn sea_53_the_harbors_are_as_printed() {
    let kind = |resource: Option<Resource>| resource.map_or("3:1", Resource::name).into();
    let all = |game: &Game| harbors(game).iter().map(|it| (it.0.into(), kind(it.1))).collect();
    assert_printed("harbors", |_, scene| fixed_or_dealt(scene, all));
}

#[test]
fn sea_45_the_starting_areas_are_as_printed() {
    assert_printed("starts", |board, scene| {
        let game = scene.new_game();
        let open = game.corners().filter(|&corner| game.allows(settlement(corner)));
        // The New World's land is dealt.
        open.filter(|_| board != Board::NewWorld).map(coordinates).collect()
    });
}

#[test]
fn sea_80_the_gifts_are_as_printed() {
    let gift = |level| match HarborKind::ALL.iter().find(|&&kind| kind as u8 == level) {
        Some(HarborKind::Generic) => "3:1".into(),
        Some(kind) => kind.to_string(),
        None => ["points", "cards"][usize::from(level) - 6].into(),
    };
    assert_printed("gifts", |_, scene| fixed_or_dealt(scene, |it| marks(it, Piece::Gift, gift)));
}

#[test]
fn sea_87_the_villages_are_as_printed() {
    let villages = |game: &Game| marks(game, Piece::VillageNumber, |number| number.to_string());
    assert_printed("villages", |_, scene| fixed_or_dealt(scene, villages));
}

#[test]
fn sea_97_the_colors_marks_are_as_printed() {
    assert_printed("colors", |_, scene| {
        let owned = |it: Placed| {
            Some(format!("{} {} {}", it.owner?.index(), it.kind, coordinates(it.place)))
        };
        scene.new_game().pieces().into_iter().filter_map(owned).collect()
    });
}

#[test]
fn sea_104_the_circuit_is_as_printed() {
    assert_printed("circuit", |board, scene| {
        let mut circuit =
            Vec::from_iter(pirate(&scene.new_game()).filter(|_| board == Board::PirateIslands));
        while let Some(&last) = circuit.last() {
            let game = scene.clone().pirate(last).before_roll().start();
            match pirate(&game.after([Roll, Dice { dice: [1, 2] }])).unwrap() {
                next if next == circuit[0] => break,
                next if circuit.contains(&next) => panic!("the fleet is back at {next} too soon"),
                next => circuit.push(next),
            }
        }
        circuit.iter().enumerate().map(|(n, &at)| format!("{n} {}", coordinates(at))).collect()
    });
}

#[test]
fn sea_113_the_wonders_sites_are_as_printed() {
    let wonder = |level| Wonder::ALL.iter().find(|&&it| it as u8 == level).unwrap().to_string();
    let sites = |game: &Game| marks(game, Piece::WonderSite, wonder);
    assert_printed("wonders", |_, scene| fixed_or_dealt(scene, sites));
}
