/* The C interface of the Catan rules engine. `make header` generates this file.
 *
 * - A call that can fail returns a `catan_status`, which is 0 on success. On failure it fills
 *   `error`, unless that is null, and nothing else happens. Any other null is an error.
 * - A list goes into `buffer`, which has room for `capacity` items, and `*count` is set to its
 *   length. If it does not fit, only `*count` is written, and the status is
 *   CATAN_ERROR_SHORT_BUFFER. `buffer` may be null when `capacity` is 0.
 * - Text is UTF-8 and ends in a NUL. It comes out like a list; `*length` leaves out the NUL, so
 *   `capacity` must be at least one more.
 * - No call keeps a pointer that it was given, and there is no global state. A handle may move
 *   between threads.
 * - Constants never change value, nor structs their size. Later versions add kinds: skip those
 *   that you do not know.
 */

#ifndef CATAN_H
#define CATAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ---- The vocabulary "action" ---- */

/**
 * Replace one of your settlements with a city, or place a starting city.
 * - `at` (corner): Where the settlement stands.
 */
#define CATAN_ACTION_BUILD_CITY 1
/**
 * Build a settlement, or place one in set-up.
 * - `at` (corner): Where it goes.
 */
#define CATAN_ACTION_BUILD_SETTLEMENT 2
/**
 * Build a road, or place a free one.
 * - `at` (edge): Where it goes.
 */
#define CATAN_ACTION_BUILD_ROAD 3
/** Buy the top card of the development deck. */
#define CATAN_ACTION_BUY_DEVELOPMENT_CARD 4
/** Play a knight. The robber's move follows. */
#define CATAN_ACTION_PLAY_KNIGHT 5
/** Play Road Building. Two free roads follow. */
#define CATAN_ACTION_PLAY_ROAD_BUILDING 6
/**
 * Play Year of Plenty.
 * - `cards[0]` (cards): The two cards to take from the bank.
 */
#define CATAN_ACTION_PLAY_YEAR_OF_PLENTY 7
/**
 * Play Monopoly.
 * - `item[0]` (resource, a CATAN_RESOURCE_*): What every opponent hands over.
 */
#define CATAN_ACTION_PLAY_MONOPOLY 8
/**
 * Trade with the bank. One trade at the best rate is listed; several at once, and worse
 * rates, are accepted too.
 * - `cards[0]` (give): What goes to the bank.
 * - `cards[1]` (get): What comes from it.
 */
#define CATAN_ACTION_MARITIME_TRADE 9
/**
 * Discard. Single cards are listed; any number up to what is owed is accepted.
 * - `cards[0]` (cards): What goes to the bank.
 */
#define CATAN_ACTION_DISCARD 10
/**
 * Move the robber.
 * - `at` (hex): Where it goes.
 */
#define CATAN_ACTION_MOVE_ROBBER 11
/**
 * Steal a random card.
 * - `seat` (victim): From whom.
 */
#define CATAN_ACTION_STEAL 12
/** Agree to the open offer. Its maker then confirms or cancels. */
#define CATAN_ACTION_ACCEPT_TRADE 13
/** Turn down the open offer. */
#define CATAN_ACTION_REJECT_TRADE 14
/**
 * Answer the open offer with other terms. It is never listed.
 * - `cards[0]` (give): What the answering seat would give.
 * - `cards[1]` (get): What it would get.
 */
#define CATAN_ACTION_COUNTER_OFFER 15
/**
 * Trade with a seat that has accepted your offer, or on the terms of its counter-offer.
 * - `seat` (partner): With whom.
 */
#define CATAN_ACTION_CONFIRM_TRADE 16
/** Close the open offer. Its maker and the seat on turn may. */
#define CATAN_ACTION_CANCEL_TRADE 17
/** Roll the dice. */
#define CATAN_ACTION_ROLL 18
/** End the turn. */
#define CATAN_ACTION_END_TURN 19
/**
 * Give up. Any seat may, at any time, and it is never listed. The seat can no longer win,
 * the engine makes its moves, and the last seat left wins.
 */
#define CATAN_ACTION_RESIGN 20
/** Decline something that is optional. */
#define CATAN_ACTION_PASS 100
/**
 * Take one resource of your choice from the bank.
 * - `item[0]` (resource, a CATAN_RESOURCE_*): Which one.
 */
#define CATAN_ACTION_TAKE_RESOURCE 101
/**
 * Give one card of your hand to another player.
 * - `seat` (receiver): Who gets it.
 * - `item[0]` (resource, a CATAN_RESOURCE_*): Which card.
 */
#define CATAN_ACTION_GIVE 102
/**
 * Answer a question with a hex.
 * - `at` (hex): The choice.
 */
#define CATAN_ACTION_CHOOSE_HEX 103
/**
 * Answer a question with a corner.
 * - `at` (corner): The choice.
 */
#define CATAN_ACTION_CHOOSE_CORNER 104
/**
 * Answer a question with an edge.
 * - `at` (edge): The choice.
 */
#define CATAN_ACTION_CHOOSE_EDGE 105
/**
 * Answer a question with another player.
 * - `seat` (opponent): The choice.
 */
#define CATAN_ACTION_CHOOSE_OPPONENT 106
/**
 * Answer a question with a kind of resource or commodity.
 * - `item[0]` (resource, a CATAN_RESOURCE_*): The choice.
 */
#define CATAN_ACTION_CHOOSE_RESOURCE 107
/**
 * Answer a question with a progress card or a fish token.
 * - `item[0]` (card, a CATAN_CARD_*): The choice.
 */
#define CATAN_ACTION_CHOOSE_CARD 108
/**
 * Cutters: put your axe on a forest.
 * - `at` (hex): The forest.
 */
#define CATAN_ACTION_PLACE_AXE 200
/**
 * Cutters: put your plow on a pasture.
 * - `at` (hex): The pasture.
 */
#define CATAN_ACTION_PLACE_PLOW 201
/**
 * Cutters: turn a worn-out hex into desert.
 * - `at` (hex): The pasture or fields.
 */
#define CATAN_ACTION_EXHAUST_HEX 202
/**
 * Event Cards: choose the road of yours that the earthquake damages.
 * - `at` (edge): Where it lies.
 */
#define CATAN_ACTION_DAMAGE_ROAD 300
/**
 * Event Cards: repair a damaged road, paying or in place of a free road.
 * - `at` (edge): Where it lies.
 */
#define CATAN_ACTION_REPAIR_ROAD 301
/**
 * With two players: place a settlement for a neutral color.
 * - `seat` (neutral): The color: seat 2 or 3.
 * - `at` (corner): Where it goes.
 */
#define CATAN_ACTION_BUILD_NEUTRAL_SETTLEMENT 400
/**
 * Catan for Two: place a road for a neutral color.
 * - `seat` (neutral): The color: seat 2 or 3.
 * - `at` (edge): Where it goes.
 */
#define CATAN_ACTION_BUILD_NEUTRAL_ROAD 401
/** Catan for Two: give up a face-up knight card for two trade tokens. */
#define CATAN_ACTION_DISCARD_KNIGHT 402
/** Catan for Two: spend trade tokens to take two random cards and give two back. */
#define CATAN_ACTION_FORCE_TRADE 403
/** Catan for Two: spend trade tokens to send the robber to the desert. */
#define CATAN_ACTION_DISMISS_ROBBER 404
/**
 * Catan for Two: place a basic knight for a neutral color.
 * - `seat` (neutral): The color: seat 2 or 3.
 * - `at` (corner): Where it goes.
 */
#define CATAN_ACTION_BUILD_NEUTRAL_KNIGHT 405
/**
 * Catan for Two: place a ship for a neutral color.
 * - `seat` (neutral): The color: seat 2 or 3.
 * - `at` (edge): Where it goes.
 */
#define CATAN_ACTION_BUILD_NEUTRAL_SHIP 406
/**
 * Catan for Two: place a bridge for a neutral color.
 * - `seat` (neutral): The color: seat 2 or 3.
 * - `at` (edge): Where it goes.
 */
#define CATAN_ACTION_BUILD_NEUTRAL_BRIDGE 407
/**
 * Catan for Two: take one of your knights off the board, for its strength in tokens.
 * - `at` (corner): Where it stands.
 */
#define CATAN_ACTION_RETIRE_KNIGHT 408
/** Catan for Two: a forced trade at twice the price, in which commodities move too. */
#define CATAN_ACTION_FORCE_FULL_TRADE 409
/** Catan for Two: spend trade tokens to move a barbarian. */
#define CATAN_ACTION_SHIFT_BARBARIAN 410
/**
 * Cities & Knights: build a basic knight, or place the Deserter's.
 * - `at` (corner): Where it goes.
 */
#define CATAN_ACTION_BUILD_KNIGHT 500
/**
 * Cities & Knights: activate a knight.
 * - `at` (corner): Where it stands.
 */
#define CATAN_ACTION_ACTIVATE_KNIGHT 501
/**
 * Cities & Knights: promote a knight, paying or for the Smith.
 * - `at` (corner): Where it stands.
 */
#define CATAN_ACTION_PROMOTE_KNIGHT 502
/**
 * Cities & Knights: move a knight, perhaps displacing a weaker one.
 * - `at` (corner): Where it stands.
 * - `to` (to, or CATAN_PLACE_NONE): Where it goes. If that is left out, as in the list, it is asked next.
 */
#define CATAN_ACTION_MOVE_KNIGHT 503
/**
 * Cities & Knights: chase the robber with a knight beside it.
 * - `at` (corner): Where the knight stands.
 */
#define CATAN_ACTION_CHASE_ROBBER 504
/**
 * Cities & Knights: chase the pirate with a knight beside it.
 * - `at` (corner): Where the knight stands.
 */
#define CATAN_ACTION_CHASE_PIRATE 505
/**
 * Cities & Knights: chase a barbarian off an edge with a knight at its end.
 * - `at` (corner): Where the knight stands.
 */
#define CATAN_ACTION_CHASE_BARBARIAN 506
/**
 * Cities & Knights: build a city wall, paying or for the Engineer.
 * - `at` (corner): Where the city stands.
 */
#define CATAN_ACTION_BUILD_WALL 507
/**
 * Cities & Knights: buy the next level of a track.
 * - `item[0]` (track, a CATAN_TRACK_*): Which one.
 */
#define CATAN_ACTION_IMPROVE 508
/**
 * Cities & Knights: play a progress card other than Crane and Medicine. Its targets are
 * asked next.
 * - `item[0]` (card, a CATAN_CARD_*): The card.
 */
#define CATAN_ACTION_PLAY_PROGRESS_CARD 509
/**
 * Cities & Knights: buy the next level of a track for one commodity less.
 * - `item[0]` (track, a CATAN_TRACK_*): Which one.
 */
#define CATAN_ACTION_PLAY_CRANE 510
/**
 * Cities & Knights: upgrade a settlement for 2 ore and 1 grain.
 * - `at` (corner): Where it stands.
 */
#define CATAN_ACTION_PLAY_MEDICINE 511
/**
 * Cities & Knights: make a Commercial Harbor's offer to one opponent.
 * - `seat` (partner): Who must give a commodity for it.
 * - `item[0]` (resource, a CATAN_RESOURCE_*): The card put up, face down.
 */
#define CATAN_ACTION_USE_COMMERCIAL_HARBOR 512
/**
 * Cities & Knights: choose a deck of progress cards.
 * - `item[0]` (track, a CATAN_TRACK_*): Its track.
 */
#define CATAN_ACTION_CHOOSE_TRACK 513
/**
 * Cities & Knights: choose the piece that stands in for the Deserter's knight.
 * - `value[0]` (strength): 1 or 2, and in the 6th edition also 3.
 */
#define CATAN_ACTION_CHOOSE_STRENGTH 514
/**
 * Cities & Knights: set the dice for the Alchemist.
 * - `dice` (dice): The two faces, the red die first.
 */
#define CATAN_ACTION_SET_DICE 515
/** Cities & Knights with Rivers: pay 5 gold to keep a city from the barbarians. */
#define CATAN_ACTION_PAY_RANSOM 516
/**
 * Seafarers: build a ship, or place a free one.
 * - `at` (edge): Where it goes.
 */
#define CATAN_ACTION_BUILD_SHIP 600
/**
 * Seafarers: move a ship.
 * - `at` (edge): Where it lies.
 * - `to` (to, or CATAN_PLACE_NONE): Where it goes. If that is left out, as in the list, it is asked next.
 */
#define CATAN_ACTION_MOVE_SHIP 601
/**
 * Move the pirate to a sea hex, in place of the robber's move.
 * - `at` (hex): Where it goes.
 */
#define CATAN_ACTION_MOVE_PIRATE 602
/** Seafarers: move the pirate to the frame, where it blocks nothing. */
#define CATAN_ACTION_MOVE_PIRATE_TO_FRAME 603
/**
 * Seafarers: place a harbor that you hold.
 * - `at` (edge): The coastal edge.
 * - `item[0]` (harbor, a CATAN_HARBOR_KIND_*): Which harbor.
 */
#define CATAN_ACTION_PLACE_HARBOR 604
/** Cloth for Catan: take a village's cloth from the pirate's victim, in place of a card. */
#define CATAN_ACTION_TAKE_CLOTH 605
/** The Pirate Islands: attack your fortress, which ends the turn. */
#define CATAN_ACTION_ATTACK_FORTRESS 606
/**
 * The Wonders: claim a wonder.
 * - `item[0]` (wonder, a CATAN_WONDER_*): Which one.
 */
#define CATAN_ACTION_CLAIM_WONDER 607
/** The Wonders: build the next level of your wonder. */
#define CATAN_ACTION_BUILD_WONDER 608
/**
 * Pay the bank 2 gold for a resource.
 * - `item[0]` (resource, a CATAN_RESOURCE_*): What is bought.
 */
#define CATAN_ACTION_BUY_RESOURCE 700
/**
 * Give the bank 4 cards of one kind for 1 gold, or 3 with a generic harbor.
 * In the 6th edition a special harbor takes 2 of its resource.
 * - `item[0]` (resource, a CATAN_RESOURCE_*): What is given.
 */
#define CATAN_ACTION_BUY_GOLD 701
/** Pay 1 grain, so that the wagon, or the next castle knight to move, goes further. */
#define CATAN_ACTION_PAY_GRAIN 702
/**
 * Fishermen: buy something with fish. Tokens of one fish make up the rest of the price.
 * - `item[0]` (boon, a CATAN_BOON_*): What is bought.
 * - `value[0]` (twos): How many tokens of two fish are spent.
 * - `value[1]` (threes): How many of three.
 */
#define CATAN_ACTION_SPEND_FISH 800
/**
 * Fishermen: pass the old boot on.
 * - `seat` (receiver): Who gets it.
 */
#define CATAN_ACTION_GIVE_BOOT 801
/**
 * Rivers: build a bridge.
 * - `at` (edge): The site.
 */
#define CATAN_ACTION_BUILD_BRIDGE 900
/**
 * Caravans: place the camel, or name a placement in a vote.
 * - `at` (edge): Where it lies.
 * - `item[0]` (head, a CATAN_POINT_*): Which end its head is at: every edge has an `N` corner and an `S` corner.
 */
#define CATAN_ACTION_PLACE_CAMEL 1000
/**
 * Barbarian Attack: move a knight.
 * - `at` (edge): Where it stands.
 * - `to` (to, or CATAN_PLACE_NONE): Where it goes. If that is left out, as in the list, it is asked next.
 */
#define CATAN_ACTION_MOVE_CASTLE_KNIGHT 1100
/**
 * Barbarian Attack with Cities & Knights: build a knight at the castle.
 * - `at` (edge): Where it goes.
 */
#define CATAN_ACTION_BUILD_CASTLE_KNIGHT 1101
/**
 * Barbarian Attack with Cities & Knights: activate a knight.
 * - `at` (edge): Where it stands.
 */
#define CATAN_ACTION_ACTIVATE_CASTLE_KNIGHT 1102
/**
 * Barbarian Attack with Cities & Knights: promote a knight, paying or for the Smith.
 * - `at` (edge): Where it stands.
 */
#define CATAN_ACTION_PROMOTE_CASTLE_KNIGHT 1103
/** Traders & Barbarians: buy the next level of your wagon. */
#define CATAN_ACTION_UPGRADE_WAGON 1200
/**
 * Traders & Barbarians: take one step of a journey.
 * - `at` (edge): The edge to cross.
 */
#define CATAN_ACTION_MOVE_WAGON 1201
/**
 * Traders & Barbarians: try to drive off a barbarian next to your wagon.
 * - `at` (edge): Where it stands.
 */
#define CATAN_ACTION_DRIVE_OFF 1202
/** Traders & Barbarians: play Swift Journey, for a second journey. */
#define CATAN_ACTION_PLAY_SWIFT_JOURNEY 1203
/**
 * Explorers & Pirates: upgrade a settlement on the coast, or place a starting one.
 * - `at` (corner): Where it goes.
 */
#define CATAN_ACTION_BUILD_HARBOR_SETTLEMENT 1300
/**
 * Explorers & Pirates: build a ship, or place the starting one.
 * - `item[0]` (ship, a CATAN_SHIP_NUMBER_*): The first in the supply, or the one that is built again.
 * - `at` (edge): Where it goes.
 */
#define CATAN_ACTION_LAUNCH_SHIP 1301
/**
 * Explorers & Pirates: pay for a ship while all three are on the board. Which one is
 * taken off, and where it starts again, is asked next.
 */
#define CATAN_ACTION_REBUILD_SHIP 1302
/**
 * Explorers & Pirates: build a settler in the basin of a harbor settlement.
 * - `at` (corner): Where the harbor settlement stands.
 */
#define CATAN_ACTION_BUILD_SETTLER 1303
/**
 * Explorers & Pirates: build a settler on a ship at one of your harbor settlements.
 * - `item[0]` (ship, a CATAN_SHIP_NUMBER_*): Which ship.
 */
#define CATAN_ACTION_BUILD_SETTLER_ABOARD 1304
/**
 * Explorers & Pirates: build a crew in the basin of a harbor settlement.
 * - `at` (corner): Where the harbor settlement stands.
 */
#define CATAN_ACTION_BUILD_CREW 1305
/**
 * Explorers & Pirates: build a crew on a ship at one of your harbor settlements.
 * - `item[0]` (ship, a CATAN_SHIP_NUMBER_*): Which ship.
 */
#define CATAN_ACTION_BUILD_CREW_ABOARD 1306
/**
 * Explorers & Pirates: give the bank one card for 1 gold.
 * - `item[0]` (resource, a CATAN_RESOURCE_*): What is given.
 */
#define CATAN_ACTION_USE_FAST_GOLD 1307
/**
 * Explorers & Pirates: throw away a piece in a basin. It is listed only while that makes
 * room or refills an empty supply, and accepted at other times too.
 * - `at` (corner): Where the harbor settlement stands.
 * - `item[0]` (freight, a CATAN_FREIGHT_*): A settler, a fish haul, one crew or one sack.
 */
#define CATAN_ACTION_THROW_FROM_BASIN 1308
/**
 * Explorers & Pirates: the same for a piece on a ship.
 * - `item[0]` (ship, a CATAN_SHIP_NUMBER_*): Which ship.
 * - `item[1]` (freight, a CATAN_FREIGHT_*): A settler, a fish haul, one crew or one sack.
 */
#define CATAN_ACTION_THROW_OVERBOARD 1309
/**
 * Explorers & Pirates: take one step with a ship, or pass over full routes.
 * - `item[0]` (ship, a CATAN_SHIP_NUMBER_*): Which ship.
 * - `at` (edge): Where it stops.
 */
#define CATAN_ACTION_SAIL 1310
/**
 * Explorers & Pirates: pay 1 wool, so that a ship has 2 more points.
 * - `item[0]` (ship, a CATAN_SHIP_NUMBER_*): Which ship.
 */
#define CATAN_ACTION_PAY_WOOL 1311
/**
 * Explorers & Pirates: move pieces between a ship and the basin that it touches.
 * - `item[0]` (ship, a CATAN_SHIP_NUMBER_*): Which ship.
 * - `item[1]` (freight, a CATAN_FREIGHT_*): What the ship carries afterward. The basin has the rest.
 */
#define CATAN_ACTION_TRANSFER_FREIGHT 1312
/**
 * Explorers & Pirates: give up a ship and its settler for a settlement.
 * - `item[0]` (ship, a CATAN_SHIP_NUMBER_*): Which ship.
 * - `at` (corner): The end of the ship at which it goes.
 */
#define CATAN_ACTION_LAND_SETTLER 1313
/**
 * Explorers & Pirates: put a crew on a lair, or on a farm in return for a sack.
 * - `item[0]` (ship, a CATAN_SHIP_NUMBER_*): Which ship.
 * - `at` (hex): The lair or the farm.
 */
#define CATAN_ACTION_LAND_CREW 1314
/**
 * Explorers & Pirates: load a fish haul, or a crew from a captured lair.
 * - `item[0]` (ship, a CATAN_SHIP_NUMBER_*): Which ship.
 * - `at` (hex): Where it lies.
 */
#define CATAN_ACTION_PICK_UP 1315
/**
 * Explorers & Pirates: hand the Council a fish haul or one sack.
 * - `item[0]` (ship, a CATAN_SHIP_NUMBER_*): Which ship.
 */
#define CATAN_ACTION_DELIVER 1316
/**
 * Explorers & Pirates: roll to chase an opponent's pirate ship.
 * - `item[0]` (ship, a CATAN_SHIP_NUMBER_*): Which ship.
 */
#define CATAN_ACTION_CHASE_PIRATE_SHIP 1317
/** Explorers & Pirates: roll for the shoal that gets a fish haul. */
#define CATAN_ACTION_ROLL_FOR_FISH 1318
/**
 * Offer a trade to other players. A seat off turn may offer one to the seat on turn.
 * - `cards[0]` (give): What the maker would give.
 * - `cards[1]` (get): What the maker would get.
 * - `seats` (partners, or CATAN_NONE): Who is asked. By default, all who may be.
 */
#define CATAN_ACTION_OFFER_TRADE 9000
/**
 * Manual chance: what two dice show.
 * - `dice` (dice): The two faces, the red die first.
 */
#define CATAN_ACTION_DICE 9001
/**
 * Manual chance: which card is drawn or stolen.
 * - `item[0]` (card, a CATAN_CARD_*): The card.
 */
#define CATAN_ACTION_DRAW 9002
/**
 * Manual chance: what a single die shows.
 * - `value[0]` (face): From 1 to 6.
 */
#define CATAN_ACTION_DIE 9003
/**
 * Manual chance: which event card is turned up.
 * - `value[0]` (index): Its place in the manual's table of the deck, from 1 to 36.
 */
#define CATAN_ACTION_EVENT_CARD 9004
/**
 * Manual chance: what the event die shows.
 * - `item[0]` (face, a CATAN_EVENT_FACE_*): The face.
 */
#define CATAN_ACTION_EVENT_DIE 9005
/**
 * Manual chance: what lies under the fog.
 * - `item[0]` (terrain, a CATAN_TERRAIN_*): The terrain.
 */
#define CATAN_ACTION_DRAW_TERRAIN 9006
/**
 * Manual chance: the number of a discovered hex or of a lair, or a shoal's face of the die.
 * - `value[0]` (number): From 2 to 12, or for a shoal from 1 to 6.
 */
