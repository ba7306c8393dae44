use crate::*;

#[test]
fn a_tile_made_barren_cannot_keep_a_second_number() {
    let map = r#"{"hexes": [{"hex": [0, 0], "terrain": "forest", "number": [2, 12]}]}"#;
    let mut tile = Map::from_json(map).unwrap().tiles()[0];
    (tile.terrain, tile.number) = (Terrain::Desert, None);
    assert_fault(Map::new([tile], [], None), "invalid_map", &["hexes[0]", "takes no number"]);
}

#[test]
fn a_pool_takes_no_hex_with_several_numbers() {
    let map = r#"{"hexes": [{"hex": [0, 0], "terrain": "forest", "number": [2, 12]}],
                  "pools": [[[0, 0]]]}"#;
    assert_fault(Map::from_json(map), "invalid_map", &["(0,0)", "several numbers"]);
}
