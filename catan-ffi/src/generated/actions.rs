// `make header` generates this file.

/// Fills in a zeroed struct.
#[inline(always)]
fn write_quickly(action: &Action, flat: &mut catan_message) {
    match *action {
        Action::BuildCity { r#corner } => {
            flat.kind = 1;
            flat.at = r#corner.flatten();
        }
        Action::BuildSettlement { r#corner } => {
            flat.kind = 2;
            flat.at = r#corner.flatten();
        }
        Action::BuildRoad { r#edge } => {
            flat.kind = 3;
            flat.at = r#edge.flatten();
        }
        Action::BuyDevelopmentCard => {
            flat.kind = 4;
        }
        Action::PlayKnight => {
            flat.kind = 5;
        }
        Action::PlayRoadBuilding => {
            flat.kind = 6;
        }
        Action::PlayYearOfPlenty { r#cards } => {
            flat.kind = 7;
            flat.cards[0] = r#cards.flatten();
        }
        Action::MaritimeTrade { r#give, r#get } => {
            flat.kind = 9;
            flat.cards[0] = r#give.flatten();
            flat.cards[1] = r#get.flatten();
        }
        Action::Discard { r#cards } => {
            flat.kind = 10;
            flat.cards[0] = r#cards.flatten();
        }
        Action::MoveRobber { r#hex } => {
            flat.kind = 11;
            flat.at = r#hex.flatten();
        }
        Action::Steal { r#victim } => {
            flat.kind = 12;
            flat.seat = r#victim.flatten();
        }
        Action::AcceptTrade => {
            flat.kind = 13;
        }
        Action::RejectTrade => {
            flat.kind = 14;
        }
        Action::CounterOffer { r#give, r#get } => {
            flat.kind = 15;
            flat.cards[0] = r#give.flatten();
            flat.cards[1] = r#get.flatten();
        }
        Action::ConfirmTrade { r#partner } => {
            flat.kind = 16;
            flat.seat = r#partner.flatten();
        }
        Action::CancelTrade => {
            flat.kind = 17;
        }
        Action::Roll => {
            flat.kind = 18;
        }
        Action::EndTurn => {
            flat.kind = 19;
        }
        Action::Resign => {
            flat.kind = 20;
        }
        Action::Pass => {
            flat.kind = 100;
        }
        Action::ChooseHex { r#hex } => {
            flat.kind = 103;
            flat.at = r#hex.flatten();
        }
        Action::ChooseCorner { r#corner } => {
            flat.kind = 104;
            flat.at = r#corner.flatten();
        }
        Action::ChooseEdge { r#edge } => {
            flat.kind = 105;
            flat.at = r#edge.flatten();
        }
        Action::ChooseOpponent { r#opponent } => {
            flat.kind = 106;
            flat.seat = r#opponent.flatten();
        }
        Action::PlaceAxe { r#hex } => {
            flat.kind = 200;
            flat.at = r#hex.flatten();
        }
        Action::PlacePlow { r#hex } => {
            flat.kind = 201;
            flat.at = r#hex.flatten();
        }
        Action::ExhaustHex { r#hex } => {
            flat.kind = 202;
            flat.at = r#hex.flatten();
        }
        Action::DamageRoad { r#edge } => {
            flat.kind = 300;
            flat.at = r#edge.flatten();
        }
        Action::RepairRoad { r#edge } => {
            flat.kind = 301;
            flat.at = r#edge.flatten();
        }
        Action::BuildNeutralSettlement { r#neutral, r#corner } => {
            flat.kind = 400;
            flat.seat = r#neutral.flatten();
            flat.at = r#corner.flatten();
        }
        Action::BuildNeutralRoad { r#neutral, r#edge } => {
            flat.kind = 401;
            flat.seat = r#neutral.flatten();
            flat.at = r#edge.flatten();
        }
        Action::DiscardKnight => {
            flat.kind = 402;
        }
        Action::ForceTrade => {
            flat.kind = 403;
        }
        Action::DismissRobber => {
            flat.kind = 404;
        }
        Action::BuildNeutralKnight { r#neutral, r#corner } => {
            flat.kind = 405;
            flat.seat = r#neutral.flatten();
            flat.at = r#corner.flatten();
        }
        Action::BuildNeutralShip { r#neutral, r#edge } => {
            flat.kind = 406;
            flat.seat = r#neutral.flatten();
            flat.at = r#edge.flatten();
        }
        Action::BuildNeutralBridge { r#neutral, r#edge } => {
            flat.kind = 407;
            flat.seat = r#neutral.flatten();
            flat.at = r#edge.flatten();
        }
        Action::RetireKnight { r#corner } => {
            flat.kind = 408;
            flat.at = r#corner.flatten();
        }
        Action::ForceFullTrade => {
            flat.kind = 409;
        }
        Action::ShiftBarbarian => {
            flat.kind = 410;
        }
        Action::BuildKnight { r#corner } => {
            flat.kind = 500;
            flat.at = r#corner.flatten();
        }
        Action::ActivateKnight { r#corner } => {
            flat.kind = 501;
            flat.at = r#corner.flatten();
        }
        Action::PromoteKnight { r#corner } => {
            flat.kind = 502;
            flat.at = r#corner.flatten();
        }
        Action::MoveKnight { r#corner, r#to } => {
            flat.kind = 503;
            flat.at = r#corner.flatten();
            flat.to = r#to.flatten();
        }
        Action::ChaseRobber { r#corner } => {
            flat.kind = 504;
            flat.at = r#corner.flatten();
        }
        Action::ChasePirate { r#corner } => {
            flat.kind = 505;
            flat.at = r#corner.flatten();
        }
        Action::ChaseBarbarian { r#corner } => {
            flat.kind = 506;
            flat.at = r#corner.flatten();
        }
        Action::BuildWall { r#corner } => {
            flat.kind = 507;
            flat.at = r#corner.flatten();
        }
        Action::PlayMedicine { r#corner } => {
            flat.kind = 511;
            flat.at = r#corner.flatten();
        }
        Action::ChooseStrength { r#strength } => {
            flat.kind = 514;
            flat.value[0] = r#strength.flatten();
        }
        Action::SetDice { r#dice } => {
            flat.kind = 515;
            flat.dice = r#dice.flatten();
        }
        Action::PayRansom => {
            flat.kind = 516;
        }
        Action::BuildShip { r#edge } => {
            flat.kind = 600;
            flat.at = r#edge.flatten();
        }
        Action::MoveShip { r#edge, r#to } => {
            flat.kind = 601;
            flat.at = r#edge.flatten();
            flat.to = r#to.flatten();
        }
        Action::MovePirate { r#hex } => {
            flat.kind = 602;
            flat.at = r#hex.flatten();
        }
        Action::MovePirateToFrame => {
            flat.kind = 603;
        }
        Action::TakeCloth => {
            flat.kind = 605;
        }
        Action::AttackFortress => {
            flat.kind = 606;
        }
        Action::BuildWonder => {
            flat.kind = 608;
        }
        Action::PayGrain => {
            flat.kind = 702;
        }
        Action::GiveBoot { r#receiver } => {
            flat.kind = 801;
            flat.seat = r#receiver.flatten();
        }
        Action::BuildBridge { r#edge } => {
            flat.kind = 900;
            flat.at = r#edge.flatten();
        }
        Action::MoveCastleKnight { r#edge, r#to } => {
            flat.kind = 1100;
            flat.at = r#edge.flatten();
            flat.to = r#to.flatten();
        }
        Action::BuildCastleKnight { r#edge } => {
            flat.kind = 1101;
            flat.at = r#edge.flatten();
        }
        Action::ActivateCastleKnight { r#edge } => {
            flat.kind = 1102;
            flat.at = r#edge.flatten();
        }
        Action::PromoteCastleKnight { r#edge } => {
            flat.kind = 1103;
            flat.at = r#edge.flatten();
        }
        Action::UpgradeWagon => {
            flat.kind = 1200;
        }
        Action::MoveWagon { r#edge } => {
            flat.kind = 1201;
            flat.at = r#edge.flatten();
        }
        Action::DriveOff { r#edge } => {
            flat.kind = 1202;
            flat.at = r#edge.flatten();
        }
        Action::PlaySwiftJourney => {
            flat.kind = 1203;
        }
        Action::BuildHarborSettlement { r#corner } => {
            flat.kind = 1300;
            flat.at = r#corner.flatten();
        }
        Action::RebuildShip => {
            flat.kind = 1302;
        }
        Action::BuildSettler { r#corner } => {
            flat.kind = 1303;
            flat.at = r#corner.flatten();
        }
        Action::BuildCrew { r#corner } => {
            flat.kind = 1305;
            flat.at = r#corner.flatten();
        }
        Action::RollForFish => {
            flat.kind = 1318;
        }
        Action::OfferTrade { r#give, r#get, r#partners } => {
            flat.kind = 9000;
            flat.cards[0] = r#give.flatten();
            flat.cards[1] = r#get.flatten();
            flat.seats = r#partners.flatten();
        }
        Action::Dice { r#dice } => {
            flat.kind = 9001;
            flat.dice = r#dice.flatten();
        }
        Action::Die { r#face } => {
            flat.kind = 9003;
            flat.value[0] = r#face.flatten();
        }
        Action::EventCard { r#index } => {
            flat.kind = 9004;
            flat.value[0] = r#index.flatten();
        }
        Action::DrawNumber { r#number } => {
            flat.kind = 9007;
            flat.value[0] = r#number.flatten();
        }
        _ => *flat = flatten(action),
    }
}