#define CATAN_ACTION_DRAW_NUMBER 9007
/**
 * Manual chance: which harbor is turned up.
 * - `item[0]` (harbor, a CATAN_HARBOR_KIND_*): Its kind.
 */
#define CATAN_ACTION_DRAW_HARBOR 9008

/* ---- The vocabulary "event" ---- */

/**
 * A turn began, or a seat's place in the set-up came.
 * - `seat` (seat): Whose it is.
 * - `item[0]` (part, a CATAN_PART_*, or CATAN_NONE): With 5 or 6 players: which lesser part of a turn, if it is not a whole one.
 */
#define CATAN_EVENT_TURN_STARTED 1
/**
 * The dice were rolled for production.
 * - `seat` (seat): Who rolled.
 * - `dice` (dice): The two faces, the red die first.
 */
#define CATAN_EVENT_ROLLED 2
/**
 * A roll does not count, and the dice are rolled again.
 * - `seat` (seat): Who rolled.
 * - `dice` (dice): The roll that does not count.
 */
#define CATAN_EVENT_REROLLED 3
/**
 * A roll paid a seat, from the bank.
 * - `seat` (seat): Who was paid.
 * - `cards[0]` (cards): What was paid.
 */
#define CATAN_EVENT_PRODUCED 4
/**
 * The bank could not pay all that a roll owed.
 * - `item[0]` (resource, a CATAN_RESOURCE_*): What it lacked.
 */
#define CATAN_EVENT_BANK_SHORT 5
/**
 * A seat paid the bank for something.
 * - `seat` (seat): Who paid.
 * - `cards[0]` (cards): The price.
 */
#define CATAN_EVENT_PAID 6
/**
 * A seat took cards from the bank, other than by a roll or a trade.
 * - `seat` (seat): Who took them.
 * - `cards[0]` (cards): The cards.
 */
#define CATAN_EVENT_RECEIVED 7
/**
 * A piece went on the board. A city replaces the settlement in its place.
 * - `seat` (seat): Its owner.
 * - `item[0]` (piece, a CATAN_PIECE_*): What it is.
 * - `at` (place): Where it is.
 */
#define CATAN_EVENT_BUILT 8
/**
 * A seat has too many cards.
 * - `seat` (seat): Who has.
 * - `value[0]` (count): How many must go.
 */
#define CATAN_EVENT_MUST_DISCARD 9
/**
 * A seat discarded to the bank.
 * - `seat` (seat): Who discarded.
 * - `cards[0]` (cards): The cards.
 */
#define CATAN_EVENT_DISCARDED 10
/**
 * The robber moved.
 * - `seat` (seat): Who was on turn.
 * - `at` (hex, or CATAN_PLACE_NONE): Where it went, unless it left the board.
 */
#define CATAN_EVENT_ROBBER_MOVED 11
/**
 * One card was stolen.
 * - `seat` (seat): The thief.
 * - `other` (victim): Who lost it.
 * - `item[0]` (resource, a CATAN_RESOURCE_*, or CATAN_NONE): What it was. Only those two see it.
 */
#define CATAN_EVENT_STOLE 12
/**
 * A seat drew a development card.
 * - `seat` (seat): Who drew.
 * - `item[0]` (card, a CATAN_CARD_*, or CATAN_NONE): What it was. Only that seat sees it.
 */
#define CATAN_EVENT_DREW 13
/**
 * A seat played a development card.
 * - `seat` (seat): Who played.
 * - `item[0]` (card, a CATAN_CARD_*): The card.
 */
#define CATAN_EVENT_PLAYED 14
/**
 * A Monopoly reached one opponent.
 * - `seat` (seat): Who played it.
 * - `other` (victim): The opponent.
 * - `item[0]` (resource, a CATAN_RESOURCE_*): What was named.
 * - `value[0]` (count): How many were handed over, perhaps none.
 */
#define CATAN_EVENT_MONOPOLIZED 15
/**
 * A seat traded with the bank.
 * - `seat` (seat): Who traded.
 * - `cards[0]` (give): What it gave.
 * - `cards[1]` (get): What it got.
 */
#define CATAN_EVENT_MARITIME_TRADED 16
/**
 * An offer opened.
 * - `seat` (seat): Its maker.
 * - `cards[0]` (give): What the maker would give.
 * - `cards[1]` (get): What the maker would get.
 * - `seats` (partners): Who is asked.
 */
#define CATAN_EVENT_TRADE_OFFERED 17
/**
 * A seat agreed to the open offer.
 * - `seat` (seat): Who agreed.
 */
#define CATAN_EVENT_TRADE_ACCEPTED 18
/**
 * A seat turned the open offer down.
 * - `seat` (seat): Who did.
 */
#define CATAN_EVENT_TRADE_REJECTED 19
/**
 * A seat answered the open offer with other terms.
 * - `seat` (seat): Who answered.
 * - `cards[0]` (give): What it would give.
 * - `cards[1]` (get): What it would get.
 */
#define CATAN_EVENT_TRADE_COUNTERED 20
/**
 * The offer closed with a trade.
 * - `seat` (seat): The offer's maker.
 * - `other` (partner): The other side.
 * - `cards[0]` (give): What the maker gave.
 * - `cards[1]` (get): What the maker got.
 */
#define CATAN_EVENT_TRADED 21
/**
 * The offer closed with no trade.
 * - `seat` (seat): The offer's maker.
 */
#define CATAN_EVENT_TRADE_CANCELED 22
/**
 * A seat's longest road has a new length.
 * - `seat` (seat): Whose it is.
 * - `value[0]` (length): The new length.
 */
#define CATAN_EVENT_ROAD_LENGTH_CHANGED 23
/**
 * An award changed hands.
 * - `item[0]` (award, a CATAN_AWARD_*): Which one.
 * - `seat` (seat, or CATAN_NONE): Who holds it now, if anyone does.
 */
#define CATAN_EVENT_AWARD_CHANGED 24
/**
 * A seat's public points changed.
 * - `seat` (seat): Whose they are.
 * - `value[0]` (points): The new total, without hidden cards.
 */
#define CATAN_EVENT_POINTS_CHANGED 25
/**
 * At the end, a seat showed its victory point cards.
 * - `seat` (seat): Whose they are.
 * - `value[0]` (count): How many.
 */
#define CATAN_EVENT_REVEALED 26
/**
 * The game ended.
 * - `seat` (winner, or CATAN_NONE): The winner, unless it is a stalemate.
 */
#define CATAN_EVENT_GAME_OVER 27
/**
 * A seat resigned.
 * - `seat` (seat): Who did.
 */
#define CATAN_EVENT_RESIGNED 28
/**
 * A seat gave another one card.
 * - `seat` (seat): The giver.
 * - `other` (receiver): Who got it.
 * - `item[0]` (resource, a CATAN_RESOURCE_*, or CATAN_NONE): What it was. Only those two see it.
 */
#define CATAN_EVENT_GAVE 100
/**
 * A piece left the board.
 * - `seat` (seat): Its owner.
 * - `item[0]` (piece, a CATAN_PIECE_*): What it is.
 * - `at` (place): Where it was.
 */
#define CATAN_EVENT_REMOVED 101
/**
 * A hex has a new terrain or number.
 * - `at` (hex): Which hex.
 * - `item[0]` (terrain, a CATAN_TERRAIN_*): Its terrain now.
 * - `value[0]` (number, or CATAN_NO_VALUE): Its number now.
 */
#define CATAN_EVENT_TILE_CHANGED 102
/**
 * A module's counter changed in a way that no other event tells.
 * - `seat` (seat, or CATAN_NONE): Whose it is, unless it is the game's.
 * - `item[0]` (counter, a CATAN_COUNTER_*): Which one.
 * - `value[0]` (value): Its value now.
 */
#define CATAN_EVENT_COUNTER_CHANGED 103
/**
 * A piece moved, came onto the board without being built, or left it.
 * - `seat` (seat, or CATAN_NONE): Its owner, if it has one.
 * - `item[0]` (piece, a CATAN_PIECE_*): What it is.
 * - `at` (place, or CATAN_PLACE_NONE): Where it was, unless it was off the board. It then arrives with level 0.
 * - `to` (to, or CATAN_PLACE_NONE): Where it is now, unless it is off the board.
 */
#define CATAN_EVENT_MOVED 104
/**
 * A piece has a new level: see `Piece` for what that means.
 * - `seat` (seat, or CATAN_NONE): Its owner, if it has one.
 * - `item[0]` (piece, a CATAN_PIECE_*): What it is.
 * - `at` (place): Where it is.
 * - `value[0]` (level): The level now.
 */
#define CATAN_EVENT_LEVEL_CHANGED 105
/**
 * A seat drew a card or a token that is shown at once.
 * - `seat` (seat): Who drew.
 * - `item[0]` (card, a CATAN_CARD_*): What it was.
 */
#define CATAN_EVENT_DREW_FACE_UP 106
/**
 * One die was rolled: at a fortress, in a battle, or against a barbarian.
 * - `seat` (seat): Who rolled.
 * - `value[0]` (face): What it shows.
 */
#define CATAN_EVENT_DIE_ROLLED 107
/**
 * Cutters: the ecology die was rolled.
 * - `seat` (seat): Who rolled.
 * - `value[0]` (face): What it shows. A 1 exhausts a hex.
 */
#define CATAN_EVENT_ECOLOGY_ROLLED 200
/**
 * An event card was turned up. Its number follows as a roll.
 * - `seat` (seat): Who turned it up.
 * - `value[0]` (index): Its place in the manual's table of the deck, from 1 to 36.
 * - `item[0]` (incident, a CATAN_INCIDENT_*): What it says.
 */
#define CATAN_EVENT_EVENT_CARD_DRAWN 300
/** All the event cards were shuffled together again. */
#define CATAN_EVENT_NEW_YEAR 301
/**
 * An earthquake damaged a road.
 * - `seat` (seat): Its owner.
 * - `at` (edge): Where it lies.
 */
#define CATAN_EVENT_ROAD_DAMAGED 302
/**
 * A damaged road was repaired.
 * - `seat` (seat): Its owner.
 * - `at` (edge): Where it lies.
 */
#define CATAN_EVENT_ROAD_REPAIRED 303
/**
 * The event die was rolled.
 * - `item[0]` (face, a CATAN_EVENT_FACE_*): What it shows.
 */
#define CATAN_EVENT_EVENT_DIE_ROLLED 500
/**
 * A seat bought a level.
 * - `seat` (seat): Who did.
 * - `item[0]` (track, a CATAN_TRACK_*): In which track.
 * - `value[0]` (level): Its level now.
 */
#define CATAN_EVENT_IMPROVED 501
/**
 * The barbarians attacked. They win if they are the stronger.
 * - `value[0]` (strength): Theirs.
 * - `value[1]` (defense): That of the knights who fought.
 */
#define CATAN_EVENT_BARBARIANS_ATTACKED 502
/**
 * A seat drew a progress card into its hand.
 * - `seat` (seat): Who drew.
 * - `item[0]` (track, a CATAN_TRACK_*): From which deck.
 * - `item[1]` (card, a CATAN_CARD_*, or CATAN_NONE): What it was. Only that seat sees it.
 */
#define CATAN_EVENT_DREW_PROGRESS_CARD 503
/**
 * A seat put a progress card under its deck, unplayed.
 * - `seat` (seat): Who did.
 * - `item[0]` (track, a CATAN_TRACK_*): Under which deck.
 * - `item[1]` (card, a CATAN_CARD_*, or CATAN_NONE): What it was. Only that seat sees it.
 */
#define CATAN_EVENT_DISCARDED_PROGRESS_CARD 504
/**
 * The Master Merchant looked at a hand.
 * - `seat` (seat): Who looked.
 * - `other` (victim): Whose it is.
 * - `cards[0]` (cards, or all CATAN_NONE): The hand. Only those two see it.
 */
#define CATAN_EVENT_HAND_SHOWN 505
/**
 * The Spy looked at one progress card.
 * - `seat` (seat): Who looked.
 * - `other` (victim): Whose it is.
 * - `item[0]` (card, a CATAN_CARD_*, or CATAN_NONE): The card. Only those two see it.
 */
#define CATAN_EVENT_CARD_SHOWN 506
/**
 * The Spy took a progress card.
 * - `seat` (seat): Who took it.
 * - `other` (victim): Who lost it.
 * - `item[0]` (track, a CATAN_TRACK_*): Its deck.
 * - `item[1]` (card, a CATAN_CARD_*, or CATAN_NONE): What it was. Only those two see it.
 */
#define CATAN_EVENT_SPIED 507
/**
 * A Merchant Fleet gave a seat 2:1 for the rest of the turn.
 * - `seat` (seat): Who played it.
 * - `item[0]` (resource, a CATAN_RESOURCE_*): The kind that it trades.
 */
#define CATAN_EVENT_FLEET_NAMED 508
/**
 * A seat got a harbor to place.
 * - `seat` (seat): Who holds it.
 * - `item[0]` (harbor, a CATAN_HARBOR_KIND_*): Its kind.
 */
#define CATAN_EVENT_HARBOR_RECEIVED 600
/**
 * A harbor went on the board.
 * - `seat` (seat): Who placed it.
 * - `at` (edge): Where it lies.
 * - `item[0]` (harbor, a CATAN_HARBOR_KIND_*): Its kind.
 */
#define CATAN_EVENT_HARBOR_PLACED 601
/**
 * The pirate fleet attacked a seat.
 * - `seat` (seat): Who is attacked.
 * - `value[0]` (strength): The fleet's.
 */
#define CATAN_EVENT_FLEET_ATTACKED 602
/**
 * A seat claimed a wonder.
 * - `seat` (seat): Who did.
 * - `item[0]` (wonder, a CATAN_WONDER_*): Which one.
 */
#define CATAN_EVENT_WONDER_CLAIMED 603
/**
 * A seat became a village's partner.
 * - `seat` (seat): Who did.
 * - `at` (corner): The village.
 */
#define CATAN_EVENT_VILLAGE_REACHED 604
/**
 * A seat drew a fish token.
 * - `seat` (seat): Who drew.
 * - `item[0]` (card, a CATAN_CARD_*, or CATAN_NONE): Which token. Only that seat sees it.
 */
#define CATAN_EVENT_CAUGHT 800
/**
 * A seat spent fish tokens.
 * - `seat` (seat): Who did.
 * - `item[0]` (boon, a CATAN_BOON_*, or CATAN_NONE): What they bought, unless this is a swap.
 * - `value[0]` (ones): How many tokens of one fish.
 * - `value[1]` (twos): How many of two.
 * - `value[2]` (threes): How many of three.
 */
#define CATAN_EVENT_FISH_SPENT 801
/**
 * A bidder named a placement for the camel.
 * - `seat` (seat): Who did.
 * - `at` (edge): The edge.
 * - `item[0]` (head, a CATAN_POINT_*): The end for its head.
 */
#define CATAN_EVENT_CAMEL_NAMED 1000
/**
 * The dice were rolled for a landing of barbarians. A 7, or a number that this landing has
 * had, is rolled again.
 * - `dice` (dice): The two faces.
 */
#define CATAN_EVENT_LANDING_ROLLED 1100
/**
 * The knights round a hex beat its barbarians.
 * - `at` (hex): The hex.
 * - `value[0]` (prisoners): How many are shared out.
 */
#define CATAN_EVENT_BATTLE_WON 1101
/**
 * A wagon delivered its cargo.
 * - `seat` (seat): Whose it is.
 * - `item[0]` (card, a CATAN_CARD_*): The cargo.
 */
#define CATAN_EVENT_DELIVERED 1200

/* ---- The vocabulary "question" ---- */

/**
 * Roll the dice.
 * A development card may come first.
 */
#define CATAN_QUESTION_ROLL 1
/** Build, trade or end the turn. */
#define CATAN_QUESTION_MAIN 2
/** Answer the offer. */
#define CATAN_QUESTION_ANSWER_OFFER 3
/** Confirm or cancel the offer. */
#define CATAN_QUESTION_CLOSE_OFFER 4
/**
 * Place a settlement.
 * - `value[0]` (yields, 0 or 1): Whether it brings the starting cards.
 */
#define CATAN_QUESTION_PLACE_SETTLEMENT 5
/**
 * Place a road (or ship) at the new settlement.
 * - `at` (corner): Where the settlement stands.
 */
#define CATAN_QUESTION_PLACE_ROAD 6
/** Discard cards. */
#define CATAN_QUESTION_DISCARD 7
/** Move the robber (or pirate). */
#define CATAN_QUESTION_MOVE_ROBBER 8
/**
 * Choose whom to rob.
 * - `seats` (victims): Who may be chosen.
 */
#define CATAN_QUESTION_STEAL 9
/** Place a free road (or ship). */
#define CATAN_QUESTION_FREE_ROAD 10
/**
 * Give the roll of the dice.
 * This and the two that follow are asked of chance.
 */
#define CATAN_QUESTION_DICE 11
/**
 * Give the stolen card.
 * - `seat` (thief): Who takes it.
 * - `other` (victim): Who loses it.
 */
#define CATAN_QUESTION_STOLEN_CARD 12
/** Give the development card that is drawn. */
#define CATAN_QUESTION_DEVELOPMENT_CARD 13
/**
 * Place a city.
 * It brings the starting cards, as a settlement would.
 */
#define CATAN_QUESTION_PLACE_CITY 14
/** Take a resource from the bank. */
#define CATAN_QUESTION_TAKE_RESOURCE 100
/** Choose a desert for the robber. */
#define CATAN_QUESTION_CHOOSE_DESERT 101
/** Rob any one player or pass. */
#define CATAN_QUESTION_MAY_STEAL 102
/**
 * Give the roll of the ecology die.
 * It is asked of chance.
 */
#define CATAN_QUESTION_ECOLOGY_DIE 200
/** Choose the hex that turns to desert. */
#define CATAN_QUESTION_EXHAUST_HEX 201
/**
 * Give the event card that is turned up.
 * It is asked of chance.
 */
#define CATAN_QUESTION_EVENT_CARD 300
/** Choose a card for the next player. */
#define CATAN_QUESTION_GIVE_TO_NEIGHBOR 301
/** Give a card to a player with fewer points. */
#define CATAN_QUESTION_GIVE_ASSISTANCE 302
/** Choose a road to damage. */
#define CATAN_QUESTION_DAMAGE_ROAD 303
/**
 * Give the roll of the red die.
 * It is asked of chance, with Cities & Knights in the 6th edition.
 * - `item[0]` (track, a CATAN_TRACK_*): The track that the event die shows.
 */
#define CATAN_QUESTION_RED_DIE 304
/** Place a neutral color's first settlement. */
#define CATAN_QUESTION_PLACE_NEUTRAL 400
/** Build a settlement for a neutral color. */
#define CATAN_QUESTION_NEUTRAL_SETTLEMENT 401
/** Build a road for a neutral color. */
#define CATAN_QUESTION_NEUTRAL_ROAD 402
/** Give a card back. */
#define CATAN_QUESTION_GIVE_BACK 403
/** Build a knight for a neutral color. */
#define CATAN_QUESTION_NEUTRAL_KNIGHT 404
/** Choose a neutral knight to promote. */
#define CATAN_QUESTION_NEUTRAL_PROMOTION 405
/** Build a road or a ship for a neutral color. */
#define CATAN_QUESTION_NEUTRAL_ROUTE 406
/** Build a bridge for a neutral color. */
#define CATAN_QUESTION_NEUTRAL_BRIDGE 407
/**
 * Give the resource that the forced trade takes.
 * It is asked of chance.
 */
#define CATAN_QUESTION_FORCED_RESOURCE 408
/** Give a resource back. */
#define CATAN_QUESTION_GIVE_RESOURCE_BACK 409
/**
 * Give the roll of the event die.
 * This and the next are asked of chance.
 */
#define CATAN_QUESTION_EVENT_DIE 500
/**
 * Give the progress card that is drawn.
 * - `seat` (seat): Who draws.
 * - `item[0]` (track, a CATAN_TRACK_*): From which deck.
 */
#define CATAN_QUESTION_PROGRESS_CARD 501
/** Discard a progress card. */
#define CATAN_QUESTION_DISCARD_PROGRESS_CARD 502
/** Choose a deck of progress cards. */
#define CATAN_QUESTION_CHOOSE_DECK 503
/** Choose a knight to fight the barbarians or pass. */
#define CATAN_QUESTION_SEND_KNIGHT 504
/** Choose the city that is pillaged. */
#define CATAN_QUESTION_LOSE_CITY 505
/** Take a resource for the Aqueduct or pass. */
#define CATAN_QUESTION_AQUEDUCT 506
/**
 * Choose a city for the metropolis.
 * - `item[0]` (track, a CATAN_TRACK_*): Which metropolis.
 */
#define CATAN_QUESTION_PLACE_METROPOLIS 507
/**
 * Choose where the knight goes.
 * - `at` (corner): Where it stands.
 */
#define CATAN_QUESTION_MOVE_KNIGHT 508
/**
 * Choose where the displaced knight goes.
 * - `seat` (owner): Whose it is. The player on turn answers for a neutral color.
 * - `at` (corner): The corner that it has lost.
 * - `value[0]` (level): Its level, as a piece.
 */
#define CATAN_QUESTION_RETREAT 509
/** Move the chased robber. */
#define CATAN_QUESTION_CHASE_ROBBER 510
/** Set the dice. */
#define CATAN_QUESTION_ALCHEMIST 511
/** Build the free wall. */
#define CATAN_QUESTION_ENGINEER 512
/**
 * Choose a hex whose number is swapped.
 * - `at` (first, or CATAN_PLACE_NONE): The other hex, once it is chosen.
 */
#define CATAN_QUESTION_INVENTOR 513
/**
 * Promote a knight for free.
 * - `value[0]` (second, 0 or 1): Whether one has been, so that the player may pass.
 */
#define CATAN_QUESTION_SMITH 514
/**
 * Choose a commodity for the Commercial Harbor.
 * A player who has none passes.
 */
#define CATAN_QUESTION_COMMERCIAL_HARBOR 515
/** Choose the Master Merchant's victim. */
#define CATAN_QUESTION_MASTER_MERCHANT 516
/**
 * Choose a card to take from the hand that is shown.
 * - `seat` (victim): Whose it is.
 */
#define CATAN_QUESTION_TAKE_CARD 517
/** Choose a hex for the merchant. */
#define CATAN_QUESTION_MERCHANT 518
/** Choose the kind that trades at 2:1. */
#define CATAN_QUESTION_MERCHANT_FLEET 519
/** Choose the resource that opponents hand over. */
#define CATAN_QUESTION_RESOURCE_MONOPOLY 520
/** Choose the commodity that opponents hand over. */
#define CATAN_QUESTION_TRADE_MONOPOLY 521
/** Move the robber for the Bishop. */
#define CATAN_QUESTION_BISHOP 522
/** Choose the opponent who loses a knight. */
#define CATAN_QUESTION_DESERTER 523
/** Choose the knight that deserts. */
#define CATAN_QUESTION_LOSE_KNIGHT 524
/**
 * Choose the strength of the new knight.
 * - `value[0]` (active, 0 or 1): Whether it is active.
 * - `value[1]` (strongest, or CATAN_NO_VALUE): In the 6th edition: the strength of the knight that has left, which is the most.
 */
