use super::*;

#[test]
fn cut_25_a_hex_with_two_numbers_keeps_both() {
    let map = r#"{"hexes": [{"hex": [-1, 0], "terrain": "forest", "number": [2, 12]}]}"#;
    let scene = scene().players(3).module(Module::Cutters).board(Map::from_json(map).unwrap());
    let game = scene.set_for(A, "axe", SHARED).before_roll().start().after_roll(4);
    let tile = game.tile(SHARED).unwrap();
    assert_eq!((tile.terrain, Vec::from_iter(tile.numbers())), (Terrain::Pasture, vec![2, 12]));
}