/// The action means nothing unless `is_good` gets set. Inlined, or in an `Option`, it would be
/// built byte by byte and then copied.
#[inline(never)]
fn read_quickly(flat: &catan_message, is_good: &mut bool) -> Action {
    const ANY: Action = Action::Roll;
    let mut used = catan_message { kind: !0, ..catan_message::ZERO };
    match flat.kind {
        1 => {
            used.at = catan_message::FULL.at;
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::BuildCity { r#corner }
        }
        2 => {
            used.at = catan_message::FULL.at;
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::BuildSettlement { r#corner }
        }
        3 => {
            used.at = catan_message::FULL.at;
            let Some(r#edge) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::BuildRoad { r#edge }
        }
        4 => {
            *is_good = flat.stays_within(&used);
            Action::BuyDevelopmentCard
        }
        5 => {
            *is_good = flat.stays_within(&used);
            Action::PlayKnight
        }
        6 => {
            *is_good = flat.stays_within(&used);
            Action::PlayRoadBuilding
        }
        7 => {
            used.cards[0] = catan_message::FULL.cards[0];
            let Some(r#cards) = Flat::read(flat.cards[0]) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::PlayYearOfPlenty { r#cards }
        }
        9 => {
            used.cards[0] = catan_message::FULL.cards[0];
            used.cards[1] = catan_message::FULL.cards[1];
            let Some(r#give) = Flat::read(flat.cards[0]) else { return ANY };
            let Some(r#get) = Flat::read(flat.cards[1]) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::MaritimeTrade { r#give, r#get }
        }
        10 => {
            used.cards[0] = catan_message::FULL.cards[0];
            let Some(r#cards) = Flat::read(flat.cards[0]) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::Discard { r#cards }
        }
        11 => {
            used.at = catan_message::FULL.at;
            let Some(r#hex) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::MoveRobber { r#hex }
        }
        12 => {
            used.seat = catan_message::FULL.seat;
            let Some(r#victim) = Flat::read(flat.seat) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::Steal { r#victim }
        }
        13 => {
            *is_good = flat.stays_within(&used);
            Action::AcceptTrade
        }
        14 => {
            *is_good = flat.stays_within(&used);
            Action::RejectTrade
        }
        15 => {
            used.cards[0] = catan_message::FULL.cards[0];
            used.cards[1] = catan_message::FULL.cards[1];
            let Some(r#give) = Flat::read(flat.cards[0]) else { return ANY };
            let Some(r#get) = Flat::read(flat.cards[1]) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::CounterOffer { r#give, r#get }
        }
        16 => {
            used.seat = catan_message::FULL.seat;
            let Some(r#partner) = Flat::read(flat.seat) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::ConfirmTrade { r#partner }
        }
        17 => {
            *is_good = flat.stays_within(&used);
            Action::CancelTrade
        }
        18 => {
            *is_good = flat.stays_within(&used);
            Action::Roll
        }
        19 => {
            *is_good = flat.stays_within(&used);
            Action::EndTurn
        }
        20 => {
            *is_good = flat.stays_within(&used);
            Action::Resign
        }
        100 => {
            *is_good = flat.stays_within(&used);
            Action::Pass
        }
        103 => {
            used.at = catan_message::FULL.at;
            let Some(r#hex) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::ChooseHex { r#hex }
        }
        104 => {
            used.at = catan_message::FULL.at;
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::ChooseCorner { r#corner }
        }
        105 => {
            used.at = catan_message::FULL.at;
            let Some(r#edge) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::ChooseEdge { r#edge }
        }
        106 => {
            used.seat = catan_message::FULL.seat;
            let Some(r#opponent) = Flat::read(flat.seat) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::ChooseOpponent { r#opponent }
        }
        200 => {
            used.at = catan_message::FULL.at;
            let Some(r#hex) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::PlaceAxe { r#hex }
        }
        201 => {
            used.at = catan_message::FULL.at;
            let Some(r#hex) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::PlacePlow { r#hex }
        }
        202 => {
            used.at = catan_message::FULL.at;
            let Some(r#hex) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::ExhaustHex { r#hex }
        }
        300 => {
            used.at = catan_message::FULL.at;
            let Some(r#edge) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::DamageRoad { r#edge }
        }
        301 => {
            used.at = catan_message::FULL.at;
            let Some(r#edge) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::RepairRoad { r#edge }
        }
        400 => {
            used.seat = catan_message::FULL.seat;
            used.at = catan_message::FULL.at;
            let Some(r#neutral) = Flat::read(flat.seat) else { return ANY };
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::BuildNeutralSettlement { r#neutral, r#corner }
        }
        401 => {
            used.seat = catan_message::FULL.seat;
            used.at = catan_message::FULL.at;
            let Some(r#neutral) = Flat::read(flat.seat) else { return ANY };
            let Some(r#edge) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::BuildNeutralRoad { r#neutral, r#edge }
        }
        402 => {
            *is_good = flat.stays_within(&used);
            Action::DiscardKnight
        }
        403 => {
            *is_good = flat.stays_within(&used);
            Action::ForceTrade
        }
        404 => {
            *is_good = flat.stays_within(&used);
            Action::DismissRobber
        }
        405 => {
            used.seat = catan_message::FULL.seat;
            used.at = catan_message::FULL.at;
            let Some(r#neutral) = Flat::read(flat.seat) else { return ANY };
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::BuildNeutralKnight { r#neutral, r#corner }
        }
        406 => {
            used.seat = catan_message::FULL.seat;
            used.at = catan_message::FULL.at;
            let Some(r#neutral) = Flat::read(flat.seat) else { return ANY };
            let Some(r#edge) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::BuildNeutralShip { r#neutral, r#edge }
        }
        407 => {
            used.seat = catan_message::FULL.seat;
            used.at = catan_message::FULL.at;
            let Some(r#neutral) = Flat::read(flat.seat) else { return ANY };
            let Some(r#edge) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::BuildNeutralBridge { r#neutral, r#edge }
        }
        408 => {
            used.at = catan_message::FULL.at;
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::RetireKnight { r#corner }
        }
        409 => {
            *is_good = flat.stays_within(&used);
            Action::ForceFullTrade
        }
        410 => {
            *is_good = flat.stays_within(&used);
            Action::ShiftBarbarian
        }
        500 => {
            used.at = catan_message::FULL.at;
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::BuildKnight { r#corner }
        }
        501 => {
            used.at = catan_message::FULL.at;
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::ActivateKnight { r#corner }
        }
        502 => {
            used.at = catan_message::FULL.at;
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::PromoteKnight { r#corner }
        }
        503 => {
            used.at = catan_message::FULL.at;
            used.to = catan_message::FULL.to;
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            let Some(r#to) = Flat::read(flat.to) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::MoveKnight { r#corner, r#to }
        }
        504 => {
            used.at = catan_message::FULL.at;
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::ChaseRobber { r#corner }
        }
        505 => {
            used.at = catan_message::FULL.at;
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::ChasePirate { r#corner }
        }
        506 => {
            used.at = catan_message::FULL.at;
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::ChaseBarbarian { r#corner }
        }
        507 => {
            used.at = catan_message::FULL.at;
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::BuildWall { r#corner }
        }
        511 => {
            used.at = catan_message::FULL.at;
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::PlayMedicine { r#corner }
        }
        514 => {
            used.value[0] = catan_message::FULL.value[0];
            let Some(r#strength) = Flat::read(flat.value[0]) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::ChooseStrength { r#strength }
        }
        515 => {
            used.dice = catan_message::FULL.dice;
            let Some(r#dice) = Flat::read(flat.dice) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::SetDice { r#dice }
        }
        516 => {
            *is_good = flat.stays_within(&used);
            Action::PayRansom
        }
        600 => {
            used.at = catan_message::FULL.at;
            let Some(r#edge) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::BuildShip { r#edge }
        }
        601 => {
            used.at = catan_message::FULL.at;
            used.to = catan_message::FULL.to;
            let Some(r#edge) = Flat::read(flat.at) else { return ANY };
            let Some(r#to) = Flat::read(flat.to) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::MoveShip { r#edge, r#to }
        }
        602 => {
            used.at = catan_message::FULL.at;
            let Some(r#hex) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::MovePirate { r#hex }
        }
        603 => {
            *is_good = flat.stays_within(&used);
            Action::MovePirateToFrame
        }
        605 => {
            *is_good = flat.stays_within(&used);
            Action::TakeCloth
        }
        606 => {
            *is_good = flat.stays_within(&used);
            Action::AttackFortress
        }
        608 => {
            *is_good = flat.stays_within(&used);
            Action::BuildWonder
        }
        702 => {
            *is_good = flat.stays_within(&used);
            Action::PayGrain
        }
        801 => {
            used.seat = catan_message::FULL.seat;
            let Some(r#receiver) = Flat::read(flat.seat) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::GiveBoot { r#receiver }
        }
        900 => {
            used.at = catan_message::FULL.at;
            let Some(r#edge) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::BuildBridge { r#edge }
        }
        1100 => {
            used.at = catan_message::FULL.at;
            used.to = catan_message::FULL.to;
            let Some(r#edge) = Flat::read(flat.at) else { return ANY };
            let Some(r#to) = Flat::read(flat.to) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::MoveCastleKnight { r#edge, r#to }
        }
        1101 => {
            used.at = catan_message::FULL.at;
            let Some(r#edge) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::BuildCastleKnight { r#edge }
        }
        1102 => {
            used.at = catan_message::FULL.at;
            let Some(r#edge) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::ActivateCastleKnight { r#edge }
        }
        1103 => {
            used.at = catan_message::FULL.at;
            let Some(r#edge) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::PromoteCastleKnight { r#edge }
        }
        1200 => {
            *is_good = flat.stays_within(&used);
            Action::UpgradeWagon
        }
        1201 => {
            used.at = catan_message::FULL.at;
            let Some(r#edge) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::MoveWagon { r#edge }
        }
        1202 => {
            used.at = catan_message::FULL.at;
            let Some(r#edge) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::DriveOff { r#edge }
        }
        1203 => {
            *is_good = flat.stays_within(&used);
            Action::PlaySwiftJourney
        }
        1300 => {
            used.at = catan_message::FULL.at;
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::BuildHarborSettlement { r#corner }
        }
        1302 => {
            *is_good = flat.stays_within(&used);
            Action::RebuildShip
        }
        1303 => {
            used.at = catan_message::FULL.at;
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::BuildSettler { r#corner }
        }
        1305 => {
            used.at = catan_message::FULL.at;
            let Some(r#corner) = Flat::read(flat.at) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::BuildCrew { r#corner }
        }
        1318 => {
            *is_good = flat.stays_within(&used);
            Action::RollForFish
        }
        9000 => {
            used.cards[0] = catan_message::FULL.cards[0];
            used.cards[1] = catan_message::FULL.cards[1];
            used.seats = catan_message::FULL.seats;
            let Some(r#give) = Flat::read(flat.cards[0]) else { return ANY };
            let Some(r#get) = Flat::read(flat.cards[1]) else { return ANY };
            let Some(r#partners) = Flat::read(flat.seats) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::OfferTrade { r#give, r#get, r#partners }
        }
        9001 => {
            used.dice = catan_message::FULL.dice;
            let Some(r#dice) = Flat::read(flat.dice) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::Dice { r#dice }
        }
        9003 => {
            used.value[0] = catan_message::FULL.value[0];
            let Some(r#face) = Flat::read(flat.value[0]) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::Die { r#face }
        }
        9004 => {
            used.value[0] = catan_message::FULL.value[0];
            let Some(r#index) = Flat::read(flat.value[0]) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::EventCard { r#index }
        }
        9007 => {
            used.value[0] = catan_message::FULL.value[0];
            let Some(r#number) = Flat::read(flat.value[0]) else { return ANY };
            *is_good = flat.stays_within(&used);
            Action::DrawNumber { r#number }
        }
        _ => ANY,
    }
}