#define CATAN_QUESTION_DESERTER_STRENGTH 525
/**
 * Place the new knight or pass.
 * - `value[0]` (level): Its level, as a piece.
 */
#define CATAN_QUESTION_PLACE_DESERTER 526
/** Choose the open road that is removed. */
#define CATAN_QUESTION_DIPLOMAT 527
/**
 * Place the removed piece again or pass.
 * - `item[0]` (piece, a CATAN_PIECE_*): A road or a ship.
 * - `at` (edge): Where it lay.
 */
#define CATAN_QUESTION_REBUILD 528
/** Choose the knight that must retreat. */
#define CATAN_QUESTION_INTRIGUE 529
/** Choose the Spy's victim. */
#define CATAN_QUESTION_SPY 530
/**
 * Choose a progress card to take or pass.
 * - `seat` (victim): Whose cards are shown.
 */
#define CATAN_QUESTION_TAKE_PROGRESS_CARD 531
/** Give a card for the Wedding. */
#define CATAN_QUESTION_WEDDING 532
/**
 * Choose where the ship goes.
 * - `at` (edge): Where it lies.
 */
#define CATAN_QUESTION_MOVE_SHIP 600
/** Move the chased pirate. */
#define CATAN_QUESTION_CHASE_PIRATE 601
/**
 * Give the terrain under the fog.
 * It is asked of chance.
 * - `at` (hex): The hex.
 * - `seat` (owner): Who discovers it.
 */
#define CATAN_QUESTION_FOG_TERRAIN 602
/**
 * Give the number of the discovered hex.
 * It is asked of chance.
 * - `at` (hex): The hex.
 * - `seat` (owner): Who discovers it.
 * - `item[0]` (terrain, a CATAN_TERRAIN_*): What it is.
 */
#define CATAN_QUESTION_FOG_NUMBER 603
/**
 * Give the harbor that is turned up.
 * It is asked of chance.
 * - `seat` (seat): Who places it.
 */
#define CATAN_QUESTION_NEXT_HARBOR 604
/** Place a harbor. */
#define CATAN_QUESTION_PLACE_HARBOR 605
/** Choose whom the pirate robs. */
#define CATAN_QUESTION_PLUNDER 606
/**
 * Steal a card or take a cloth.
 * - `seat` (victim): From whom.
 */
#define CATAN_QUESTION_CARD_OR_CLOTH 607
/**
 * Give the card that is lost to the fleet.
 * It is asked of chance.
 * - `seat` (victim): Who loses it.
 */
#define CATAN_QUESTION_LOST_CARD 608
/**
 * Give the roll of the die at the fortress.
 * It is asked of chance.
 */
#define CATAN_QUESTION_FORTRESS_DIE 609
/**
 * Give the fish token that is drawn.
 * It is asked of chance.
 * - `seat` (seat): Who draws.
 */
#define CATAN_QUESTION_FISH_TOKEN 800
/** Choose a fish token to swap or pass. */
#define CATAN_QUESTION_SWAP_FISH 801
/** Place a free bridge. */
#define CATAN_QUESTION_FREE_BRIDGE 900
/** Choose one more card to bid or pass. */
#define CATAN_QUESTION_BID 1000
/** Name a placement for the camel. */
#define CATAN_QUESTION_NAME_CAMEL 1001
/**
 * Place the camel.
 * - `at` (apart, or CATAN_PLACE_NONE): With Catan for Two: the head of this vote's first camel, which it may not follow.
 * - `value[0]` (again, 0 or 1): With Catan for Two: whether the same player then places a second.
 */
#define CATAN_QUESTION_PLACE_CAMEL 1002
/**
 * Give a roll for the landing.
 * It is asked of chance.
 * - `value[0]` (first, or CATAN_NO_VALUE): The first number of this landing, once it is rolled.
 * - `value[1]` (second, or CATAN_NO_VALUE): The second.
 */
#define CATAN_QUESTION_LANDING_ROLL 1100
/**
 * Give the Barbarian Attack card that is drawn.
 * It is asked of chance.
 */
#define CATAN_QUESTION_BATTLE_CARD 1101
/**
 * Choose an edge for the new knight.
 * - `seat` (owner): Whose it is.
 * - `value[0]` (anywhere, 0 or 1): Whether any edge will do, or only a castle's.
 */
#define CATAN_QUESTION_PLACE_CASTLE_KNIGHT 1102
/**
 * Choose a hex that loses a barbarian.
 * - `value[0]` (moves): How many barbarians move in all.
 * - `value[1]` (left): How many more hexes are to lose one, this one included.
 */
#define CATAN_QUESTION_TREASON 1103
/** Choose a hex that gains a barbarian. */
#define CATAN_QUESTION_LAND_BARBARIAN 1104
/** Choose a hex from which to take a prisoner. */
#define CATAN_QUESTION_TAKE_PRISONER 1105
/** Move a knight or pass. */
#define CATAN_QUESTION_MARCH 1106
/**
 * Choose where the castle knight goes.
 * - `at` (edge): Where it stands.
 */
#define CATAN_QUESTION_MOVE_CASTLE_KNIGHT 1107
/**
 * Give the roll of a die for the prisoners.
 * It is asked of chance.
 * - `seat` (seat): Who rolls.
 */
#define CATAN_QUESTION_ROLL_OFF 1108
/**
 * Give the roll of the die for the knights' losses.
 * It is asked of chance.
 * - `at` (hex): Where the battle was.
 */
#define CATAN_QUESTION_LOSS_DIE 1109
/**
 * Choose where the displaced knight goes.
 * - `at` (edge): Where it stood.
 * - `value[0]` (strength): From 1 to 3.
 */
#define CATAN_QUESTION_CASTLE_RETREAT 1110
/**
 * Give the roll for the landing after an improvement.
 * It is asked of chance.
 */
#define CATAN_QUESTION_IMPROVEMENT_LANDING 1111
/** Choose the hex at which the Bishop robs. */
#define CATAN_QUESTION_BISHOP_HEX 1112
/**
 * Choose an edge for the new barbarian.
 * - `at` (hex): The hex to which it has come.
 */
#define CATAN_QUESTION_POST_BARBARIAN 1113
/**
 * Choose the barbarian that leaves by its edge, or pass for one that has none.
 * - `at` (hex): The hex that it leaves.
 */
#define CATAN_QUESTION_REMOVE_BARBARIAN 1114
/**
 * Choose the strength of the new knight.
 * - `at` (edge): Where the knight that has deserted stood.
 * - `value[0]` (strength): Its strength.
 * - `value[1]` (active, 0 or 1): Whether it was active.
 */
#define CATAN_QUESTION_CASTLE_DESERTER 1115
/** Move the wagon or pass. */
#define CATAN_QUESTION_JOURNEY 1200
/** Play Swift Journey or pass. */
#define CATAN_QUESTION_SWIFT_JOURNEY 1201
/**
 * Give the cargo that is drawn.
 * It is asked of chance.
 */
#define CATAN_QUESTION_CARGO 1202
/**
 * Give the roll of the die against the barbarian.
 * It is asked of chance.
 * - `at` (edge): Where it stands.
 */
#define CATAN_QUESTION_DRIVE_OFF_DIE 1203
/**
 * Choose the barbarian that moves.
 * - `at` (near, or CATAN_PLACE_NONE): The corner of the knight that chases it, if one does.
 * - `value[0]` (steals, 0 or 1): Whether a theft follows. If not, it must go to an edge with no road.
 */
#define CATAN_QUESTION_PICK_BARBARIAN 1204
/**
 * Choose where the barbarian goes.
 * - `at` (edge): Where it stands.
 * - `value[0]` (steals, 0 or 1): Whether the owner of a road there is robbed.
 * - `value[1]` (off_road, 0 or 1): Whether it must go to an edge with no road.
 */
#define CATAN_QUESTION_PLACE_BARBARIAN 1205
/** Place a harbor settlement. */
#define CATAN_QUESTION_PLACE_HARBOR_SETTLEMENT 1300
/** Place a harbor settlement for a neutral color. */
#define CATAN_QUESTION_NEUTRAL_HARBOR_SETTLEMENT 1301
/**
 * Place a settlement.
 * It brings the starting cards, and its road comes in a later round.
 */
#define CATAN_QUESTION_PLACE_HOME_SETTLEMENT 1302
/** Place a road at the settlement. */
#define CATAN_QUESTION_PLACE_HOME_ROAD 1303
/** Place a ship at the harbor settlement. */
#define CATAN_QUESTION_PLACE_SHIP 1304
/** Move the ships or pass. */
#define CATAN_QUESTION_VOYAGE 1305
/** Place the pirate ship. */
#define CATAN_QUESTION_PLACE_PIRATE_SHIP 1306
/**
 * Give the roll of the die for the chase.
 * It is asked of chance.
 */
#define CATAN_QUESTION_CHASE_DIE 1307
/**
 * Give the roll of the die for the fish.
 * It is asked of chance.
 */
#define CATAN_QUESTION_FISH_DIE 1308
/**
 * Give the roll of a die at the captured lair.
 * It is asked of chance.
 * - `seat` (seat): Who rolls.
 */
#define CATAN_QUESTION_HERO_DIE 1309
/**
 * Give the number of the captured lair.
 * It is asked of chance.
 * - `at` (hex): The gold field.
 */
#define CATAN_QUESTION_LAIR_NUMBER 1310
/** Choose the ship that is built again, and its place. */
#define CATAN_QUESTION_REBUILD_SHIP 1311

/* ---- The vocabulary "outcome" ---- */

/**
 * A seat reached its target.
 * - `seat` (winner): Who won.
 */
#define CATAN_OUTCOME_WON 1
/** Nobody can ever reach the target. */
#define CATAN_OUTCOME_STALEMATE 2

/* ---- The vocabulary "resource" ---- */

/** From hills. */
#define CATAN_RESOURCE_BRICK 0
/** From forests. */
#define CATAN_RESOURCE_LUMBER 1
/** From pastures. */
#define CATAN_RESOURCE_WOOL 2
/** From fields. */
#define CATAN_RESOURCE_GRAIN 3
/** From mountains. */
#define CATAN_RESOURCE_ORE 4
/** The commodity of forests. */
#define CATAN_RESOURCE_PAPER 5
/** The commodity of pastures. */
#define CATAN_RESOURCE_CLOTH 6
/** The commodity of mountains. */
#define CATAN_RESOURCE_COIN 7
/** The currency of some scenarios. It can be traded, but is no part of a hand. */
#define CATAN_RESOURCE_GOLD 8

/* ---- The vocabulary "card" ---- */

/** A brick card. */
#define CATAN_CARD_BRICK 0
/** A lumber card. */
#define CATAN_CARD_LUMBER 1
/** A wool card. */
#define CATAN_CARD_WOOL 2
/** A grain card. */
#define CATAN_CARD_GRAIN 3
/** An ore card. */
#define CATAN_CARD_ORE 4
/** A paper card. */
#define CATAN_CARD_PAPER 5
/** A cloth card. */
#define CATAN_CARD_CLOTH 6
/** A coin card. */
#define CATAN_CARD_COIN 7
/** Moves the robber, and counts for Largest Army. */
#define CATAN_CARD_KNIGHT 16
/** Worth a point, which stays hidden until the game ends. */
#define CATAN_CARD_VICTORY_POINT 17
/** Two free roads. */
#define CATAN_CARD_ROAD_BUILDING 18
/** Two cards from the bank. */
#define CATAN_CARD_YEAR_OF_PLENTY 19
/** Every opponent's cards of one resource. */
#define CATAN_CARD_MONOPOLY 20
/** Traders & Barbarians: a second journey. */
#define CATAN_CARD_SWIFT_JOURNEY 21
/** Science: set the dice. */
#define CATAN_CARD_ALCHEMIST 32
/** Science: a level for one commodity less. */
#define CATAN_CARD_CRANE 33
/** Science: a free wall. */
#define CATAN_CARD_ENGINEER 34
/** Science: swap two numbers. */
#define CATAN_CARD_INVENTOR 35
/** Science: 2 grain for each fields hex that you have built on. */
#define CATAN_CARD_IRRIGATION 36
/** Science: a city for 2 ore and 1 grain. */
#define CATAN_CARD_MEDICINE 37
/** Science: 2 ore for each mountains hex that you have built on. */
#define CATAN_CARD_MINING 38
/** Science: a point, laid face up. */
#define CATAN_CARD_PRINTER 39
/** Science: two free roads. */
#define CATAN_CARD_PROGRESS_ROAD_BUILDING 40
/** Science: two free promotions. */
#define CATAN_CARD_SMITH 41
/** Trade: a resource for a commodity, with each opponent. */
#define CATAN_CARD_COMMERCIAL_HARBOR 42
/** Trade: two cards of your choice from a player who is ahead. */
#define CATAN_CARD_MASTER_MERCHANT 43
/** Trade: take the merchant. */
#define CATAN_CARD_MERCHANT 44
/** Trade: one kind at 2:1 for the turn. */
#define CATAN_CARD_MERCHANT_FLEET 45
/** Trade: two of one resource from each opponent. */
#define CATAN_CARD_RESOURCE_MONOPOLY 46
/** Trade: one of one commodity from each opponent. */
#define CATAN_CARD_TRADE_MONOPOLY 47
/** Politics: move the robber, and rob everybody there. */
#define CATAN_CARD_BISHOP 48
/** Politics: a point, laid face up. */
#define CATAN_CARD_CONSTITUTION 49
/** Politics: an opponent loses a knight, and you gain one. */
#define CATAN_CARD_DESERTER 50
/** Politics: remove an open road. */
#define CATAN_CARD_DIPLOMAT 51
/** Politics: displace a knight on your road. */
#define CATAN_CARD_INTRIGUE 52
/** Politics: those who are not behind you discard half. */
#define CATAN_CARD_SABOTEUR 53
/** Politics: take an opponent's progress card. */
#define CATAN_CARD_SPY 54
/** Politics: activate all your knights. */
#define CATAN_CARD_WARLORD 55
/** Politics: those who are ahead give you two cards. */
#define CATAN_CARD_WEDDING 56
/** A token of one fish. */
#define CATAN_CARD_ONE_FISH 64
/** A token of two fish. */
#define CATAN_CARD_TWO_FISH 65
/** A token of three fish. */
#define CATAN_CARD_THREE_FISH 66
/** The fish token whose holder needs a point more. */
#define CATAN_CARD_OLD_BOOT 67
/** Barbarian Attack: a knight at a castle. */
#define CATAN_CARD_KNIGHTHOOD 72
/** Barbarian Attack: a knight on any edge. */
#define CATAN_CARD_SWIFT_KNIGHT 73
/** Barbarian Attack: 2 gold, and two barbarians move. */
#define CATAN_CARD_TREASON 74
/** Barbarian Attack: one prisoner. The card is printed as Intrigue. */
#define CATAN_CARD_CAPTURE 75
/** Cargo for the trade castle. */
#define CATAN_CARD_MARBLE 80
/** Cargo for the glassworks. */
#define CATAN_CARD_SAND 81
/** Cargo for the trade castle. */
#define CATAN_CARD_GLASS 82
/** Cargo for the quarry. */
#define CATAN_CARD_TOOLS 83

/* ---- The vocabulary "piece" ---- */

/** Lies on an edge. Its level is 1 while it is damaged. */
#define CATAN_PIECE_ROAD 0
/** Stands on a corner, for 1 point. Its level is 1 if it is a pillaged city piece. */
#define CATAN_PIECE_SETTLEMENT 1
/** Replaces a settlement, for 2 points. */
#define CATAN_PIECE_CITY 2
/** Stops its hex from producing. */
#define CATAN_PIECE_ROBBER 3
/** Cutters: turns its forest into pasture. */
#define CATAN_PIECE_AXE 4
/** Cutters: turns its pasture into fields. */
#define CATAN_PIECE_PLOW 5
/** Cities & Knights: on a corner. Its level is its strength, plus 4 while it is active. */
#define CATAN_PIECE_KNIGHT 6
/** Cities & Knights: under a city. */
#define CATAN_PIECE_WALL 7
/** Cities & Knights: on a city. Its level is the number of its track. */
#define CATAN_PIECE_METROPOLIS 8
/** Cities & Knights: on a hex, and its holder's. */
#define CATAN_PIECE_MERCHANT 9
/** Seafarers: on an edge. Its level is 1 if it is a warship. */
#define CATAN_PIECE_SHIP 10
/** Seafarers: on a sea hex. In the Pirate Islands it is the fleet. */
#define CATAN_PIECE_PIRATE 11
/**
 * The Forgotten Tribe: on an edge. Its level is the number of its harbor kind, or 6 for a
 * point and 7 for a card.
 */
#define CATAN_PIECE_GIFT 12
/** Cloth for Catan: on a corner. Its level is the cloth that it has left. */
#define CATAN_PIECE_VILLAGE 13
/** Cloth for Catan: the number token of a village, which is its level. */
#define CATAN_PIECE_VILLAGE_NUMBER 14
/** The Pirate Islands: on a corner. Its level is its strength. */
#define CATAN_PIECE_FORTRESS 15
/** The Pirate Islands: marks the corner that its owner's line must pass. */
#define CATAN_PIECE_BEACHHEAD 16
/** The Wonders: marks a corner that meets a condition. Its level is the wonder's number. */
#define CATAN_PIECE_WONDER_SITE 17
/** Fishermen: marks each of a ground's three corners. Its level is the ground's number. */
#define CATAN_PIECE_FISHING_GROUND 18
/** Rivers: marks a river hex. */
#define CATAN_PIECE_RIVER 19
/** Rivers: marks an edge that a river crosses. */
#define CATAN_PIECE_BRIDGE_SITE 20
/** Rivers: on a bridge site. */
#define CATAN_PIECE_BRIDGE 21
/** Caravans: marks the first edge of a caravan. */
#define CATAN_PIECE_CARAVAN_START 22
/** Caravans: on an edge. Its level is 0 if its head is at the `N` end, else 1. */
#define CATAN_PIECE_CAMEL 23
/**
 * On an edge in Traders & Barbarians. On a hex in Barbarian Attack, where its level is how
 * many there are.
 */
#define CATAN_PIECE_BARBARIAN 24
/**
 * Barbarian Attack: a knight, on an edge. With Cities & Knights, its level is as for a
 * `knight`.
 */
#define CATAN_PIECE_CASTLE_KNIGHT 25
/** Traders & Barbarians: on a corner or a plaza. */
#define CATAN_PIECE_WAGON 26
/**
 * Explorers & Pirates: on a corner, for 2 points. Its level is the number of the
 * freight in its basin.
 */
#define CATAN_PIECE_HARBOR_SETTLEMENT 27
/** Explorers & Pirates: on an edge. Its level is the number of its freight. */
#define CATAN_PIECE_FIRST_SHIP 28
/** Explorers & Pirates: as for a `first_ship`. */
#define CATAN_PIECE_SECOND_SHIP 29
/** Explorers & Pirates: as for a `first_ship`. */
#define CATAN_PIECE_THIRD_SHIP 30
/** Explorers & Pirates: a player's pirate, on a water hex. */
#define CATAN_PIECE_PIRATE_SHIP 31
/** Explorers & Pirates: on a gold field or a farm. */
#define CATAN_PIECE_CREW 32
/** Explorers & Pirates: on a gold field that is not yet captured. */
#define CATAN_PIECE_LAIR 33
/** Explorers & Pirates: on a shoal. */
#define CATAN_PIECE_FISH_HAUL 34
/** Explorers & Pirates: marks a shoal or a Pirate Bonus farm. Its level is the face. */
#define CATAN_PIECE_DIE_FACE 35

/* ---- The vocabulary "purchase" ---- */

/** A road. */
#define CATAN_PURCHASE_ROAD 0
/** A settlement. */
#define CATAN_PURCHASE_SETTLEMENT 1
/** A city. */
#define CATAN_PURCHASE_CITY 2
/** A development card. */
#define CATAN_PURCHASE_DEVELOPMENT_CARD 3
/** Cutters: placing the axe. */
#define CATAN_PURCHASE_AXE 4
/** Cutters: placing the plow. */
#define CATAN_PURCHASE_PLOW 5
/** Event Cards: repairing a road. */
#define CATAN_PURCHASE_REPAIR 6
/** Cities & Knights: a basic knight. */
#define CATAN_PURCHASE_KNIGHT 7
/** Cities & Knights: promoting a knight. */
#define CATAN_PURCHASE_PROMOTION 8
/** Cities & Knights: activating a knight. */
#define CATAN_PURCHASE_ACTIVATION 9
/** Cities & Knights: a city wall. */
#define CATAN_PURCHASE_WALL 10
/** Cities & Knights: the next level of science. */
#define CATAN_PURCHASE_SCIENCE_LEVEL 11
/** Cities & Knights: the next level of trade. */
#define CATAN_PURCHASE_TRADE_LEVEL 12
/** Cities & Knights: the next level of politics. */
#define CATAN_PURCHASE_POLITICS_LEVEL 13
/** A ship. */
#define CATAN_PURCHASE_SHIP 14
/** The Wonders: a level of the wonder claimed. */
#define CATAN_PURCHASE_WONDER_LEVEL 15
/** Rivers: a bridge. */
#define CATAN_PURCHASE_BRIDGE 16
/** Traders & Barbarians: the next level of the wagon. */
#define CATAN_PURCHASE_WAGON_LEVEL 17
/** More steps for a wagon or a castle knight. */
#define CATAN_PURCHASE_LONG_MOVE 18
/** Explorers & Pirates: a harbor settlement. */
#define CATAN_PURCHASE_HARBOR_SETTLEMENT 19
/** Explorers & Pirates: a settler. */
#define CATAN_PURCHASE_SETTLER 20
/** Explorers & Pirates: a crew. */
#define CATAN_PURCHASE_CREW 21
/** Explorers & Pirates: 2 more points for a ship. */
#define CATAN_PURCHASE_LONG_VOYAGE 22

/* ---- The vocabulary "award" ---- */

/** For the longest road, from 5 pieces on. */
#define CATAN_AWARD_LONGEST_ROAD 0
/** For the most knights played, from 3 on. */
#define CATAN_AWARD_LARGEST_ARMY 1
/** For the most harbor points, from 3 on. */
#define CATAN_AWARD_HARBORMASTER 2
/** For the lead in the mission of the lairs. It is worth 1 point. */
#define CATAN_AWARD_PIRATE_SCOURGE 3
/** The same for the fish. */
#define CATAN_AWARD_BEST_FISHER 4
/** The same for the spices. */
#define CATAN_AWARD_SPICE_MERCHANT 5

/* ---- The vocabulary "counter" ---- */

/** A seat's points, without hidden victory point cards. */
#define CATAN_COUNTER_PUBLIC_VICTORY_POINTS 0
/** The points that a seat needs to win. */
#define CATAN_COUNTER_VICTORY_POINT_TARGET 1
/** How many cards are in a seat's hand. */
#define CATAN_COUNTER_HAND_SIZE 2
/** The largest hand that a seat keeps whole on a 7. */
#define CATAN_COUNTER_HAND_LIMIT 3
/** How many unplayed development cards a seat has. */
#define CATAN_COUNTER_DEVELOPMENT_CARD_COUNT 4
/** How many of them it bought this turn. */
#define CATAN_COUNTER_NEW_DEVELOPMENT_CARD_COUNT 5
/** A seat's face-up knight cards. */
#define CATAN_COUNTER_KNIGHTS_PLAYED 6
/** The length of a seat's longest road. */
#define CATAN_COUNTER_ROAD_LENGTH 7
/** The roads in a seat's supply. */
#define CATAN_COUNTER_ROADS_LEFT 8
/** The settlements in a seat's supply. */
#define CATAN_COUNTER_SETTLEMENTS_LEFT 9
/** The cities in a seat's supply. */
#define CATAN_COUNTER_CITIES_LEFT 10
/** Of the game: the cards in the development deck. */
#define CATAN_COUNTER_DECK_SIZE 11
/** Of the game: how many turns have begun. It is 0 during set-up. */
#define CATAN_COUNTER_TURN_NUMBER 12
/** A seat's harbor points, with Harbormaster. */
#define CATAN_COUNTER_HARBOR_POINTS 13
/** Of the game, with Cutters: the pasture tiles in stock. */
#define CATAN_COUNTER_PASTURE_TILES 14
/** Of the game, with Cutters: the fields tiles in stock. */
#define CATAN_COUNTER_FIELDS_TILES 15
/** Of the game, with Event Cards: how many will be turned up before the New Year. */
#define CATAN_COUNTER_EVENT_CARDS_LEFT 16
/** With Catan for Two: a player's trade tokens, or of the game, those in the supply. */
#define CATAN_COUNTER_TRADE_TOKENS 17
/** Of the game, with Catan for Two: the first roll while the second is due, else 0. */
#define CATAN_COUNTER_FIRST_ROLL 18
/** A seat's level in science. */
#define CATAN_COUNTER_SCIENCE_LEVEL 19
/** A seat's level in trade. */
#define CATAN_COUNTER_TRADE_LEVEL 20
/** A seat's level in politics. */
#define CATAN_COUNTER_POLITICS_LEVEL 21
/** The science cards that a seat holds, or of the game, those in the deck. */
#define CATAN_COUNTER_SCIENCE_CARDS 22
/** The same for trade cards. */
#define CATAN_COUNTER_TRADE_CARDS 23
/** The same for politics cards. */
#define CATAN_COUNTER_POLITICS_CARDS 24
/** A seat's Defender of Catan cards. */
#define CATAN_COUNTER_DEFENDER_CARDS 25
/** A seat's face-up progress cards: Printer and Constitution. */
#define CATAN_COUNTER_LAID_CARDS 26
/** The strength of a seat's active knights, or of the game, everybody's. */
#define CATAN_COUNTER_ACTIVE_STRENGTH 27
/** Of the game: how many of their 7 steps the barbarians have come. */
#define CATAN_COUNTER_BARBARIAN_POSITION 28
/** Of the game: the strength with which they would attack. */
#define CATAN_COUNTER_BARBARIAN_STRENGTH 29
/** Of the game: 1 until the barbarians' first attack, then 0. */
#define CATAN_COUNTER_ROBBER_DORMANT 30
/** The ships in a seat's supply. */
#define CATAN_COUNTER_SHIPS_LEFT 31
/** A seat's points for settling new areas. */
#define CATAN_COUNTER_AREA_BONUS 32
/** A seat's points from the Forgotten Tribe. */
#define CATAN_COUNTER_GIFT_POINTS 33
/** How many harbors a seat has yet to place. */
#define CATAN_COUNTER_HELD_HARBORS 34
/** A seat's cloth from villages, or of the game, the general supply. */
#define CATAN_COUNTER_VILLAGE_CLOTH 35
/** A seat's warships. */
#define CATAN_COUNTER_WARSHIPS 36
/** The number of a seat's wonder plus 1, or 0 without one. */
#define CATAN_COUNTER_WONDER 37
/** The level of a seat's wonder. */
#define CATAN_COUNTER_WONDER_LEVEL 38
/** A seat's gold. */
#define CATAN_COUNTER_GOLD 39
/** A seat's fish tokens, or of the game, those in the supply. */
#define CATAN_COUNTER_FISH_TOKENS 40
/** 1 for the seat that holds the old boot, else 0. */
#define CATAN_COUNTER_OLD_BOOT 41
/** The bridges in a seat's supply. */
#define CATAN_COUNTER_BRIDGES_LEFT 42
/** Of the game: the camels not yet placed. */
#define CATAN_COUNTER_CAMELS_LEFT 43
/** A seat's votes for the camel that is due. */
#define CATAN_COUNTER_VOTES 44
/** Of the game: the barbarians in the supply. */
#define CATAN_COUNTER_BARBARIANS_LEFT 45
/** A seat's prisoners. */
#define CATAN_COUNTER_PRISONERS 46
/** The castle knights in a seat's supply. */
#define CATAN_COUNTER_CASTLE_KNIGHTS_LEFT 47
/** The level of a seat's wagon. */
#define CATAN_COUNTER_WAGON_LEVEL 48
/** The card number of a seat's cargo, or 0 without any. */
#define CATAN_COUNTER_CARGO 49
/** How many deliveries a seat has made. */
#define CATAN_COUNTER_DELIVERIES 50
/** Of the game: what is left for the journey under way. */
#define CATAN_COUNTER_MOVEMENT_POINTS 51
/** The basic knights in a seat's supply. */
#define CATAN_COUNTER_BASIC_KNIGHTS_LEFT 52
/** The strong knights in a seat's supply. */
#define CATAN_COUNTER_STRONG_KNIGHTS_LEFT 53
/** The mighty knights in a seat's supply. */
#define CATAN_COUNTER_MIGHTY_KNIGHTS_LEFT 54
/** The city walls in a seat's supply. */
#define CATAN_COUNTER_WALLS_LEFT 55
/** The harbor settlements in a seat's supply. */
#define CATAN_COUNTER_HARBOR_SETTLEMENTS_LEFT 56
/** The settlers in a seat's supply. */
#define CATAN_COUNTER_SETTLERS_LEFT 57
/** The crews in a seat's supply. */
#define CATAN_COUNTER_CREWS_LEFT 58
/** Of the game: the fish hauls in the supply. */
#define CATAN_COUNTER_FISH_HAULS_LEFT 59
/** A seat's space on the track of the lairs. */
#define CATAN_COUNTER_LAIR_MISSION 60
/** A seat's space on the track of the fish. */
#define CATAN_COUNTER_FISH_MISSION 61
/** A seat's space on the track of the spices. */
#define CATAN_COUNTER_SPICE_MISSION 62
/** Of the game, in a movement phase: the points that the first ship has left. */
#define CATAN_COUNTER_FIRST_SHIP_POINTS 63
/** The same for the second ship. */
#define CATAN_COUNTER_SECOND_SHIP_POINTS 64
/** The same for the third ship. */
#define CATAN_COUNTER_THIRD_SHIP_POINTS 65

/* ---- The vocabulary "terrain" ---- */

/** Produces brick. */
#define CATAN_TERRAIN_HILLS 0
/** Produces lumber. */
#define CATAN_TERRAIN_FOREST 1
/** Produces wool. */
#define CATAN_TERRAIN_PASTURE 2
/** Produces grain. */
#define CATAN_TERRAIN_FIELDS 3
/** Produces ore. */
#define CATAN_TERRAIN_MOUNTAINS 4
/** Land that produces nothing. */
#define CATAN_TERRAIN_DESERT 5
/** Water. A map may leave it out. */
#define CATAN_TERRAIN_SEA 6
/** Produces a resource of its owner's choice in Seafarers, and gold in Explorers & Pirates. */
#define CATAN_TERRAIN_GOLD 7
/** Neither land nor sea, until it is discovered. */
#define CATAN_TERRAIN_FOG 8
/** Fishermen: land that pays fish, on several numbers. */
#define CATAN_TERRAIN_LAKE 9
/** Rivers: land that produces nothing. */
#define CATAN_TERRAIN_SWAMP 10
/** Caravans: where the caravans start. */
#define CATAN_TERRAIN_OASIS 11
/** Barbarian Attack: where new knights start. */
#define CATAN_TERRAIN_CASTLE 12
/** A trade hex that takes tools. With a number it produces brick. */
#define CATAN_TERRAIN_QUARRY 13
/** A trade hex that takes sand. With a number it produces lumber. */
#define CATAN_TERRAIN_GLASSWORKS 14
/** A trade hex that takes marble and glass. With a number it produces wool. */
#define CATAN_TERRAIN_TRADE_CASTLE 15
/** Explorers & Pirates: water where fish are caught. */
#define CATAN_TERRAIN_SHOAL 16
/** Explorers & Pirates: the water hex to whose top and bottom corners ships deliver. */
#define CATAN_TERRAIN_COUNCIL 17
/** Explorers & Pirates: a spice farm that gives a player's ships 1 more point. */
#define CATAN_TERRAIN_SWIFT_VOYAGE_FARM 18
/** Explorers & Pirates: a spice farm whose face of the die also wins a chase. */
#define CATAN_TERRAIN_PIRATE_BONUS_FARM 19
/** Explorers & Pirates: a spice farm that buys a card for 1 gold in each turn. */
#define CATAN_TERRAIN_FAST_GOLD_FARM 20

/* ---- The vocabulary "point" ---- */

/** The top. */
#define CATAN_POINT_N 0
/** The bottom. */
#define CATAN_POINT_S 1
/** The upper right. */
#define CATAN_POINT_NE 2
/** The lower right. */
#define CATAN_POINT_SE 3
/** The lower left. */
#define CATAN_POINT_SW 4
/** The upper left. */
#define CATAN_POINT_NW 5
/** The center, which is a corner only as the plaza of a trade hex. */
#define CATAN_POINT_C 6

/* ---- The vocabulary "side" ---- */

/** The upper right. */
#define CATAN_SIDE_NE 0
/** The upper left. */
#define CATAN_SIDE_NW 1
/** The left. */
#define CATAN_SIDE_W 2
/** The right. */
#define CATAN_SIDE_E 3
/** The lower right. */
#define CATAN_SIDE_SE 4
/** The lower left. */
#define CATAN_SIDE_SW 5
/** The spoke to the top. */
#define CATAN_SIDE_CN 6
/** The spoke to the bottom. */
#define CATAN_SIDE_CS 7
/** The spoke to the upper right. */
#define CATAN_SIDE_CNE 8
/** The spoke to the lower right. */
#define CATAN_SIDE_CSE 9
/** The spoke to the lower left. */
#define CATAN_SIDE_CSW 10
/** The spoke to the upper left. */
#define CATAN_SIDE_CNW 11

/* ---- The vocabulary "module" ---- */

/** Cutters of Catan: the island starts as forest, which players clear and plow. */
#define CATAN_MODULE_CUTTERS 0
/** The robber spares players with 2 points or fewer. */
#define CATAN_MODULE_FRIENDLY_ROBBER 1
/** An award for building on harbors. */
#define CATAN_MODULE_HARBORMASTER 2
/** A deck of cards with events stands in for the dice. */
#define CATAN_MODULE_EVENT_CARDS 3
/** The official rules for two players, with two neutral colors and trade tokens. */
#define CATAN_MODULE_CATAN_FOR_TWO 4
/** Commodities, city improvements, knights, barbarians and progress cards. */
#define CATAN_MODULE_CITIES_AND_KNIGHTS 5
/** Ships, gold fields and the pirate. The board chooses the scenario. */
#define CATAN_MODULE_SEAFARERS 6
/** Fishing grounds and a lake pay fish, which buy favors. */
#define CATAN_MODULE_FISHERMEN 7
/** Building by the rivers and over them earns gold. */
#define CATAN_MODULE_RIVERS 8
/** Players vote on where camels go, which add to buildings and roads. */
#define CATAN_MODULE_CARAVANS 9
/** Barbarians land on the coast, and knights from the castle take them prisoner. */
#define CATAN_MODULE_BARBARIAN_ATTACK 10
/** Wagons carry goods between three trade hexes. */
#define CATAN_MODULE_TRADERS_AND_BARBARIANS 11
/** Ships explore, carry settlers and run missions. The board chooses the scenario. */
#define CATAN_MODULE_EXPLORERS_AND_PIRATES 12

/* ---- The vocabulary "board" ---- */

/** Shuffled terrains, with the numbers laid in a spiral. */
#define CATAN_BOARD_SPIRAL 0
/** Shuffled terrains and numbers, with no 6 or 8 next to another. */
#define CATAN_BOARD_RANDOM 1
/** The fixed layout for a first game, with its starting pieces. */
#define CATAN_BOARD_BEGINNER 2
/** Seafarers: Heading for New Shores. */
#define CATAN_BOARD_NEW_SHORES 3
/** Seafarers: The Four Islands, which are six with 5 or 6 players. */
#define CATAN_BOARD_FOUR_ISLANDS 4
/** Seafarers: The Fog Islands. */
#define CATAN_BOARD_FOG_ISLANDS 5
/** Seafarers: Through the Desert. */
#define CATAN_BOARD_THROUGH_THE_DESERT 6
/** Seafarers: New World. */
#define CATAN_BOARD_NEW_WORLD 7
/** Seafarers: The Forgotten Tribe. */
#define CATAN_BOARD_FORGOTTEN_TRIBE 8
/** Seafarers: Cloth for Catan. */
#define CATAN_BOARD_CLOTH 9
/** Seafarers: The Pirate Islands. */
#define CATAN_BOARD_PIRATE_ISLANDS 10
/** Seafarers: The Wonders of Catan. */
#define CATAN_BOARD_WONDERS 11
/** Explorers & Pirates: Land Ho!, with no mission. */
#define CATAN_BOARD_LAND_HO 12
/** Explorers & Pirates: the lairs. */
#define CATAN_BOARD_PIRATE_LAIRS 13
/** Explorers & Pirates: the lairs and the fish. */
#define CATAN_BOARD_FISH_FOR_CATAN 14
/** Explorers & Pirates: the fish and the spices. */
#define CATAN_BOARD_SPICES_FOR_CATAN 15
/** Explorers & Pirates: the last scenario, with all three missions. */
#define CATAN_BOARD_ALL_MISSIONS 16

/* ---- The vocabulary "color" ---- */

/** The first. */
#define CATAN_COLOR_BLUE 0
/** The second. */
#define CATAN_COLOR_WHITE 1
/** The third. */
#define CATAN_COLOR_ORANGE 2
/** The fourth. */
#define CATAN_COLOR_RED 3
/** The fifth, with 5 or 6 players. */
#define CATAN_COLOR_GREEN 4
/** The sixth, with 5 or 6 players. */
#define CATAN_COLOR_BROWN 5

/* ---- The vocabulary "chance" ---- */

/** The game's own generator, at once. */
#define CATAN_CHANCE_SEEDED 0
/** The caller: the game stops and lists the outcomes. */
#define CATAN_CHANCE_MANUAL 1

/* ---- The vocabulary "harbor_layout" ---- */

/** The kinds are shuffled over the usual edges. */
#define CATAN_HARBOR_LAYOUT_SHUFFLED 0
/** As on the beginners' layout, or as the map gives them. */
#define CATAN_HARBOR_LAYOUT_FIXED 1
/** The six pieces of the frame are shuffled, with the harbors printed on them. */
#define CATAN_HARBOR_LAYOUT_SHUFFLED_FRAME 2

/* ---- The vocabulary "five_six_turn" ---- */

/** After each turn, the third seat to the left has a part without a roll. */
#define CATAN_FIVE_SIX_TURN_PAIRED_PLAYERS 0
/** After each turn, every other seat has a chance to build. */
#define CATAN_FIVE_SIX_TURN_SPECIAL_BUILDING_PHASE 1
/** Nothing comes between the turns. This is no official form. */
#define CATAN_FIVE_SIX_TURN_PLAIN_TURNS 2

/* ---- The vocabulary "part" ---- */

/** The second of two paired players, who may do all but trade with players. */
#define CATAN_PART_PAIRED 0
/** One chance to build in the Special Building Phase. */
#define CATAN_PART_SPECIAL_BUILDING 1

/* ---- The vocabulary "incident" ---- */

/** Nothing but production. */
#define CATAN_INCIDENT_CATAN_PROSPERS 0
/** A 7. */
#define CATAN_INCIDENT_ROBBER_ATTACKS 1
/** Everybody takes a resource. */
#define CATAN_INCIDENT_PLENTIFUL_YEAR 2
/** Cities produce as settlements do. */
#define CATAN_INCIDENT_EPIDEMIC 3
/** The robber goes to the desert. */
#define CATAN_INCIDENT_ROBBER_FLEES 4
/** Those with the most knights take a resource. */
#define CATAN_INCIDENT_TOURNAMENT 5
/** Those with the most buildings on harbors take a resource. */
#define CATAN_INCIDENT_CALM_SEAS 6
/** The largest army may steal. */
#define CATAN_INCIDENT_CONFLICT 7
/** The longest road may steal. */
#define CATAN_INCIDENT_TRADE_ADVANTAGE 8
/** Everybody passes a card to the left. */
#define CATAN_INCIDENT_GOOD_NEIGHBORS 9
/** The leaders give a card to somebody behind. */
#define CATAN_INCIDENT_NEIGHBORLY_ASSISTANCE 10
/** One road of each player is damaged. */
#define CATAN_INCIDENT_EARTHQUAKE 11

/* ---- The vocabulary "track" ---- */

/** Bought with paper. Level 3 is the Aqueduct. */
#define CATAN_TRACK_SCIENCE 0
/** Bought with cloth. Level 3 trades commodities at 2:1. */
#define CATAN_TRACK_TRADE 1
/** Bought with coin. Level 3 allows mighty knights. */
#define CATAN_TRACK_POLITICS 2

/* ---- The vocabulary "event_face" ---- */

/** Science cards are drawn. */
#define CATAN_EVENT_FACE_SCIENCE 0
/** Trade cards are drawn. */
#define CATAN_EVENT_FACE_TRADE 1
/** Politics cards are drawn. */
#define CATAN_EVENT_FACE_POLITICS 2
/** The barbarians advance. Three of the six faces show it. */
#define CATAN_EVENT_FACE_SHIP 3

/* ---- The vocabulary "harbor_kind" ---- */

/** 2:1 for brick. */
#define CATAN_HARBOR_KIND_BRICK 0
/** 2:1 for lumber. */
#define CATAN_HARBOR_KIND_LUMBER 1
/** 2:1 for wool. */
#define CATAN_HARBOR_KIND_WOOL 2
/** 2:1 for grain. */
#define CATAN_HARBOR_KIND_GRAIN 3
/** 2:1 for ore. */
#define CATAN_HARBOR_KIND_ORE 4
/** 3:1 for anything. */
#define CATAN_HARBOR_KIND_GENERIC 5

/* ---- The vocabulary "wonder" ---- */

/** Two cities. */
#define CATAN_WONDER_THEATER 0
/** A building at the strait. */
#define CATAN_WONDER_GREAT_BRIDGE 1
/** A city on a harbor, and a trade route of 5. */
#define CATAN_WONDER_MONUMENT 2
/** A building by the deserts. */
#define CATAN_WONDER_GREAT_WALL 3
/** A city and 6 points. */
#define CATAN_WONDER_CATHEDRAL 4
/** Two cities, with 5 or 6 players. */
#define CATAN_WONDER_LIBRARY 5
/** A building at its site, with 5 or 6 players. */
#define CATAN_WONDER_LIGHTHOUSE 6

/* ---- The vocabulary "boon" ---- */

/** 2 fish: the robber leaves the board. */
#define CATAN_BOON_REMOVE_ROBBER 0
/** 2 fish: the pirate leaves the board. */
#define CATAN_BOON_REMOVE_PIRATE 1
/** 3 fish: a random card from any one player. */
#define CATAN_BOON_STEAL 2
/** 4 fish: a resource from the bank. */
#define CATAN_BOON_RESOURCE 3
/** 5 fish: a road, or a ship. */
#define CATAN_BOON_ROAD 4
/** 6 fish: a bridge. */
#define CATAN_BOON_BRIDGE 5
/** 7 fish: a development card, or a progress card. */
#define CATAN_BOON_DEVELOPMENT_CARD 6
/** 2 fish, in place of the grain that takes a wagon or a castle knight further. */
#define CATAN_BOON_GRAIN 7

/* ---- The vocabulary "point_source" ---- */

/** 1 for each settlement. */
#define CATAN_POINT_SOURCE_SETTLEMENTS 0
/** 2 for each city. */
#define CATAN_POINT_SOURCE_CITIES 1
/** The award, 2. */
#define CATAN_POINT_SOURCE_LONGEST_ROAD 2
/** The award, 2. */
#define CATAN_POINT_SOURCE_LARGEST_ARMY 3
/** 1 for each. They are hidden until the game ends. */
#define CATAN_POINT_SOURCE_VICTORY_POINT_CARDS 4
/** The award, 2. */
#define CATAN_POINT_SOURCE_HARBORMASTER 5
/** Cities & Knights: 2 for each, besides its city's. */
#define CATAN_POINT_SOURCE_METROPOLISES 6
/** Cities & Knights: 1 for its holder. */
#define CATAN_POINT_SOURCE_MERCHANT 7
/** Cities & Knights: 1 for each Defender of Catan card. */
#define CATAN_POINT_SOURCE_DEFENDER_CARDS 8
/** Cities & Knights: 1 each for Printer and Constitution. */
#define CATAN_POINT_SOURCE_LAID_CARDS 9
/** Seafarers: for settling new areas. */
#define CATAN_POINT_SOURCE_AREA_BONUS 10
/** The Forgotten Tribe: 1 for each point that it has given. */
#define CATAN_POINT_SOURCE_GIFT_POINTS 11
/** Cloth for Catan: 1 for every two cloth. */
#define CATAN_POINT_SOURCE_VILLAGE_CLOTH 12
/** Rivers: 1 for the sole richest player. */
#define CATAN_POINT_SOURCE_WEALTHIEST_SETTLER 13
/** Rivers: a loss for each of the poorest. */
#define CATAN_POINT_SOURCE_POOR_SETTLER 14
/** Caravans: 1 for each building between camels. */
#define CATAN_POINT_SOURCE_CAMELS 15
/** Barbarian Attack: 1 for every two. */
#define CATAN_POINT_SOURCE_PRISONERS 16
/** Traders & Barbarians: 1 for each. */
#define CATAN_POINT_SOURCE_DELIVERIES 17
/** Traders & Barbarians: 1 for the wagon's last level. */
#define CATAN_POINT_SOURCE_WAGON 18
/** Explorers & Pirates: 2 for each. */
#define CATAN_POINT_SOURCE_HARBOR_SETTLEMENTS 19
/** Explorers & Pirates: the space reached on that track, and 1 for the lead. */
#define CATAN_POINT_SOURCE_LAIR_MISSION 20
/** Explorers & Pirates: the same for the fish. */
#define CATAN_POINT_SOURCE_FISH_MISSION 21
/** Explorers & Pirates: the same for the spices. */
#define CATAN_POINT_SOURCE_SPICE_MISSION 22

/* ---- The vocabulary "obstacle" ---- */

/** Alchemist: every roll would be thrown again. */
#define CATAN_OBSTACLE_NO_ROLL 0
/** Engineer: no city lacks a wall, or no wall is left. */
#define CATAN_OBSTACLE_NO_WALL_SITE 1
/** Inventor: no two numbers can be swapped. */
#define CATAN_OBSTACLE_NO_NUMBERS 2
/** Irrigation, Mining, Merchant: the player has built on no hex where it works. */
#define CATAN_OBSTACLE_NO_BUILDING 3
/** Irrigation, Mining: the bank has none of the resource. */
#define CATAN_OBSTACLE_BANK_SHORT 4
/** Road Building: there is no place for a road, or no road left. */
#define CATAN_OBSTACLE_NO_ROAD_SITE 5
/** Smith: no knight can be promoted. */
#define CATAN_OBSTACLE_NO_PROMOTION 6
/** Commercial Harbor: one has been played in this turn. */
#define CATAN_OBSTACLE_HARBOR_OPEN 7
/** Commercial Harbor: the player has no resource. */
#define CATAN_OBSTACLE_NO_RESOURCE 8
/** No opponent has a card. */
#define CATAN_OBSTACLE_EMPTY_HANDS 9
/** Master Merchant, Wedding: no opponent with cards is ahead. */
#define CATAN_OBSTACLE_NOBODY_AHEAD 10
/** Merchant Fleet: every kind trades at 2:1 already. */
#define CATAN_OBSTACLE_BEST_RATES 11
/** Bishop: the barbarians have not attacked yet. */
#define CATAN_OBSTACLE_ROBBER_DORMANT 12
/** Bishop: the robber has nowhere to go. */
#define CATAN_OBSTACLE_NO_ROBBER_SITE 13
/** Deserter: no opponent has a knight. */
#define CATAN_OBSTACLE_NO_OPPOSING_KNIGHT 14
/** Diplomat: no road has an open end. */
#define CATAN_OBSTACLE_NO_OPEN_ROAD 15
/** Intrigue: no opponent's knight stands on the player's roads. */
#define CATAN_OBSTACLE_NO_KNIGHT_IN_REACH 16
/** Saboteur: nobody whom it hits has two cards. */
#define CATAN_OBSTACLE_NOBODY_TO_DISCARD 17
/** Spy: no opponent has a progress card. */
#define CATAN_OBSTACLE_NO_PROGRESS_CARDS 18
/** Warlord: the player has no inactive knight. */
#define CATAN_OBSTACLE_NO_INACTIVE_KNIGHT 19
/** A knight in the Pirate Islands: every ship of the line is a warship. */
#define CATAN_OBSTACLE_NO_SHIP_TO_ARM 20
/** Intrigue with Barbarian Attack: no barbarian is on the island. */
#define CATAN_OBSTACLE_NO_BARBARIAN 21

/* ---- The vocabulary "ship_number" ---- */

/** The piece `first_ship`. */
#define CATAN_SHIP_NUMBER_FIRST 0
/** The piece `second_ship`. */
#define CATAN_SHIP_NUMBER_SECOND 1
/** The piece `third_ship`. */
#define CATAN_SHIP_NUMBER_THIRD 2

/* ---- The vocabulary "freight" ---- */

/** Nothing. */
#define CATAN_FREIGHT_EMPTY 0
/** A settler, which fills both slots. */
#define CATAN_FREIGHT_SETTLER 1
/** A fish haul, which fills both slots. */
#define CATAN_FREIGHT_FISH_HAUL 2
/** One crew. */
#define CATAN_FREIGHT_CREW 3
/** Two crews. */
#define CATAN_FREIGHT_TWO_CREWS 4
/** One sack of spice. */
#define CATAN_FREIGHT_SACK 5
/** Two sacks of spice. */
#define CATAN_FREIGHT_TWO_SACKS 6
/** One of each. */
#define CATAN_FREIGHT_CREW_AND_SACK 7

/* ---- The codes of refusals, as `catan_error.code` has them ---- */

/** the game is over */
#define CATAN_REFUSAL_GAME_OVER "game_over"
/** this game has no {seat} */
#define CATAN_REFUSAL_NO_SUCH_SEAT "no_such_seat"
/** a spectator cannot act */
#define CATAN_REFUSAL_SPECTATOR "spectator"
/** {seat} is not to move; the game waits on {waiting_on} */
#define CATAN_REFUSAL_NOT_YOUR_MOVE "not_your_move"
/** {seat} must {question} first */
#define CATAN_REFUSAL_DECISION_PENDING "decision_pending"
/** {seat} must {question}, and that is not among the choices */
#define CATAN_REFUSAL_NOT_A_CHOICE "not_a_choice"
/** there is no call to {action} now */
#define CATAN_REFUSAL_NOT_NOW "not_now"
/** {seat} has already rolled */
#define CATAN_REFUSAL_ALREADY_ROLLED "already_rolled"
/** nobody may {action} in this part of the turn */
#define CATAN_REFUSAL_NOT_IN_THIS_PART "not_in_this_part"
/** the game waits on chance to {question} */
#define CATAN_REFUSAL_CHANCE_PENDING "chance_pending"
/** only chance may {action} */
#define CATAN_REFUSAL_CHANCE_BY_SEAT "chance_by_seat"
/** a die shows 1 to 6, not {face} */
#define CATAN_REFUSAL_NO_SUCH_FACE "no_such_face"
/** chance must {question}, and that one is not possible */
#define CATAN_REFUSAL_IMPOSSIBLE_OUTCOME "impossible_outcome"
/** there is no {card} card to draw */
#define CATAN_REFUSAL_CANNOT_BE_DRAWN "cannot_be_drawn"
/** {place} is not on the board */
#define CATAN_REFUSAL_OFF_BOARD "off_board"
/** {place} is occupied */
#define CATAN_REFUSAL_OCCUPIED "occupied"
/** nothing may be built on {place} */
#define CATAN_REFUSAL_CLOSED "closed"
/** {corner} is next to the building at {neighbor} */
#define CATAN_REFUSAL_TOO_CLOSE "too_close"
/** no road or building of {seat} leads to {place} */
#define CATAN_REFUSAL_NOT_CONNECTED "not_connected"
/** the way to {edge} passes an opponent's piece at {corner} */
#define CATAN_REFUSAL_ROAD_BLOCKED "road_blocked"
/** {edge} does not touch the new settlement at {corner} */
#define CATAN_REFUSAL_NOT_AT_SETTLEMENT "not_at_settlement"
/** {seat} has no settlement at {corner} */
#define CATAN_REFUSAL_NO_SETTLEMENT_THERE "no_settlement_there"
/** {seat} has no {piece} left */
#define CATAN_REFUSAL_NO_PIECE_LEFT "no_piece_left"
/** {seat} has nowhere to put a road */
#define CATAN_REFUSAL_NO_ROAD_SITE "no_road_site"
/** {purchase} needs {need} {resource}; {seat} has {have} */
#define CATAN_REFUSAL_CANNOT_AFFORD "cannot_afford"
/** that needs {need} {resource}; {seat} has {have} */
#define CATAN_REFUSAL_MISSING_CARDS "missing_cards"
/** that needs {need} {resource}; the bank has {have} */
#define CATAN_REFUSAL_BANK_SHORT "bank_short"
/** the number of cards must be {wanted}, not {given} */
#define CATAN_REFUSAL_WRONG_COUNT "wrong_count"
/** {resource} cannot be used here */
#define CATAN_REFUSAL_WRONG_RESOURCE "wrong_resource"
/** the development deck is empty */
#define CATAN_REFUSAL_DECK_EMPTY "deck_empty"
/** {seat} has no {card} card */
#define CATAN_REFUSAL_CARD_NOT_HELD "card_not_held"
/** {card} cannot be played in the turn it was bought */
#define CATAN_REFUSAL_CARD_TOO_NEW "card_too_new"
/** {seat} has already played a development card this turn */
#define CATAN_REFUSAL_CARD_ALREADY_PLAYED "card_already_played"
/** the bank has no resource left */
#define CATAN_REFUSAL_BANK_EMPTY "bank_empty"
/** the robber must leave {hex} */
#define CATAN_REFUSAL_ROBBER_MUST_MOVE "robber_must_move"
/** {victim} cannot be robbed, only {victims} */
#define CATAN_REFUSAL_NOT_A_VICTIM "not_a_victim"
/** each side of a trade needs at least one card */
#define CATAN_REFUSAL_EMPTY_SIDE "empty_side"
/** {resource} is on both sides of the trade */
#define CATAN_REFUSAL_SAME_ON_BOTH_SIDES "same_on_both_sides"
/** the bank does not take {count} {resource} from {seat}, whose rate is {rate}:1 */
#define CATAN_REFUSAL_WRONG_RATE "wrong_rate"
/** those cards buy {buys} from the bank, not {asked} */
#define CATAN_REFUSAL_UNEVEN_TRADE "uneven_trade"
/** in this game there is no trading after building */
#define CATAN_REFUSAL_TRADING_ENDED "trading_ended"
/** players may not trade in this game */
#define CATAN_REFUSAL_NO_DOMESTIC_TRADE "no_domestic_trade"
/** an offer needs at least one partner */
#define CATAN_REFUSAL_NO_PARTNERS "no_partners"
/** {seat} may not make an offer to {partner} */
#define CATAN_REFUSAL_NOT_A_PARTNER "not_a_partner"
/** {partner} has not accepted the offer or countered it */
#define CATAN_REFUSAL_NOT_ACCEPTED "not_accepted"
/** the robber is already on a desert or off the board */
#define CATAN_REFUSAL_ROBBER_IS_AWAY "robber_is_away"
/** a player may {action} only once in a turn */
#define CATAN_REFUSAL_ONCE_PER_TURN "once_per_turn"
/** the friendly robber spares {seat}, who has built on {hex} */
#define CATAN_REFUSAL_PROTECTED_SEAT "protected_seat"
/** {hex} is {terrain}, not {wanted} */
#define CATAN_REFUSAL_WRONG_TERRAIN "wrong_terrain"
/** {seat} has no building on {hex} */
#define CATAN_REFUSAL_NO_BUILDING_THERE "no_building_there"
/** the stock has no {terrain} tile left */
#define CATAN_REFUSAL_NO_TILE_LEFT "no_tile_left"
/** {seat} must first repair the road on {edge} */
#define CATAN_REFUSAL_MUST_REPAIR "must_repair"
/** {seat} has no damaged road on {edge} */
#define CATAN_REFUSAL_NOT_DAMAGED "not_damaged"
/** that needs {need} trade tokens; {seat} has {have} */
#define CATAN_REFUSAL_TOO_FEW_TOKENS "too_few_tokens"
/** {seat} has already spent trade tokens this turn */
#define CATAN_REFUSAL_TOKENS_ALREADY_SPENT "tokens_already_spent"
/** {seat} has no face-up knight */
#define CATAN_REFUSAL_NO_KNIGHT_PLAYED "no_knight_played"
/** a forced trade needs a card to take, and then two to give */
#define CATAN_REFUSAL_TOO_FEW_TO_TRADE "too_few_to_trade"
/** {seat} has no {piece} on {place} */
#define CATAN_REFUSAL_NO_SUCH_PIECE "no_such_piece"
/** the {piece} on {place} has nowhere to go */
#define CATAN_REFUSAL_NOWHERE_TO_GO "nowhere_to_go"
/** {seat} cannot buy {purchase}, having the highest already */
#define CATAN_REFUSAL_TOP_LEVEL "top_level"
/** no starting settlement may go on {corner} */
#define CATAN_REFUSAL_NOT_A_START "not_a_start"
/** the knight on {corner} is not active, or was activated this turn */
#define CATAN_REFUSAL_KNIGHT_NOT_READY "knight_not_ready"
/** the knight on {corner} is already active */
#define CATAN_REFUSAL_KNIGHT_IS_ACTIVE "knight_is_active"
/** the knight on {corner} has been promoted this turn */
#define CATAN_REFUSAL_ALREADY_PROMOTED "already_promoted"
/** {seat} has no knight of strength {strength} left */
#define CATAN_REFUSAL_NO_KNIGHT_LEFT "no_knight_left"
/** a mighty knight needs level 3 in politics, which {seat} lacks */
#define CATAN_REFUSAL_NEEDS_FORTRESS "needs_fortress"
/** there is no {piece} next to {corner} */
#define CATAN_REFUSAL_NOTHING_TO_CHASE "nothing_to_chase"
/** nothing is chased before the barbarians' first attack */
#define CATAN_REFUSAL_ROBBER_DORMANT "robber_dormant"
/** {seat} has no city to improve */
#define CATAN_REFUSAL_NEEDS_CITY "needs_city"
/** {seat} has no city to spare for a high level in {track} */
#define CATAN_REFUSAL_NEEDS_ANOTHER_CITY "needs_another_city"
/** {seat} must first restore the city on {corner} */
#define CATAN_REFUSAL_MUST_RESTORE "must_restore"
/** {card} would have no effect now */
#define CATAN_REFUSAL_NO_EFFECT "no_effect"
/** {card} is played only after the roll */
#define CATAN_REFUSAL_WRONG_MOMENT "wrong_moment"
/** {card} is not played with play_progress_card */
#define CATAN_REFUSAL_WRONG_ACTION "wrong_action"
/** no Commercial Harbor has an offer left for {partner} */
#define CATAN_REFUSAL_NO_OFFER_LEFT "no_offer_left"
/** {place} touches no land */
#define CATAN_REFUSAL_NEEDS_LAND "needs_land"
/** {edge} touches no sea */
#define CATAN_REFUSAL_NEEDS_WATER "needs_water"
/** {edge} is next to the pirate */
#define CATAN_REFUSAL_PIRATE_BLOCKS "pirate_blocks"
/** no ship or building of {seat} leads to {edge} */
#define CATAN_REFUSAL_SHIP_NOT_CONNECTED "ship_not_connected"
/** the ship on {edge} was built this turn */
#define CATAN_REFUSAL_SHIP_TOO_NEW "ship_too_new"
/** the ship on {edge} is not at the open end of a route */
#define CATAN_REFUSAL_SHIP_NOT_OPEN "ship_not_open"
/** {edge} is not the next step of the line of {seat} to its fortress */
#define CATAN_REFUSAL_OFF_THE_LINE "off_the_line"
/** the line of {seat} does not reach a standing fortress */
#define CATAN_REFUSAL_FORTRESS_OUT_OF_REACH "fortress_out_of_reach"
/** {seat} has already claimed a wonder */
#define CATAN_REFUSAL_HAS_WONDER "has_wonder"
/** {seat} has claimed no wonder */
#define CATAN_REFUSAL_NO_WONDER "no_wonder"
/** the {wonder} is taken, or not in this game */
#define CATAN_REFUSAL_WONDER_TAKEN "wonder_taken"
/** {seat} does not meet the condition of the {wonder} */
#define CATAN_REFUSAL_WONDER_NOT_EARNED "wonder_not_earned"
/** that needs {need} gold; {seat} has {have} */
#define CATAN_REFUSAL_TOO_LITTLE_GOLD "too_little_gold"
/** a player may {action} only twice in a turn */
#define CATAN_REFUSAL_TWICE_PER_TURN "twice_per_turn"
/** no river crosses {edge} */
#define CATAN_REFUSAL_NOT_A_BRIDGE_SITE "not_a_bridge_site"
/** fish cannot be spent to {boon} now */
#define CATAN_REFUSAL_USELESS_BOON "useless_boon"
/** that needs {price} fish, with no token to spare; {seat} has {have} */
#define CATAN_REFUSAL_WRONG_FISH "wrong_fish"
/** no barbarian can be moved */
#define CATAN_REFUSAL_NO_BARBARIAN_TO_MOVE "no_barbarian_to_move"
/** {seat} does not hold the old boot */
#define CATAN_REFUSAL_NO_BOOT "no_boot"
/** {receiver} is not an opponent with at least as many points */
#define CATAN_REFUSAL_NOT_FOR_THE_BOOT "not_for_the_boot"
/** {seat} may make no more offers in this turn; the cap is {most} */
#define CATAN_REFUSAL_TOO_MANY_OFFERS "too_many_offers"
/** the ticket is not for what {seat} is being asked now */
#define CATAN_REFUSAL_STALE_TICKET "stale_ticket"
/** {seat} has resigned */
#define CATAN_REFUSAL_HAS_RESIGNED "has_resigned"
/** {seat} has nowhere to {action} */
#define CATAN_REFUSAL_NO_TARGET "no_target"
/** {seat} has nothing to give */
#define CATAN_REFUSAL_NOTHING_TO_GIVE "nothing_to_give"
/** a new knight goes on an edge of the castle, not on {edge} */
#define CATAN_REFUSAL_NOT_AT_CASTLE "not_at_castle"
/** the knight on {edge} is already active */
#define CATAN_REFUSAL_ALREADY_ACTIVE "already_active"
/** the knight on {edge} has been promoted this turn */
#define CATAN_REFUSAL_ONCE_PER_KNIGHT "once_per_knight"
/** barbarians surround {seat}'s {track} metropolis */
#define CATAN_REFUSAL_METROPOLIS_SURROUNDED "metropolis_surrounded"
/** {seat} may not build on {hex} yet */
#define CATAN_REFUSAL_HEX_CLOSED "hex_closed"
/** {corner} touches no water */
#define CATAN_REFUSAL_NOT_ON_COAST "not_on_coast"
/** {seat} has no harbor settlement at {place} */
#define CATAN_REFUSAL_NO_HARBOR_SETTLEMENT "no_harbor_settlement"
/** two ships lie on {edge} already */
#define CATAN_REFUSAL_ROUTE_FULL "route_full"
/** {edge} touches a hex that is not yet discovered */
#define CATAN_REFUSAL_NEXT_TO_FOG "next_to_fog"
/** the {next} is in the supply, and is built next */
#define CATAN_REFUSAL_NOT_THE_NEXT_SHIP "not_the_next_ship"
/** the {ship} of {seat} is not on the board */
#define CATAN_REFUSAL_SHIP_NOT_BUILT "ship_not_built"
/** the {ship} has no movement points left */
#define CATAN_REFUSAL_NO_POINTS_LEFT "no_points_left"
/** {seat} has no piece left for {purchase} */
#define CATAN_REFUSAL_SUPPLY_EMPTY "supply_empty"
/** there is no room for {freight} at {place} */
#define CATAN_REFUSAL_NO_ROOM_FOR "no_room_for"
/** that is no piece of the freight at {place} */
#define CATAN_REFUSAL_NO_SUCH_FREIGHT "no_such_freight"
/** {seat} has no Fast Gold left to use in this turn */
#define CATAN_REFUSAL_NO_FAST_GOLD "no_fast_gold"

/* ---- The codes of conflicts, as `catan_error_conflict` has them ---- */

/** a game has {least} to {most} players, not {players} */
#define CATAN_CONFLICT_PLAYERS "players"
/** {module} is for {least} to {most} players, not {players} */
#define CATAN_CONFLICT_MODULE_PLAYERS "module_players"
/** {module} cannot be played with {other}: the pair is not supported */
#define CATAN_CONFLICT_MODULE_PAIR "module_pair"
/** there are no rules for {module} with {other} for 5 or 6 players */
#define CATAN_CONFLICT_PAIR_PLAYERS "pair_players"
/** {module} cannot be played with {other} on the board {board} */
#define CATAN_CONFLICT_PAIR_BOARD "pair_board"
/** {module} with {other} has rules only for the board {board} */
#define CATAN_CONFLICT_PAIR_NEEDS_BOARD "pair_needs_board"
/** there are no rules for {module} with both {other} and {third} */
#define CATAN_CONFLICT_THREE_MODULES "three_modules"
/** the board {board} needs the module {module} */
#define CATAN_CONFLICT_BOARD_NEEDS_MODULE "board_needs_module"
/** {module} needs one of its scenarios as the board, such as {example}, not {board} */
#define CATAN_CONFLICT_MODULE_NEEDS_BOARD "module_needs_board"
/** {module} cannot be played on the board {board} */
#define CATAN_CONFLICT_MODULE_BOARD "module_board"
/** {module} cannot be played on a map */
#define CATAN_CONFLICT_MODULE_MAP "module_map"
/** the board {board} is for up to {most} players, not {players} */
#define CATAN_CONFLICT_BOARD_PLAYERS "board_players"
/** the beginners' pieces need 3 players or more; give 2 players a position or another board */
#define CATAN_CONFLICT_BEGINNER_PLAYERS "beginner_players"
/** this option needs the module {module} */
#define CATAN_CONFLICT_OPTION_NEEDS_MODULE "option_needs_module"
/** this option needs {least} players or more */
#define CATAN_CONFLICT_OPTION_NEEDS_PLAYERS "option_needs_players"
/** expected {least} to {most}, found {found} */
#define CATAN_CONFLICT_OPTION_RANGE "option_range"
/** only the island for up to 4 players has a frame to shuffle */
#define CATAN_CONFLICT_NO_FRAME "no_frame"
/** only a printed scenario for up to 4 players has a variable set-up */
#define CATAN_CONFLICT_NO_VARIABLE_SETUP "no_variable_setup"
/** the island of the board {board} is never shuffled */
#define CATAN_CONFLICT_FIXED_ISLAND "fixed_island"
/** a lair token cannot show a 7 */
#define CATAN_CONFLICT_SEVEN_ON_LAIR "seven_on_lair"
/** colors are only for the starting pieces of the beginner board */
#define CATAN_CONFLICT_COLORS_UNUSED "colors_unused"
/** {players} players need {players} colors, not {found} */
#define CATAN_CONFLICT_COLOR_COUNT "color_count"
/** two seats have the color {color} */
#define CATAN_CONFLICT_COLOR_TWICE "color_twice"
/** {color} is not used with {players} players */
#define CATAN_CONFLICT_COLOR_ABSENT "color_absent"

/* ---- Types and calls ---- */

/** The version of the ABI that this header describes. Additions leave it as it is. */
#define CATAN_ABI_VERSION 1

/** No seat, set of seats or word. As a viewer, a spectator. */
#define CATAN_NONE 255

/** No number. */
#define CATAN_NO_VALUE (-2147483647 - 1)

/** The most players in a game. */
#define CATAN_MAX_PLAYERS 6

/** No place. */
#define CATAN_PLACE_NONE 0

/** A hex. */
#define CATAN_PLACE_HEX 1

/** A corner of a hex. */
#define CATAN_PLACE_CORNER 2

/** An edge of a hex. */
#define CATAN_PLACE_EDGE 3

/** As a viewer of events: the referee, from whom nothing is hidden. */
#define CATAN_REFEREE 256

/**
 * A built-in player for one seat of one game. The same seed, events and views give the same
 * choices.
 */
typedef struct catan_agent catan_agent;

/** What "search" makes of a whole game. */
typedef struct catan_analysis catan_analysis;

/** All that a game starts from. Whether its parts agree is checked by `catan_game_new`. */
typedef struct catan_config catan_config;

/**
 * The layout of the arrays for one set of rules. It never depends on the seed. Seats are counted
 * clockwise from the viewer, who is 0.
 */
typedef struct catan_encoding catan_encoding;

/** One game, with all that is hidden in it. Give players a `catan_view` instead. */
typedef struct catan_game catan_game;

/** A whole game for keeping. It shows every hand and the generator. */
typedef struct catan_record catan_record;

/**
 * What lies open on the table, in a game or a view. A seat that is not playing is answered as one
 * that has nothing.
 */
typedef struct catan_table catan_table;

/**
 * What one seat, or a spectator, can know of the hidden cards from a view and the events since:
 * resources, commodities, development cards, progress cards and fish tokens.
 */
typedef struct catan_tracker catan_tracker;

/**
 * What one viewer may know of a game at one moment, and nothing more. It does not follow the game,
 * and may outlive it.
 */
typedef struct catan_view catan_view;

/**
 * How to put things into words: the players' names, and templates in another language. What a
 * translation lacks is said in English.
 *
 * Where a call's `table` may be null, a table makes it name places as players do, by terrains and
 * numbers, and speak of ships only if the game has them. Without one it gives coordinates.
 */
typedef struct catan_wording catan_wording;

/** CATAN_OK, or one of CATAN_ERROR_*. */
typedef int32_t catan_status;

/** The points that a seat has from one source. */
typedef struct catan_points {
  /** A CATAN_POINT_SOURCE_*. */
  uint32_t source;
  /** How many. It is never 0, and is negative for a loss. */
  int32_t value;
  /** Zero. A later version may give these bytes a meaning. */
  uint8_t reserved[8];
} catan_points;

/**
 * Why a call failed. It belongs to the caller, and is written only on failure. Text that does not
 * fit is cut short.
 */
typedef struct catan_error {
  /** What the call returned. */
  catan_status status;
  /**
   * A stable name for the cause, such as "cannot_afford" or "invalid_config". That of a refusal
   * is a CATAN_REFUSAL_*.
   */
  char code[60];
  /** Where in the data the fault lies, such as "hexes[0].terrain". It may be empty. */
  char path[192];
  /**
   * A sentence for people. The bytes after its NUL are the library's, so copy the whole struct to
   * keep an error for `catan_error_to_json` or `catan_wording_tell_error`.
   */
  char message[1792];
} catan_error;

/**
 * A hex, a corner or an edge. The library names a corner by N or S and an edge by NE, NW or W,
 * and accepts their other names.
 */
typedef struct catan_place {
  /** One of CATAN_PLACE_*. */
  uint8_t kind;
  /** The hex's place in its row, growing to the east. */
  int8_t q;
  /** The hex's row, growing to the south-east. */
  int8_t r;
  /** For a corner a CATAN_POINT_*, for an edge a CATAN_SIDE_*, and otherwise 0. */
  uint8_t part;
} catan_place;

/** A number of each resource. */
typedef struct catan_cards {
  /** Indexed by CATAN_RESOURCE_*. The rest are 0. */
  uint8_t count[16];
} catan_cards;

/** What one building gets from one hex. */
typedef struct catan_payout {
  /** The hex that produces. */
  struct catan_place hex;
  /** Where the building stands. */
  struct catan_place corner;
  /** The cards that it gets. */
  struct catan_cards cards;
  /** Whose it is. */
  uint8_t seat;
  /** How many resources of its owner's choice it gets, from a gold field. */
  uint8_t picks;
  /** Zero. A later version may give these bytes a meaning. */
  uint8_t reserved[6];
} catan_payout;

/**
 * An action, an event, a question or an outcome. The comment on each kind's constant says which
 * members it uses. The others must be zero, and there is no padding, so `memcmp` is equality.
 */
typedef struct catan_message {
  /** A CATAN_ACTION_*, CATAN_EVENT_*, CATAN_QUESTION_* or CATAN_OUTCOME_*. None of them is 0. */
  uint32_t kind;
  /** The first seat that the kind names. */
  uint8_t seat;
  /** The second. */
  uint8_t other;
  /** A set of seats: bit `n` is seat `n`. */
  uint8_t seats;
  /** Words: a resource, a card, a piece and so on. */
  uint8_t item[3];
  /** Two dice, the red one first. */
  uint8_t dice[2];
  /** The first place that the kind names. */
  struct catan_place at;
  /** The second. */
  struct catan_place to;
  /** Numbers and flags. */
  int32_t value[4];
  /** Cards. In a trade, what is given and then what is got. */
  struct catan_cards cards[2];
} catan_message;

/** One step of a game. Its kind is a CATAN_ACTION_*. */
typedef struct catan_message catan_action;

/** Each seat's chance to win. They sum to 1, or are all 0 if the game ended without a winner. */
typedef struct catan_chances {
  /** By seat. It is 0 for a seat that is not playing. */
  float seat[8];
} catan_chances;

/** An action, with the viewer's chance to win after it. */
typedef struct catan_rated_action {
  /** The action. */
  catan_action action;
  /** From 0 to 1. */
  float chance;
} catan_rated_action;

/** One thing that happened. Its kind is a CATAN_EVENT_*. */
typedef struct catan_message catan_event;

/** A step at which the chances to win changed much, by luck or by a move. */
typedef struct catan_turning_point {
  /** As in `catan_judgment`. */
  uint32_t step;
  /** Whose chance changed most. */
  uint8_t seat;
  /** Zero. A later version may give these bytes a meaning. */
  uint8_t reserved[7];
  /** That seat's chance before the step. */
  float before;
  /** Its chance after the step. */
  float after;
} catan_turning_point;

/** One move of a seat, judged by what that seat could know. */
typedef struct catan_judgment {
  /** How many steps of the record came before it. An outcome with `is_seeded` is no step. */
  uint32_t step;
  /** Who made it. */
  uint8_t seat;
  /** Zero. A later version may give these bytes a meaning. */
  uint8_t reserved[7];
  /** The chances before the move, as the mover could estimate them. */
  struct catan_chances chances;
  /** The move. */
  catan_action played;
  /** The move with the best chance. It is `played` unless another is better. */
  catan_action best;
  /** By how much the mover's chance after `best` exceeds that after `played`. */
  float loss;
} catan_judgment;

/** One hex of the board. */
typedef struct catan_tile {
  /** Where it is. */
  struct catan_place hex;
  /** A CATAN_TERRAIN_*. */
  uint8_t terrain;
  /** Its number token, or 0. */
  uint8_t number;
  /**
   * Every roll on which it produces: bit `n` is roll `n`. It is ignored on input; give a hex of
   * several numbers in JSON.
   */
  uint16_t numbers;
} catan_tile;

/** A harbor. */
typedef struct catan_harbor {
  /** The edge whose two corners it serves. */
  struct catan_place edge;
  /** The CATAN_RESOURCE_* that it takes at 2:1, or CATAN_NONE for a 3:1 harbor. */
  uint8_t resource;
} catan_harbor;

/** A piece on the board. */
typedef struct catan_piece {
  /** A CATAN_PIECE_*. */
  uint8_t kind;
  /** Whose it is, or CATAN_NONE. A neutral color has a seat after those of the players. */
  uint8_t owner;
  /** Where it is. */
  struct catan_place place;
  /** A number whose meaning the kind of piece gives. It is 0 for all base pieces. */
  uint8_t level;
  /** Zero. A later version may give these bytes a meaning. */
  uint8_t reserved[5];
} catan_piece;

/** One house option, as a lobby needs to know it. */
typedef struct catan_setting {
  /** Its name, for `catan_config_set_option`. */
  char name[64];
  /** What it does. */
  char doc[512];
  /** "bool" for 0 or 1, "int", or else the vocabulary of its value. */
  char holds[32];
  /** The value that it has when it is not set. */
  int32_t preset;
  /** Its least value. */
  int32_t min;
  /** Its greatest value. */
  int32_t max;
  /** The CATAN_MODULE_* that it belongs to, or CATAN_NONE. */
  uint32_t module_id;
} catan_setting;

/** The sizes of an encoding, and what to store with a model. */
typedef struct catan_encoding_info {
  /** A hash of the whole layout. */
  uint64_t fingerprint;
  /** Counts up when the arrays come to mean something else. */
  uint32_t version;
  /** How many indices there are, which is the length of a mask. */
  uint32_t action_count;
  /** The length of an observation. */
  uint32_t observation_size;
  /** Zero. A later version may give these bytes a meaning. */
  uint32_t reserved[3];
} catan_encoding_info;

/** A position for drawing. An edge is 1 long, and the center of the hex (0, 0) is the origin. */
typedef struct catan_pixel {
  /** Grows to the right. */
  double x;
  /** Grows downward. */
  double y;
} catan_pixel;

/** One action of a game's past, or one thing that seeded chance then decided. */
typedef struct catan_move {
  /** What was played. */
  catan_action action;
  /** Who acted, or CATAN_NONE for chance. */
  uint8_t seat;
  /** Whether the generator decided it, as a part of the step before. */
  bool is_seeded;
  /** Zero. A later version may give these bytes a meaning. */
  uint8_t reserved[2];
} catan_move;

/** What a seat, or chance, is asked to do. Its kind is a CATAN_QUESTION_*. */
typedef struct catan_message catan_question;

/** How a game ended. Its kind is a CATAN_OUTCOME_*. */
typedef struct catan_message catan_outcome;

/**
 * One button of a client: a kind of move with its price, and either legal actions or the one
 * reason why there are none. The player composes an offer or a counter-offer, so its option can
 * have neither. So can that of throwing freight away, which is then idle. A call that takes an
 * option knows it by `kind`, `track`, `card`, `boon` and `wonder`, and reads nothing else. One
 * that the view lacks is CATAN_ERROR_OUT_OF_RANGE.
 */
typedef struct catan_move_option {
  /** The CATAN_ACTION_* of its actions. */
  uint32_t kind;
  /** How many actions `catan_view_option_actions` lists. */
  uint32_t action_count;
  /** Its CATAN_TRACK_*, where each has an option of its own, or CATAN_NONE. */
  uint8_t track;
  /** Its progress card, a CATAN_CARD_*, or CATAN_NONE. */
  uint8_t card;
  /** The CATAN_BOON_* that the fish buy, or CATAN_NONE. */
  uint8_t boon;
  /** The CATAN_WONDER_* that is claimed, or CATAN_NONE. */
  uint8_t wonder;
  /** The cards and the gold that it costs now. It is nothing for a free piece, and for a trade. */
  struct catan_cards price;
  /** The fish or the trade tokens that it costs. */
  uint8_t tokens;
  /**
   * Whether a client may leave it out: it answers a question that is not asked, or needs a card
   * or a piece that the seat does not have.
   */
  bool is_idle;
  /** The CATAN_REFUSAL_* of `catan_view_check_option`. It is empty if the option can be played. */
  char refusal_code[60];
  /** Zero. A later version may give these bytes a meaning. */
  uint8_t reserved[38];
} catan_move_option;

/** One thing that manual chance may do. */
typedef struct catan_chance_outcome {
  /** How likely it is. */
  double probability;
  /** What to apply. */
  catan_action action;
  /** Zero. A later version may give these bytes a meaning. */
  uint32_t reserved;
} catan_chance_outcome;

/** Where a game stands. */
typedef struct catan_progress {
  /** How many actions have been applied. To spot a stale request, use `catan_table_ticket`. */
  uint32_t step;
  /** How many players there are. Their seats count from 0. */
  uint8_t players;
  /** Whose turn it is. Other seats may have to move in it. */
  uint8_t turn;
  /** The seat for which `catan_game_apply` acts. CATAN_NONE means manual chance, or the end. */
  uint8_t to_move;
  /** A bit for each seat that owes an answer. */
  uint8_t waiting_on;
  /** This turn's roll, the red die first, or zeros. */
  uint8_t dice[2];
  /** A CATAN_CHANCE_*. */
  uint8_t chance;
  /** Who won, or CATAN_NONE. */
  uint8_t winner;
  /** Whether the game has ended. */
  bool is_over;
  /** Whether the last action showed anybody something new, so that undoing it is not fair. */
  bool last_step_revealed;
  /** A bit for each seat that has played CATAN_ACTION_RESIGN. */
  uint8_t resigned;
  /** A bit for each seat that has turned the open offer down. */
  uint8_t rejected_by;
  /** Zero. A later version may give these bytes a meaning. */
  uint8_t reserved[16];
} catan_progress;

/** What a game wants next, and from whom. */
typedef struct catan_decision {
  /** What is asked. Its kind is 0 if nothing is. */
  catan_question question;
  /** Who must answer, or CATAN_NONE. */
  uint8_t seat;
  /** How many are still owed: cards to discard, say, or free roads. Otherwise 1. */
  uint8_t count;
  /** Zero. A later version may give these bytes a meaning. */
  uint8_t reserved[2];
} catan_decision;

/** The trade that one seat stands ready to make. */
typedef struct catan_offer {
  /** Who would trade. */
  uint8_t seat;
  /** What that seat would give. */
  struct catan_cards give;
  /** What it would get. */
  struct catan_cards get;
  /** Zero. A later version may give these bytes a meaning. */
  uint8_t reserved[7];
} catan_offer;

/** The least and the most of a card that a seat can hold. */
typedef struct catan_bounds {
  /** The seat has at least so many. */
  uint8_t least;
  /** It has at most so many. */
  uint8_t most;
} catan_bounds;

/** An opponent's hand that the viewer may look at. */
typedef struct catan_shown_hand {
  /** Whose it is, or CATAN_NONE if no hand is shown. */
  uint8_t seat;
  /** Its cards. */
  struct catan_cards cards;
  /** Zero. A later version may give these bytes a meaning. */
  uint8_t reserved[7];
} catan_shown_hand;

/** The call succeeded. */
#define CATAN_OK 0

/** A pointer was null. */
#define CATAN_ERROR_NULL 1

/** A number or a member of a struct means nothing: an unknown kind, say. */
#define CATAN_ERROR_OUT_OF_RANGE 2

/** The buffer is too short. The length that it needs has been reported. */
#define CATAN_ERROR_SHORT_BUFFER 3

/** Text was not UTF-8. */
#define CATAN_ERROR_BAD_UTF8 4

/** The engine cannot use this config, map, save, record or other data. */
#define CATAN_ERROR_INVALID_DATA 5

/** The rules refuse the action. */
#define CATAN_ERROR_ILLEGAL_ACTION 6

/** The game keeps no history, or has no step to undo. */
#define CATAN_ERROR_NO_HISTORY 7

/** The engine has a bug. The handle is now poisoned. */
#define CATAN_ERROR_PANIC 8

/** An earlier call on this handle panicked. It can only be freed. */
#define CATAN_ERROR_POISONED 9

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The library's ABI version. A program that loads it at run time should compare this with
 * CATAN_ABI_VERSION.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
uint32_t catan_abi_version(void);

/**
 * The library's release, such as "0.2.0". The text is static.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
const char *catan_version(void);

/**
 * Lists a seat's points by what they are for, with its hidden victory point cards. They add up to
 * `catan_game_victory_points`. A seat that is not playing has none.
 *
 * Ownership: borrows `game`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_points(const struct catan_game *game,
                               uint32_t seat,
                               struct catan_points *buffer,
                               size_t capacity,
                               size_t *count,
                               struct catan_error *error);

/**
 * As `catan_game_points`, as far as the viewer knows them.
 *
 * Ownership: borrows `view`.
 * Threads: others may read `view` meanwhile.
 */
catan_status catan_view_points(const struct catan_view *view,
                               uint32_t seat,
                               struct catan_points *buffer,
                               size_t capacity,
                               size_t *count,
                               struct catan_error *error);

/**
 * Lists what each building would get from its hexes on a roll, as things stand, if the bank can
 * pay it all. Fish, the villages' cloth and the Aqueduct are no part of it. A 7 pays nothing, nor
 * does a number that no dice show.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_payouts(const struct catan_table *table,
                                 uint32_t roll,
                                 struct catan_payout *buffer,
                                 size_t capacity,
                                 size_t *count,
                                 struct catan_error *error);

/**
 * Lists the CATAN_PURCHASE_* that this game has for sale. `catan_table_cost_for` gives the prices.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_purchases(const struct catan_table *table,
                                   uint32_t *buffer,
                                   size_t capacity,
                                   size_t *count,
                                   struct catan_error *error);

/**
 * Makes an agent by its name: "random", "heuristic", "search" or "passive". "search:500" gives it
 * a budget. "passive" moves for a player whose time has run out: it answers what is owed, takes
 * what is free, and spends nothing.
 *
 * Ownership: the caller frees `*out` with `catan_agent_free`.
 * Threads: any, at any time.
 */
catan_status catan_agent_new(const char *name,
                             uint64_t seed,
                             struct catan_agent **out,
                             struct catan_error *error);

/**
 * As catan_agent_new, with about how many steps of sampled games "search" plays for one decision.
 *
 * Ownership: the caller frees `*out` with `catan_agent_free`.
 * Threads: any, at any time.
 */
catan_status catan_agent_new_with_budget(const char *name,
                                         uint64_t seed,
                                         uint32_t budget,
                                         struct catan_agent **out,
                                         struct catan_error *error);

/**
 * Frees an agent. Null is allowed.
 *
 * Ownership: takes `agent`.
 * Threads: no other may use `agent` meanwhile.
 */
void catan_agent_free(struct catan_agent *agent);

/**
 * Picks the viewer's move. It fails with CATAN_ERROR_INVALID_DATA if the viewer has none.
 *
 * Ownership: borrows `agent`; borrows `view`.
 * Threads: no other may use `agent` meanwhile; others may read `view` meanwhile.
 */
catan_status catan_agent_choose(struct catan_agent *agent,
                                const struct catan_view *view,
                                catan_action *out,
                                struct catan_error *error);

/**
 * As `catan_agent_choose`, but the move is one of the `count` actions in `among`. Those that are not
 * the viewer's legal actions are passed over. It fails with CATAN_ERROR_INVALID_DATA if none is.
 *
 * Ownership: borrows `agent`; borrows `view`.
 * Threads: no other may use `agent` meanwhile; others may read `view` meanwhile.
 */
catan_status catan_agent_choose_among(struct catan_agent *agent,
                                      const struct catan_view *view,
                                      const catan_action *among,
                                      size_t count,
                                      catan_action *out,
                                      struct catan_error *error);

/**
 * Writes each seat's chance to win to `chances`, and lists the viewer's legal actions with its
 * chance after each, the best first. It judges only by what the viewer may know, and changes none
 * of the agent's later choices. "heuristic" and "random" give the estimates of a "search" that has
 * seen nothing but this view.
 *
 * Ownership: borrows `agent`; borrows `view`.
 * Threads: no other may use `agent` meanwhile; others may read `view` meanwhile.
 */
catan_status catan_agent_evaluate(struct catan_agent *agent,
                                  const struct catan_view *view,
                                  struct catan_chances *chances,
                                  struct catan_rated_action *buffer,
                                  size_t capacity,
                                  size_t *count,
                                  struct catan_error *error);

/**
 * Tells an agent of an event, as its seat sees it.
 *
 * Ownership: borrows `agent`.
 * Threads: no other may use `agent` meanwhile.
 */
catan_status catan_agent_observe(struct catan_agent *agent,
                                 const catan_event *event,
                                 struct catan_error *error);

/**
 * Judges each move by what its seat could know, and finds where the game turned. That takes some
 * seconds. It fails if the record does not replay.
 * `options` is JSON: `{}`, or for example `{"budget": 500, "seed": 1, "seat": 0}`. The budget and
 * the seed are those of "search". With a seat, only its moves are judged, and nothing is told that
 * was hidden from it.
 *
 * Ownership: borrows `record`; the caller frees `*out` with `catan_analysis_free`.
 * Threads: others may read `record` meanwhile.
 */
catan_status catan_record_analyze(const struct catan_record *record,
                                  const char *options,
                                  struct catan_analysis **out,
                                  struct catan_error *error);

/**
 * Frees an analysis. Null is allowed.
 *
 * Ownership: takes `analysis`.
 * Threads: no other may use `analysis` meanwhile.
 */
void catan_analysis_free(struct catan_analysis *analysis);

/**
 * Lists the chances at the start and after each step. They are estimated with every card known,
 * or else from what the one seat of the options knew.
 *
 * Ownership: borrows `analysis`.
 * Threads: others may read `analysis` meanwhile.
 */
catan_status catan_analysis_chances(const struct catan_analysis *analysis,
                                    struct catan_chances *buffer,
                                    size_t capacity,
                                    size_t *count,
                                    struct catan_error *error);

/**
 * Lists up to five steps at which those chances changed most, in the order of play.
 *
 * Ownership: borrows `analysis`.
 * Threads: others may read `analysis` meanwhile.
 */
catan_status catan_analysis_turning_points(const struct catan_analysis *analysis,
                                           struct catan_turning_point *buffer,
                                           size_t capacity,
                                           size_t *count,
                                           struct catan_error *error);

/**
 * Lists each move of a seat, forced ones too, in the order of play.
 *
 * Ownership: borrows `analysis`.
 * Threads: others may read `analysis` meanwhile.
 */
catan_status catan_analysis_decisions(const struct catan_analysis *analysis,
                                      struct catan_judgment *buffer,
                                      size_t capacity,
                                      size_t *count,
                                      struct catan_error *error);

/**
 * Lists up to five of the decisions that lost most, the worst first.
 *
 * Ownership: borrows `analysis`.
 * Threads: others may read `analysis` meanwhile.
 */
catan_status catan_analysis_costliest_moves(const struct catan_analysis *analysis,
                                            struct catan_judgment *buffer,
                                            size_t capacity,
                                            size_t *count,
                                            struct catan_error *error);

/**
 * Writes the turning points and the costliest moves in plain words.
 *
 * Ownership: borrows `analysis`.
 * Threads: others may read `analysis` meanwhile.
 */
catan_status catan_analysis_to_text(const struct catan_analysis *analysis,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length,
                                    struct catan_error *error);

/**
 * Writes the four lists as one JSON object. There a turning point has its events too.
 *
 * Ownership: borrows `analysis`.
 * Threads: others may read `analysis` meanwhile.
 */
catan_status catan_analysis_to_json(const struct catan_analysis *analysis,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length,
                                    struct catan_error *error);

/**
 * Lists the hexes as they are now, sorted by coordinate.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_tiles(const struct catan_table *table,
                               struct catan_tile *buffer,
                               size_t capacity,
                               size_t *count,
                               struct catan_error *error);

/**
 * Lists the harbors.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_harbors(const struct catan_table *table,
                                 struct catan_harbor *buffer,
                                 size_t capacity,
                                 size_t *count,
                                 struct catan_error *error);

/**
 * Lists every piece on the board, of every module. The robber is one of them.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_pieces(const struct catan_table *table,
                                struct catan_piece *buffer,
                                size_t capacity,
                                size_t *count,
                                struct catan_error *error);

/**
 * Lists the board's places of one CATAN_PLACE_*, sorted by coordinate.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_places(const struct catan_table *table,
                                uint32_t kind,
                                struct catan_place *buffer,
                                size_t capacity,
                                size_t *count,
                                struct catan_error *error);

/**
 * A place's position in the list of `catan_table_places`, or -1 if it is off the board.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_index_of(const struct catan_table *table,
                                  struct catan_place place,
                                  int32_t *out,
                                  struct catan_error *error);

/**
 * What a settlement on `corner` would collect over the 36 throws of the dice, as things stand.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_production(const struct catan_table *table,
                                    struct catan_place corner,
                                    struct catan_cards *out,
                                    struct catan_error *error);

/**
 * Writes the board as it is now, for `catan_config_set_map_json`.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_map_json(const struct catan_table *table,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length,
                                  struct catan_error *error);

/**
 * Makes the config of a base game on a spiral board, with seeded chance and the seed 0.
 *
 * Ownership: the caller frees `*out` with `catan_config_free`.
 * Threads: any, at any time.
 */
catan_status catan_config_new(uint32_t players,
                              struct catan_config **out,
                              struct catan_error *error);

/**
 * Reads a config, such as `{"players": 3, "board": "beginner", "seed": 7}`.
 *
 * Ownership: the caller frees `*out` with `catan_config_free`.
 * Threads: any, at any time.
 */
catan_status catan_config_from_json(const char *json,
                                    struct catan_config **out,
                                    struct catan_error *error);

/**
 * Reads a `.game` file of the program Pioneers. `catan_pioneers_warnings` tells what of it the game
 * will not follow.
 *
 * Ownership: the caller frees `*out` with `catan_config_free`.
 * Threads: any, at any time.
 */
catan_status catan_config_from_pioneers(const char *text,
                                        struct catan_config **out,
                                        struct catan_error *error);

/**
 * Writes one line for each thing in a Pioneers file that the game will not follow. The text is
 * empty if there is none.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_pioneers_warnings(const char *text,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *length,
                                     struct catan_error *error);

/**
 * Asks whether the players, modules, board and options make a game. If not, the error says why.
 *
 * Ownership: borrows `config`.
 * Threads: others may read `config` meanwhile.
 */
catan_status catan_config_check(const struct catan_config *config, struct catan_error *error);

/**
 * Frees a config. Null is allowed.
 *
 * Ownership: takes `config`.
 * Threads: no other may use `config` meanwhile.
 */
void catan_config_free(struct catan_config *config);

/**
 * Writes a config's JSON form.
 *
 * Ownership: borrows `config`.
 * Threads: others may read `config` meanwhile.
 */
catan_status catan_config_to_json(const struct catan_config *config,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length,
                                  struct catan_error *error);

/**
 * Seeds the board, the dice and the draws. Whoever knows the seed knows them all.
 *
 * Ownership: borrows `config`.
 * Threads: no other may use `config` meanwhile.
 */
catan_status catan_config_set_seed(struct catan_config *config,
                                   uint64_t seed,
                                   struct catan_error *error);

/**
 * Says who decides dice and draws: a CATAN_CHANCE_*.
 *
 * Ownership: borrows `config`.
 * Threads: no other may use `config` meanwhile.
 */
catan_status catan_config_set_chance(struct catan_config *config,
                                     uint32_t chance,
                                     struct catan_error *error);

/**
 * Adds a CATAN_MODULE_*.
 *
 * Ownership: borrows `config`.
 * Threads: no other may use `config` meanwhile.
 */
catan_status catan_config_add_module(struct catan_config *config,
                                     uint32_t module_id,
                                     struct catan_error *error);

/**
 * Plays on a CATAN_BOARD_*.
 *
 * Ownership: borrows `config`.
 * Threads: no other may use `config` meanwhile.
 */
catan_status catan_config_set_board(struct catan_config *config,
                                    uint32_t board,
                                    struct catan_error *error);

/**
 * Plays on a map. `robber` is a hex, or all zero for the map's default.
 *
 * Ownership: borrows `config`.
 * Threads: no other may use `config` meanwhile.
 */
catan_status catan_config_set_map(struct catan_config *config,
                                  const struct catan_tile *tiles,
                                  size_t tile_count,
                                  const struct catan_harbor *harbors,
                                  size_t harbor_count,
                                  struct catan_place robber,
                                  struct catan_error *error);

/**
 * Plays on a map that is given as JSON.
 *
 * Ownership: borrows `config`.
 * Threads: no other may use `config` meanwhile.
 */
catan_status catan_config_set_map_json(struct catan_config *config,
                                       const char *json,
                                       struct catan_error *error);

/**
 * Starts in the middle of a game, from a position that is given as JSON.
 *
 * Ownership: borrows `config`.
 * Threads: no other may use `config` meanwhile.
 */
catan_status catan_config_set_position_json(struct catan_config *config,
                                            const char *json,
                                            struct catan_error *error);

/**
 * Says which CATAN_COLOR_* of the beginners' layout each seat takes.
 *
 * Ownership: borrows `config`.
 * Threads: no other may use `config` meanwhile.
 */
catan_status catan_config_set_colors(struct catan_config *config,
                                     const uint32_t *colors,
                                     size_t count,
                                     struct catan_error *error);

/**
 * Sets a house option to a number, to 0 or 1, or to a word's constant. Choose the modules and the
 * board first: they decide which options there are.
 *
 * Ownership: borrows `config`.
 * Threads: no other may use `config` meanwhile.
 */
catan_status catan_config_set_option(struct catan_config *config,
                                     const char *name,
                                     int32_t value,
                                     struct catan_error *error);

/**
 * Lists the options that apply with these players, modules and board.
 *
 * Ownership: borrows `config`.
 * Threads: others may read `config` meanwhile.
 */
catan_status catan_config_settings(const struct catan_config *config,
                                   struct catan_setting *buffer,
                                   size_t capacity,
                                   size_t *count,
                                   struct catan_error *error);

/**
 * Makes the encoding of every game by the same rules as this table's.
 *
 * Ownership: borrows `table`; the caller frees `*out` with `catan_encoding_free`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_encoding_new(const struct catan_table *table,
                                struct catan_encoding **out,
                                struct catan_error *error);

/**
 * Frees an encoding. Null is allowed.
 *
 * Ownership: takes `encoding`.
 * Threads: no other may use `encoding` meanwhile.
 */
void catan_encoding_free(struct catan_encoding *encoding);

/**
 * The sizes, the version and the fingerprint.
 *
 * Ownership: borrows `encoding`.
 * Threads: others may read `encoding` meanwhile.
 */
catan_status catan_encoding_describe(const struct catan_encoding *encoding,
                                     struct catan_encoding_info *out,
                                     struct catan_error *error);

/**
 * Writes the layout as JSON. `actions` and `observation` list the blocks, each with its `name`,
 * `start`, `shape` and `columns`. `hex_corners`, `hex_edges` and `edge_corners` give for each row
 * of one block of places the rows of another that it touches.
 *
 * Ownership: borrows `encoding`.
 * Threads: others may read `encoding` meanwhile.
 */
catan_status catan_encoding_layout_json(const struct catan_encoding *encoding,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length,
                                        struct catan_error *error);

/**
 * The index of an action of the viewer. Every listed action has one. For a bundle, a
 * counter-offer, an offer off the menu or an outcome of chance it is -1.
 *
 * Ownership: borrows `encoding`; borrows `view`.
 * Threads: others may read `encoding` meanwhile; others may read `view` meanwhile.
 */
catan_status catan_encoding_index(const struct catan_encoding *encoding,
                                  const struct catan_view *view,
                                  const catan_action *action,
                                  int32_t *out,
                                  struct catan_error *error);

/**
 * What an index means for the viewer, legal or not.
 *
 * Ownership: borrows `encoding`; borrows `view`.
 * Threads: others may read `encoding` meanwhile; others may read `view` meanwhile.
 */
catan_status catan_encoding_action(const struct catan_encoding *encoding,
                                   const struct catan_view *view,
                                   uint32_t index,
                                   catan_action *out,
                                   struct catan_error *error);

/**
 * Lists for each index whether it is legal for the viewer.
 *
 * Ownership: borrows `encoding`; borrows `view`.
 * Threads: others may read `encoding` meanwhile; others may read `view` meanwhile.
 */
catan_status catan_encoding_mask(const struct catan_encoding *encoding,
                                 const struct catan_view *view,
                                 bool *buffer,
                                 size_t capacity,
                                 size_t *count,
                                 struct catan_error *error);

/**
 * Lists what the viewer knows. Each entry is a whole number that fits an `int16_t`, unscaled.
 *
 * Ownership: borrows `encoding`; borrows `view`.
 * Threads: others may read `encoding` meanwhile; others may read `view` meanwhile.
 */
catan_status catan_encoding_observe(const struct catan_encoding *encoding,
                                    const struct catan_view *view,
                                    float *buffer,
                                    size_t capacity,
                                    size_t *count,
                                    struct catan_error *error);

/**
 * Deals the board and starts a game. It keeps no history until `catan_game_keep_history`.
 *
 * Ownership: borrows `config`; the caller frees `*out` with `catan_game_free`.
 * Threads: others may read `config` meanwhile.
 */
catan_status catan_game_new(const struct catan_config *config,
                            struct catan_game **out,
                            struct catan_error *error);

/**
 * Loads a save.
 *
 * Ownership: the caller frees `*out` with `catan_game_free`.
 * Threads: any, at any time.
 */
catan_status catan_game_from_json(const char *json,
                                  struct catan_game **out,
                                  struct catan_error *error);

/**
 * Makes a copy, with the history and the last events.
 *
 * Ownership: borrows `game`; the caller frees `*out` with `catan_game_free`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_clone(const struct catan_game *game,
                              struct catan_game **out,
                              struct catan_error *error);

/**
 * Frees a game. Null is allowed.
 *
 * Ownership: takes `game`.
 * Threads: no other may use `game` meanwhile.
 */
void catan_game_free(struct catan_game *game);

/**
 * Makes `game` equal to `source`, without its history or events. This is the copy for a search:
 * for the base game it allocates nothing. If `game` keeps a history, that starts over.
 *
 * Ownership: borrows `game`; borrows `source`.
 * Threads: no other may use `game` meanwhile; others may read `source` meanwhile.
 */
catan_status catan_game_copy_from(struct catan_game *game,
                                  const struct catan_game *source,
                                  struct catan_error *error);

/**
 * Becomes a new game, more quickly than `catan_game_new` if the rules stay the same. If `game`
 * keeps a history, that starts over.
 *
 * Ownership: borrows `game`; borrows `config`.
 * Threads: no other may use `game` meanwhile; others may read `config` meanwhile.
 */
catan_status catan_game_reset(struct catan_game *game,
                              const struct catan_config *config,
                              struct catan_error *error);

/**
 * The game's public side, for the `catan_table_*` calls. It follows the game as it changes, lives
 * as long, and is not freed. Using it counts as reading the game. A null gives null.
 *
 * Ownership: borrows `game`.
 * Threads: others may read `game` meanwhile.
 */
const struct catan_table *catan_game_table(const struct catan_game *game);

/**
 * Lists what the seat to move may do, or what manual chance may. The list is empty only when the
 * game is over. The call changes nothing but scratch space in `game`, so that it need not allocate.
 * A game without modules is listed fastest into a buffer of 256 or more.
 *
 * Ownership: borrows `game`.
 * Threads: no other may use `game` meanwhile.
 */
catan_status catan_game_legal_actions(struct catan_game *game,
                                      catan_action *buffer,
                                      size_t capacity,
                                      size_t *count,
                                      struct catan_error *error);

/**
 * Lists what one seat may do now, whether or not it is the first to move. With CATAN_NONE it
 * gives the list of `catan_game_legal_actions`. That of a seat that is not playing is empty.
 *
 * Ownership: borrows `game`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_legal_actions_for(const struct catan_game *game,
                                          uint32_t seat,
                                          catan_action *buffer,
                                          size_t capacity,
                                          size_t *count,
                                          struct catan_error *error);

/**
 * Plays an action for the seat to move, or an outcome of manual chance. Beyond what is listed, it
 * accepts a whole discard, several bank trades at once, and any well-formed offer.
 *
 * Ownership: borrows `game`.
 * Threads: no other may use `game` meanwhile.
 */
catan_status catan_game_apply(struct catan_game *game,
                              const catan_action *action,
                              struct catan_error *error);

/**
 * Plays an action that `seat` has asked for. This is the call for a server: it refuses a seat that
 * may not act, and any outcome of chance.
 *
 * Ownership: borrows `game`.
 * Threads: no other may use `game` meanwhile.
 */
catan_status catan_game_apply_as(struct catan_game *game,
                                 uint32_t seat,
                                 const catan_action *action,
                                 struct catan_error *error);

/**
 * Returns what `catan_game_apply_as` would, and changes nothing.
 *
 * Ownership: borrows `game`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_check(const struct catan_game *game,
                              uint32_t seat,
                              const catan_action *action,
                              struct catan_error *error);

/**
 * Lists the events of the last accepted action, as `viewer` may know them: a seat, CATAN_NONE for
 * a spectator, or CATAN_REFEREE. A seat that is not playing is a spectator. There are none after
 * an undo or a reset.
 *
 * Ownership: borrows `game`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_events(const struct catan_game *game,
                               uint32_t viewer,
                               catan_event *buffer,
                               size_t capacity,
                               size_t *count,
                               struct catan_error *error);

/**
 * Replaces the generator, so that a copy does not know the original's dice.
 *
 * Ownership: borrows `game`.
 * Threads: no other may use `game` meanwhile.
 */
catan_status catan_game_reseed(struct catan_game *game, uint64_t seed, struct catan_error *error);

/**
 * Switches to a CATAN_CHANCE_*. If the game was waiting on chance, the generator now decides it.
 * `catan_game_events` then lists what followed.
 *
 * Ownership: borrows `game`.
 * Threads: no other may use `game` meanwhile.
 */
catan_status catan_game_set_chance(struct catan_game *game,
                                   uint32_t chance,
                                   struct catan_error *error);

/**
 * The name by which the library calls a place, so that places can be compared.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_place_canonical(struct catan_place place,
                                   struct catan_place *out,
                                   struct catan_error *error);

/**
 * Lists the places of one CATAN_PLACE_* that are next to `place`, on the board or not. There are
 * at most 6, and around a hex they go clockwise.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_place_adjacent(struct catan_place place,
                                  uint32_t kind,
                                  struct catan_place *buffer,
                                  size_t capacity,
                                  size_t *count,
                                  struct catan_error *error);

/**
 * The hex across a CATAN_SIDE_* of `hex`.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_place_neighbor(struct catan_place hex,
                                  uint32_t side,
                                  struct catan_place *out,
                                  struct catan_error *error);

/**
 * Where to draw the middle of a place.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_place_pixel(struct catan_place place,
                               struct catan_pixel *out,
                               struct catan_error *error);

/**
 * Writes a place for people: "(0,1,N)".
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_place_to_text(struct catan_place place,
                                 char *buffer,
                                 size_t capacity,
                                 size_t *length,
                                 struct catan_error *error);

/**
 * Starts to remember the game's steps, for undo and records, or stops and forgets them. Play is
 * slower with a history.
 *
 * Ownership: borrows `game`.
 * Threads: no other may use `game` meanwhile.
 */
catan_status catan_game_keep_history(struct catan_game *game, bool keep, struct catan_error *error);

/**
 * Takes back the last step, generator included. That lets a player see the dice to come: see
 * `last_step_revealed` in `catan_progress`.
 *
 * Ownership: borrows `game`.
 * Threads: no other may use `game` meanwhile.
 */
catan_status catan_game_undo(struct catan_game *game, struct catan_error *error);

/**
 * Lists the moves of the game's history.
 *
 * Ownership: borrows `game`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_moves(const struct catan_game *game,
                              struct catan_move *buffer,
                              size_t capacity,
                              size_t *count,
                              struct catan_error *error);

/**
 * Makes the record of the game's history.
 *
 * Ownership: borrows `game`; the caller frees `*out` with `catan_record_free`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_record(const struct catan_game *game,
                               struct catan_record **out,
                               struct catan_error *error);

/**
 * Loads a record, of up to 1 GiB.
 *
 * Ownership: the caller frees `*out` with `catan_record_free`.
 * Threads: any, at any time.
 */
catan_status catan_record_from_json(const char *json,
                                    struct catan_record **out,
                                    struct catan_error *error);

/**
 * Frees a record. Null is allowed.
 *
 * Ownership: takes `record`.
 * Threads: no other may use `record` meanwhile.
 */
void catan_record_free(struct catan_record *record);

/**
 * Writes a record's JSON form.
 *
 * Ownership: borrows `record`.
 * Threads: others may read `record` meanwhile.
 */
catan_status catan_record_to_json(const struct catan_record *record,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length,
                                  struct catan_error *error);

/**
 * Lists a record's moves.
 *
 * Ownership: borrows `record`.
 * Threads: others may read `record` meanwhile.
 */
catan_status catan_record_moves(const struct catan_record *record,
                                struct catan_move *buffer,
                                size_t capacity,
                                size_t *count,
                                struct catan_error *error);

/**
 * Lists all that happened from the start to the end, with nothing hidden. Each call replays the
 * record, and fails as `catan_record_replay` does.
 *
 * Ownership: borrows `record`.
 * Threads: others may read `record` meanwhile.
 */
catan_status catan_record_events(const struct catan_record *record,
                                 catan_event *buffer,
                                 size_t capacity,
                                 size_t *count,
                                 struct catan_error *error);

/**
 * Makes the game as it was before the first step.
 *
 * Ownership: borrows `record`; the caller frees `*out` with `catan_game_free`.
 * Threads: others may read `record` meanwhile.
 */
catan_status catan_record_start(const struct catan_record *record,
                                struct catan_game **out,
                                struct catan_error *error);

/**
 * Makes the game as it was stored after the last step, even if the steps no longer replay.
 *
 * Ownership: borrows `record`; the caller frees `*out` with `catan_game_free`.
 * Threads: others may read `record` meanwhile.
 */
catan_status catan_record_end(const struct catan_record *record,
                              struct catan_game **out,
                              struct catan_error *error);

/**
 * Plays the steps again by the rules, and checks that they lead to the stored end. The game that
 * it makes keeps a history.
 *
 * Ownership: borrows `record`; the caller frees `*out` with `catan_game_free`.
 * Threads: others may read `record` meanwhile.
 */
catan_status catan_record_replay(const struct catan_record *record,
                                 struct catan_game **out,
                                 struct catan_error *error);

/**
 * Reads an action, such as `{"type": "build_road", "edge": [0, 0, "NE"]}`.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_action_from_json(const char *json, catan_action *out, struct catan_error *error);

/**
 * Writes an action's JSON form.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_action_to_json(const catan_action *action,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length,
                                  struct catan_error *error);

/**
 * Writes an action for people: "steal (victim: seat 2)".
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_action_to_text(const catan_action *action,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length,
                                  struct catan_error *error);

/**
 * Whether an action is an outcome of chance, which no seat may play.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_action_is_chance(const catan_action *action,
                                    bool *out,
                                    struct catan_error *error);

/**
 * Reads an event, as a remote player does.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_event_from_json(const char *json, catan_event *out, struct catan_error *error);

/**
 * Writes an event's JSON form.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_event_to_json(const catan_event *event,
                                 char *buffer,
                                 size_t capacity,
                                 size_t *length,
                                 struct catan_error *error);

/**
 * Writes an event for people: "seat 0 collects 1 lumber".
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_event_to_text(const catan_event *event,
                                 char *buffer,
                                 size_t capacity,
                                 size_t *length,
                                 struct catan_error *error);

/**
 * The event as a seat, or with CATAN_NONE a spectator, may know it. `out` may be `event`. An event
 * does not know its game, so a seat that is not playing gets what a spectator does.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_event_seen_by(const catan_event *event,
                                 uint32_t viewer,
                                 catan_event *out,
                                 struct catan_error *error);

/**
 * Writes a question's JSON form.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_question_to_json(const catan_question *question,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length,
                                    struct catan_error *error);

/**
 * Writes a question as a prompt: "place a settlement".
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_question_to_text(const catan_question *question,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length,
                                    struct catan_error *error);

/**
 * Writes an outcome's JSON form.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_outcome_to_json(const catan_outcome *outcome,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length,
                                   struct catan_error *error);

/**
 * Writes an outcome for people: "won (winner: seat 1)".
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_outcome_to_text(const catan_outcome *outcome,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length,
                                   struct catan_error *error);

/**
 * Writes cards for people: "2 grain, 3 ore".
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_cards_to_text(const struct catan_cards *cards,
                                 char *buffer,
                                 size_t capacity,
                                 size_t *length,
                                 struct catan_error *error);

/**
 * Lists the viewer's options: one for each kind of move of this game, and within a kind one for
 * each track, held progress card, boon or wonder. Together their actions are the legal ones.
 * Resigning has no option, and a spectator has none.
 *
 * Ownership: borrows `view`.
 * Threads: others may read `view` meanwhile.
 */
catan_status catan_view_options(const struct catan_view *view,
                                struct catan_move_option *buffer,
                                size_t capacity,
                                size_t *count,
                                struct catan_error *error);

/**
 * Lists an option's legal actions. An action's `at` is the place to highlight, if it has one.
 *
 * Ownership: borrows `view`.
 * Threads: others may read `view` meanwhile.
 */
catan_status catan_view_option_actions(const struct catan_view *view,
                                       const struct catan_move_option *option,
                                       catan_action *buffer,
                                       size_t capacity,
                                       size_t *count,
                                       struct catan_error *error);

/**
 * Succeeds if an option can be played. Otherwise it is CATAN_ERROR_ILLEGAL_ACTION, and `error` is
 * the option's refusal.
 *
 * Ownership: borrows `view`.
 * Threads: others may read `view` meanwhile.
 */
catan_status catan_view_check_option(const struct catan_view *view,
                                     const struct catan_move_option *option,
                                     struct catan_error *error);

/**
 * Lists the places among which the viewer chooses next, once it has played `action`: where a ship
 * or a knight can go, say. There are none if chance or another seat comes first, so it reveals
 * nothing. An illegal action is refused.
 *
 * Ownership: borrows `view`.
 * Threads: others may read `view` meanwhile.
 */
catan_status catan_view_targets(const struct catan_view *view,
                                const catan_action *action,
                                struct catan_place *buffer,
                                size_t capacity,
                                size_t *count,
                                struct catan_error *error);

/**
 * Writes an SVG picture of a game as a seat may know it, or with CATAN_NONE as a spectator may.
 * A seat that is not playing is a spectator.
 * `style` is JSON: `{}`, or for example `{"names": ["Ada", "Bo"], "coordinates": true}`.
 *
 * Ownership: borrows `game`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_to_svg(const struct catan_game *game,
                               uint32_t seat,
                               const char *style,
                               char *buffer,
                               size_t capacity,
                               size_t *length,
                               struct catan_error *error);

/**
 * Writes an SVG picture of a view. `style` is as for `catan_game_to_svg`.
 *
 * Ownership: borrows `view`.
 * Threads: others may read `view` meanwhile.
 */
catan_status catan_view_to_svg(const struct catan_view *view,
                               const char *style,
                               char *buffer,
                               size_t capacity,
                               size_t *length,
                               struct catan_error *error);

/**
 * Writes one HTML page that steps through a record, with every hand open. It fails if the record
 * does not replay. `style` is as for `catan_game_to_svg`.
 *
 * Ownership: borrows `record`.
 * Threads: others may read `record` meanwhile.
 */
catan_status catan_record_to_html(const struct catan_record *record,
                                  const char *style,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length,
                                  struct catan_error *error);

/**
 * Writes the page of `catan_record_to_html`, with the costliest moves too. If the analysis is for
 * one seat, the page shows only what that seat knew.
 *
 * Ownership: borrows `analysis`.
 * Threads: others may read `analysis` meanwhile.
 */
catan_status catan_analysis_to_html(const struct catan_analysis *analysis,
                                    const char *style,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length,
                                    struct catan_error *error);

/**
 * Writes what an earlier call put into `cause` as a JSON object. A refusal has its `code` and the
 * facts of its sentence: `{"code":"not_your_move","seat":1,"waiting_on":[0]}`. Any other error has
 * a `code`, a `path`, a `message` and perhaps a `conflict`. If `error` is `cause`, a failure of
 * this call overwrites it.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_error_to_json(const struct catan_error *cause,
                                 char *buffer,
                                 size_t capacity,
                                 size_t *length,
                                 struct catan_error *error);

/**
 * Writes the CATAN_CONFLICT_* that says why a config's choices do not go together. For any other
 * error the text is empty. It is never longer than a `code`.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_error_conflict(const struct catan_error *cause,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length,
                                  struct catan_error *error);

/**
 * Reads a refusal that `catan_error_to_json` wrote, as a remote player does.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_refusal_from_json(const char *json,
                                     struct catan_error *out,
                                     struct catan_error *error);

/**
 * A seat's hand. That of a seat that is not playing is empty.
 *
 * Ownership: borrows `game`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_hand(const struct catan_game *game,
                             uint32_t seat,
                             struct catan_cards *out,
                             struct catan_error *error);

/**
 * How many of a CATAN_CARD_* a seat holds, unplayed. A seat that is not playing holds none.
 *
 * Ownership: borrows `game`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_held(const struct catan_game *game,
                             uint32_t seat,
                             uint32_t card,
                             int32_t *out,
                             struct catan_error *error);

/**
 * A seat's points, with its hidden victory point cards. A seat that is not playing has 0.
 *
 * Ownership: borrows `game`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_victory_points(const struct catan_game *game,
                                       uint32_t seat,
                                       int32_t *out,
                                       struct catan_error *error);

/**
 * Lists what manual chance may do now. A theft's outcomes give away the victim's hand.
 *
 * Ownership: borrows `game`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_chance_outcomes(const struct catan_game *game,
                                        struct catan_chance_outcome *buffer,
                                        size_t capacity,
                                        size_t *count,
                                        struct catan_error *error);

/**
 * A hash of the position, for transposition tables. It leaves out the generator and the step, and
 * may differ between platforms and releases.
 *
 * Ownership: borrows `game`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_key(const struct catan_game *game,
                            uint64_t *out,
                            struct catan_error *error);

/**
 * Whether two games have equal saves, and so the same future.
 *
 * Ownership: borrows `game`; borrows `other`.
 * Threads: others may read `game` meanwhile; others may read `other` meanwhile.
 */
catan_status catan_game_equals(const struct catan_game *game,
                               const struct catan_game *other,
                               bool *out,
                               struct catan_error *error);

/**
 * Checks all that must be true of any game. It is for tests and fuzzers.
 *
 * Ownership: borrows `game`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_check_invariants(const struct catan_game *game, struct catan_error *error);

/**
 * Writes a save. It holds every hand and the dice to come, so it is for trusted parties.
 *
 * Ownership: borrows `game`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_to_json(const struct catan_game *game,
                                char *buffer,
                                size_t capacity,
                                size_t *length,
                                struct catan_error *error);

/**
 * Writes the board, pieces, cards and turn, for `catan_config_set_position_json`. It leaves out
 * all that is pending, such as the rest of the set-up or a discard. To go on from any game as it
 * stands, use `catan_game_clone` or a save.
 *
 * Ownership: borrows `game`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_position_json(const struct catan_game *game,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length,
                                      struct catan_error *error);

/**
 * Whose move it is, the roll, and whether the game is over.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_progress(const struct catan_table *table,
                                  struct catan_progress *out,
                                  struct catan_error *error);

/**
 * Names what a player is being asked. A server sends it with each view, and the client sends it
 * back with its action. Others' answers to the same question do not change it, and after an undo
 * it comes back only for the same terms. It follows from what is public, and is below 2^53.
 * A seat that is not playing is CATAN_ERROR_OUT_OF_RANGE.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_ticket(const struct catan_table *table,
                                uint32_t seat,
                                uint64_t *out,
                                struct catan_error *error);

/**
 * Succeeds if `ticket` is still that of `seat`. Otherwise it is CATAN_ERROR_ILLEGAL_ACTION, with
 * the code "stale_ticket" or "no_such_seat". A server calls this just before `catan_game_apply_as`.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_check_ticket(const struct catan_table *table,
                                      uint32_t seat,
                                      uint64_t ticket,
                                      struct catan_error *error);

/**
 * What is wanted of `seat`, or with CATAN_NONE of whoever is to move. Nothing is wanted of a seat
 * that is not playing.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_decision(const struct catan_table *table,
                                  uint32_t seat,
                                  struct catan_decision *out,
                                  struct catan_error *error);

/**
 * How the game ended. The kind is 0 while it goes on.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_outcome(const struct catan_table *table,
                                 catan_outcome *out,
                                 struct catan_error *error);

/**
 * Lists the open offer, then each acceptance and counter-offer as its own maker sees it.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_offers(const struct catan_table *table,
                                struct catan_offer *buffer,
                                size_t capacity,
                                size_t *count,
                                struct catan_error *error);

/**
 * Makes the config of another game by the same rules. It has neither the seed nor the position.
 *
 * Ownership: borrows `table`; the caller frees `*out` with `catan_config_free`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_config(const struct catan_table *table,
                                struct catan_config **out,
                                struct catan_error *error);

/**
 * Lists the CATAN_MODULE_* that are on.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_modules(const struct catan_table *table,
                                 uint32_t *buffer,
                                 size_t capacity,
                                 size_t *count,
                                 struct catan_error *error);

/**
 * Lists the CATAN_RESOURCE_* that hands can hold in this game.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_resources(const struct catan_table *table,
                                   uint32_t *buffer,
                                   size_t capacity,
                                   size_t *count,
                                   struct catan_error *error);

/**
 * A CATAN_COUNTER_* of a seat, or with CATAN_NONE of the whole game. It is CATAN_NO_VALUE for a
 * counter that this game does not have, or that belongs to the other of the two, and for a seat
 * that is neither a player's nor a neutral color's.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_counter(const struct catan_table *table,
                                 uint32_t seat,
                                 uint32_t counter,
                                 int32_t *out,
                                 struct catan_error *error);

/**
 * The seat that holds a CATAN_AWARD_*, or CATAN_NONE.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_holder(const struct catan_table *table,
                                uint32_t award,
                                uint8_t *out,
                                struct catan_error *error);

/**
 * The cards in the bank.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_bank(const struct catan_table *table,
                              struct catan_cards *out,
                              struct catan_error *error);

/**
 * How many of each kind a seat gives the bank for one card, at its best rate. For a seat that is
 * not playing they are all 0.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_trade_rates(const struct catan_table *table,
                                     uint32_t seat,
                                     struct catan_cards *out,
                                     struct catan_error *error);

/**
 * The price of a CATAN_PURCHASE_* for a view's own seat, or else for the seat on turn. It is no
 * cards if there is no such thing to buy.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_cost(const struct catan_table *table,
                              uint32_t purchase,
                              struct catan_cards *out,
                              struct catan_error *error);

/**
 * As `catan_table_cost`, for any player. A seat that is not playing is CATAN_ERROR_OUT_OF_RANGE.
 *
 * Ownership: borrows `table`.
 * Threads: others may read `table` meanwhile.
 */
catan_status catan_table_cost_for(const struct catan_table *table,
                                  uint32_t purchase,
                                  uint32_t seat,
                                  struct catan_cards *out,
                                  struct catan_error *error);

/**
 * Starts to count for a view's viewer. A view has no memory, so start before any card is dealt to
 * know the most.
 *
 * Ownership: borrows `view`; the caller frees `*out` with `catan_tracker_free`.
 * Threads: others may read `view` meanwhile.
 */
catan_status catan_tracker_new(const struct catan_view *view,
                               struct catan_tracker **out,
                               struct catan_error *error);

/**
 * Copies a tracker.
 *
 * Ownership: borrows `tracker`; the caller frees `*out` with `catan_tracker_free`.
 * Threads: others may read `tracker` meanwhile.
 */
catan_status catan_tracker_clone(const struct catan_tracker *tracker,
                                 struct catan_tracker **out,
                                 struct catan_error *error);

/**
 * Loads a tracker from its JSON form.
 *
 * Ownership: the caller frees `*out` with `catan_tracker_free`.
 * Threads: any, at any time.
 */
catan_status catan_tracker_from_json(const char *json,
                                     struct catan_tracker **out,
                                     struct catan_error *error);

/**
 * Frees a tracker. Null is allowed.
 *
 * Ownership: takes `tracker`.
 * Threads: no other may use `tracker` meanwhile.
 */
void catan_tracker_free(struct catan_tracker *tracker);

/**
 * Writes a tracker's JSON form, for bringing it back. Its keys are no part of the API.
 *
 * Ownership: borrows `tracker`.
 * Threads: others may read `tracker` meanwhile.
 */
catan_status catan_tracker_to_json(const struct catan_tracker *tracker,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length,
                                   struct catan_error *error);

/**
 * Tells a tracker of the game's next event. It does not read what its viewer may not see. An event
 * that cannot follow from those before fails with CATAN_ERROR_INVALID_DATA.
 *
 * Ownership: borrows `tracker`.
 * Threads: no other may use `tracker` meanwhile.
 */
catan_status catan_tracker_observe(struct catan_tracker *tracker,
                                   const catan_event *event,
                                   struct catan_error *error);

/**
 * How many of a CATAN_CARD_* a seat can hold. The truth is always within the bounds, and they are
 * equal until a card changes hands unseen. A seat that is not playing has 0.
 *
 * Ownership: borrows `tracker`.
 * Threads: others may read `tracker` meanwhile.
 */
catan_status catan_tracker_bounds(const struct catan_tracker *tracker,
                                  uint32_t seat,
                                  uint32_t card,
                                  struct catan_bounds *out,
                                  struct catan_error *error);

/**
 * An estimate of how many of a CATAN_CARD_* a seat holds, within the bounds.
 *
 * Ownership: borrows `tracker`.
 * Threads: others may read `tracker` meanwhile.
 */
catan_status catan_tracker_expected(const struct catan_tracker *tracker,
                                    uint32_t seat,
                                    uint32_t card,
                                    double *out,
                                    struct catan_error *error);

/**
 * As catan_view_sample, but every hand is within the bounds. It fails with
 * CATAN_ERROR_INVALID_DATA unless `view` is the viewer's, after the last event observed.
 *
 * Ownership: borrows `tracker`; borrows `view`; the caller frees `*out` with `catan_game_free`.
 * Threads: others may read `tracker` meanwhile; others may read `view` meanwhile.
 */
catan_status catan_tracker_sample(const struct catan_tracker *tracker,
                                  const struct catan_view *view,
                                  uint64_t seed,
                                  struct catan_game **out,
                                  struct catan_error *error);

/**
 * Makes the view of a seat. CATAN_NONE, or a seat that is not playing, is a spectator.
 *
 * Ownership: borrows `game`; the caller frees `*out` with `catan_view_free`.
 * Threads: others may read `game` meanwhile.
 */
catan_status catan_game_view(const struct catan_game *game,
                             uint32_t seat,
                             struct catan_view **out,
                             struct catan_error *error);

/**
 * Loads a view, as a remote player does.
 *
 * Ownership: the caller frees `*out` with `catan_view_free`.
 * Threads: any, at any time.
 */
catan_status catan_view_from_json(const char *json,
                                  struct catan_view **out,
                                  struct catan_error *error);

/**
 * Frees a view. Null is allowed.
 *
 * Ownership: takes `view`.
 * Threads: no other may use `view` meanwhile.
 */
void catan_view_free(struct catan_view *view);

/**
 * Writes a view's JSON form, which is safe to send to the viewer.
 *
 * Ownership: borrows `view`.
 * Threads: others may read `view` meanwhile.
 */
catan_status catan_view_to_json(const struct catan_view *view,
                                char *buffer,
                                size_t capacity,
                                size_t *length,
                                struct catan_error *error);

/**
 * The view's public side, for the `catan_table_*` calls. It lives as long as the view, and is not
 * freed. A null gives null.
 *
 * Ownership: borrows `view`.
 * Threads: others may read `view` meanwhile.
 */
const struct catan_table *catan_view_table(const struct catan_view *view);

/**
 * The viewer, or CATAN_NONE for a spectator.
 *
 * Ownership: borrows `view`.
 * Threads: others may read `view` meanwhile.
 */
catan_status catan_view_seat(const struct catan_view *view,
                             uint8_t *out,
                             struct catan_error *error);

/**
 * The viewer's hand.
 *
 * Ownership: borrows `view`.
 * Threads: others may read `view` meanwhile.
 */
catan_status catan_view_hand(const struct catan_view *view,
                             struct catan_cards *out,
                             struct catan_error *error);

/**
 * The hand that the viewer's Master Merchant is showing.
 *
 * Ownership: borrows `view`.
 * Threads: others may read `view` meanwhile.
 */
catan_status catan_view_shown_hand(const struct catan_view *view,
                                   struct catan_shown_hand *out,
                                   struct catan_error *error);

/**
 * How many of a CATAN_CARD_* the viewer holds, unplayed.
 *
 * Ownership: borrows `view`.
 * Threads: others may read `view` meanwhile.
 */
catan_status catan_view_held(const struct catan_view *view,
                             uint32_t card,
                             int32_t *out,
                             struct catan_error *error);

/**
 * A seat's points as far as the viewer knows them. A seat that is not playing has 0.
 *
 * Ownership: borrows `view`.
 * Threads: others may read `view` meanwhile.
 */
catan_status catan_view_victory_points(const struct catan_view *view,
                                       uint32_t seat,
                                       int32_t *out,
                                       struct catan_error *error);

/**
 * Lists what the viewer may do now.
 *
 * Ownership: borrows `view`.
 * Threads: others may read `view` meanwhile.
 */
catan_status catan_view_legal_actions(const struct catan_view *view,
                                      catan_action *buffer,
                                      size_t capacity,
                                      size_t *count,
                                      struct catan_error *error);

/**
 * Succeeds if the viewer may play `action`, and otherwise says why not.
 *
 * Ownership: borrows `view`.
 * Threads: others may read `view` meanwhile.
 */
catan_status catan_view_check(const struct catan_view *view,
                              const catan_action *action,
                              struct catan_error *error);

/**
 * Makes a whole game that agrees with the view: the hidden cards are dealt at random, and the
 * generator is new.
 *
 * Ownership: borrows `view`; the caller frees `*out` with `catan_game_free`.
 * Threads: others may read `view` meanwhile.
 */
catan_status catan_view_sample(const struct catan_view *view,
                               uint64_t seed,
                               struct catan_game **out,
                               struct catan_error *error);

/**
 * Makes a wording in English, in which a seat goes by its number.
 *
 * Ownership: the caller frees `*out` with `catan_wording_free`.
 * Threads: any, at any time.
 */
catan_status catan_wording_new(struct catan_wording **out, struct catan_error *error);

/**
 * Frees a wording. Null is allowed.
 *
 * Ownership: takes `wording`.
 * Threads: no other may use `wording` meanwhile.
 */
void catan_wording_free(struct catan_wording *wording);

/**
 * Names a seat below CATAN_MAX_PLAYERS. With an empty name it goes by its number. A name is only
 * ever text: it is cut to 64 characters, and keeps no control character.
 *
 * Ownership: borrows `wording`.
 * Threads: no other may use `wording` meanwhile.
 */
catan_status catan_wording_set_name(struct catan_wording *wording,
                                    uint32_t seat,
                                    const char *name,
                                    struct catan_error *error);

/**
 * Takes templates in the JSON form of the catalog's `templates`, in place of any earlier
 * translation. A fault has the code "invalid_wording", and the template as its path.
 *
 * Ownership: borrows `wording`.
 * Threads: no other may use `wording` meanwhile.
 */
catan_status catan_wording_translate(struct catan_wording *wording,
                                     const char *templates,
                                     struct catan_error *error);

/**
 * Says whose words it uses where it is given no table: those of edition 5, which is the default, or
 * of edition 6. A table brings its own edition. Any other number has the code "invalid_wording".
 *
 * Ownership: borrows `wording`.
 * Threads: no other may use `wording` meanwhile.
 */
catan_status catan_wording_set_edition(struct catan_wording *wording,
                                       uint32_t edition,
                                       struct catan_error *error);

/**
 * Writes what a lobby shows, as JSON in this wording's language: the numbers of `players`; the
 * `modules`, `boards`, `options` and `agents`, each with its `name`, `title` and `description`; the
 * `conflicts` between modules; and the `templates` of all sentences.
 *
 * Ownership: borrows `wording`.
 * Threads: others may read `wording` meanwhile.
 */
catan_status catan_wording_catalog(const struct catan_wording *wording,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length,
                                   struct catan_error *error);

/**
 * Writes a template that has no slots, by its family and key in the catalog. A vocabulary is a
 * family, and `catan_word_name` gives its keys: "card" and "year_of_plenty" make "Year of Plenty",
 * and "year_of_plenty.description" says what it does. An unknown one is CATAN_ERROR_OUT_OF_RANGE.
 *
 * Ownership: borrows `wording`.
 * Threads: others may read `wording` meanwhile.
 */
catan_status catan_wording_word(const struct catan_wording *wording,
                                const char *family,
                                const char *key,
                                char *buffer,
                                size_t capacity,
                                size_t *length,
                                struct catan_error *error);

/**
 * Writes what a player looks for on a seat's sheet, or with CATAN_NONE on the game's: awards, and
 * the counters that matter now. Each note is a few words and a newline. Points and hands are no
 * part of it, and a seat that is not playing has no notes.
 *
 * Ownership: borrows `wording`; borrows `table`.
 * Threads: others may read `wording` meanwhile; others may read `table` meanwhile.
 */
catan_status catan_wording_notes(const struct catan_wording *wording,
                                 const struct catan_table *table,
                                 uint32_t seat,
                                 char *buffer,
                                 size_t capacity,
                                 size_t *length,
                                 struct catan_error *error);

/**
 * Writes an event as a line of the log: "Ada collects 1 lumber". `table` may be null.
 *
 * Ownership: borrows `wording`; borrows `table`.
 * Threads: others may read `wording` meanwhile; others may read `table` meanwhile.
 */
catan_status catan_wording_tell_event(const struct catan_wording *wording,
                                      const catan_event *event,
                                      const struct catan_table *table,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length,
                                      struct catan_error *error);

/**
 * Writes an action as a choice: "move the robber to the mountains 10". `table` may be null.
 *
 * Ownership: borrows `wording`; borrows `table`.
 * Threads: others may read `wording` meanwhile; others may read `table` meanwhile.
 */
catan_status catan_wording_tell_action(const struct catan_wording *wording,
                                       const catan_action *action,
                                       const struct catan_table *table,
                                       char *buffer,
                                       size_t capacity,
                                       size_t *length,
                                       struct catan_error *error);

/**
 * Writes a question as a prompt: "place a settlement". `table` may be null.
 *
 * Ownership: borrows `wording`; borrows `table`.
 * Threads: others may read `wording` meanwhile; others may read `table` meanwhile.
 */
catan_status catan_wording_tell_question(const struct catan_wording *wording,
                                         const catan_question *question,
                                         const struct catan_table *table,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length,
                                         struct catan_error *error);

/**
 * Writes the prompt for what `catan_table_decision` gives, with its count: "discard 4 cards". It
 * is empty if nothing is wanted.
 *
 * Ownership: borrows `wording`; borrows `table`.
 * Threads: others may read `wording` meanwhile; others may read `table` meanwhile.
 */
catan_status catan_wording_tell_decision(const struct catan_wording *wording,
                                         uint32_t seat,
                                         const struct catan_table *table,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length,
                                         struct catan_error *error);

/**
 * Writes the words on the button of a view's option: "build a city". They leave out its `price`.
 *
 * Ownership: borrows `wording`; borrows `view`.
 * Threads: others may read `wording` meanwhile; others may read `view` meanwhile.
 */
catan_status catan_wording_tell_option(const struct catan_wording *wording,
                                       const struct catan_move_option *option,
                                       const struct catan_view *view,
                                       char *buffer,
                                       size_t capacity,
                                       size_t *length,
                                       struct catan_error *error);

/**
 * Writes the refusal or the conflict that an earlier call put into `cause`: "Ada must roll the dice
 * first". Of any other error it writes the `message`. `table` may be null. If `error` is `cause`, a
 * failure of this call overwrites it.
 *
 * Ownership: borrows `wording`; borrows `table`.
 * Threads: others may read `wording` meanwhile; others may read `table` meanwhile.
 */
catan_status catan_wording_tell_error(const struct catan_wording *wording,
                                      const struct catan_error *cause,
                                      const struct catan_table *table,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length,
                                      struct catan_error *error);

/**
 * Writes cards: "2 grain and 3 ore". `table` may be null.
 *
 * Ownership: borrows `wording`; borrows `table`.
 * Threads: others may read `wording` meanwhile; others may read `table` meanwhile.
 */
catan_status catan_wording_tell_cards(const struct catan_wording *wording,
                                      const struct catan_cards *cards,
                                      const struct catan_table *table,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length,
                                      struct catan_error *error);

/**
 * Writes the names of a set of seats, which has a bit for each: "Ada and Bo". One seat is
 * `1u << seat`. `table` may be null.
 *
 * Ownership: borrows `wording`; borrows `table`.
 * Threads: others may read `wording` meanwhile; others may read `table` meanwhile.
 */
catan_status catan_wording_tell_seats(const struct catan_wording *wording,
                                      uint32_t seats,
                                      const struct catan_table *table,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length,
                                      struct catan_error *error);

/**
 * Writes a hex, a corner or an edge: "the mountains 10", "2-6-10". `table` may be null.
 *
 * Ownership: borrows `wording`; borrows `table`.
 * Threads: others may read `wording` meanwhile; others may read `table` meanwhile.
 */
catan_status catan_wording_tell_place(const struct catan_wording *wording,
                                      struct catan_place place,
                                      const struct catan_table *table,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length,
                                      struct catan_error *error);

/**
 * Lists the numbers of a vocabulary's words. A vocabulary goes by the middle of its constants'
 * names, in lower case: "module", "board", "action".
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_word_list(const char *vocabulary,
                             uint32_t *buffer,
                             size_t capacity,
                             size_t *count,
                             struct catan_error *error);

/**
 * The name that a word has in JSON. The text is static.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_word_name(const char *vocabulary,
                             uint32_t number,
                             const char **out,
                             struct catan_error *error);

/**
 * The number of the word with this name, in any letter case.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_word_find(const char *vocabulary,
                             const char *name,
                             uint32_t *out,
                             struct catan_error *error);

/**
 * The CATAN_RESOURCE_* that a terrain produces, or CATAN_NONE.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_terrain_resource(uint32_t terrain, uint8_t *out, struct catan_error *error);

/**
 * Whether a terrain is land.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_terrain_is_land(uint32_t terrain, bool *out, struct catan_error *error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CATAN_H */
