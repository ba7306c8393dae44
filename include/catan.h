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
 * - Constants never change value. Later versions add kinds: skip those that you do not know.
 */

#ifndef CATAN_H
#define CATAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ---- The vocabulary "action" ---- */

/**
 * Replace one of your settlements with a city.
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
 * Catan for Two: place a settlement for a neutral color.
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
 * - `seat` (seat, or CATAN_NONE): The winner, unless it is a stalemate.
 */
#define CATAN_EVENT_GAME_OVER 27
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
 * Place a road at the new settlement.
 * - `at` (corner): Where the settlement stands.
 */
#define CATAN_QUESTION_PLACE_ROAD 6
/** Discard. */
#define CATAN_QUESTION_DISCARD 7
/** Move the robber. */
#define CATAN_QUESTION_MOVE_ROBBER 8
/**
 * Choose whom to rob.
 * - `seats` (victims): Who may be chosen.
 */
#define CATAN_QUESTION_STEAL 9
/** Place a free road. */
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
/** Place a neutral color's first settlement. */
#define CATAN_QUESTION_PLACE_NEUTRAL 400
/** Build a settlement for a neutral color. */
#define CATAN_QUESTION_NEUTRAL_SETTLEMENT 401
/** Build a road for a neutral color. */
#define CATAN_QUESTION_NEUTRAL_ROAD 402
/** Give a card back. */
#define CATAN_QUESTION_GIVE_BACK 403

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

/* ---- The vocabulary "piece" ---- */

/** Lies on an edge. Its level is 1 while it is damaged. */
#define CATAN_PIECE_ROAD 0
/** Stands on a corner, for 1 point. */
#define CATAN_PIECE_SETTLEMENT 1
/** Replaces a settlement, for 2 points. */
#define CATAN_PIECE_CITY 2
/** Stops its hex from producing. */
#define CATAN_PIECE_ROBBER 3
/** Cutters: turns its forest into pasture. */
#define CATAN_PIECE_AXE 4
/** Cutters: turns its pasture into fields. */
#define CATAN_PIECE_PLOW 5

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

/* ---- The vocabulary "award" ---- */

/** For the longest road, from 5 pieces on. */
#define CATAN_AWARD_LONGEST_ROAD 0
/** For the most knights played, from 3 on. */
#define CATAN_AWARD_LARGEST_ARMY 1
/** For the most harbor points, from 3 on. */
#define CATAN_AWARD_HARBORMASTER 2

/* ---- The vocabulary "counter" ---- */

/** A seat's points, without hidden victory point cards. */
#define CATAN_COUNTER_PUBLIC_POINTS 0
/** The points that a seat needs to win. */
#define CATAN_COUNTER_TARGET 1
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
/** Applies the macro `X` to each of them. */
#define CATAN_EACH_MODULE(X) \
  X(CATAN_MODULE_CUTTERS) \
  X(CATAN_MODULE_FRIENDLY_ROBBER) \
  X(CATAN_MODULE_HARBORMASTER) \
  X(CATAN_MODULE_EVENT_CARDS) \
  X(CATAN_MODULE_CATAN_FOR_TWO)

/* ---- The vocabulary "board" ---- */

/** Shuffled terrains, with the numbers laid in a spiral. */
#define CATAN_BOARD_SPIRAL 0
/** Shuffled terrains and numbers, with no 6 or 8 next to another. */
#define CATAN_BOARD_RANDOM 1
/** The fixed layout for a first game, with its starting pieces. */
#define CATAN_BOARD_BEGINNER 2
/** Applies the macro `X` to each of them. */
#define CATAN_EACH_BOARD(X) \
  X(CATAN_BOARD_SPIRAL) \
  X(CATAN_BOARD_RANDOM) \
  X(CATAN_BOARD_BEGINNER)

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
 * What one viewer may know of a game at one moment, and nothing more. It does not follow the game,
 * and may outlive it.
 */
typedef struct catan_view catan_view;

/** CATAN_OK, or one of CATAN_ERROR_*. */
typedef int32_t catan_status;

/**
 * Why a call failed. It belongs to the caller, and is written only on failure. Text that does not
 * fit is cut short.
 */
typedef struct catan_error {
  /** What the call returned. */
  catan_status status;
  /** A stable name for the cause, such as "cannot_afford" or "invalid_config". */
  char code[60];
  /** Where in the data the fault lies, such as "hexes[0].terrain". It may be empty. */
  char path[192];
  /** A sentence for people. */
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

/** One thing that happened. Its kind is a CATAN_EVENT_*. */
typedef struct catan_message catan_event;

/** One hex of the board. */
typedef struct catan_tile {
  /** Where it is. */
  struct catan_place hex;
  /** A CATAN_TERRAIN_*. */
  uint8_t terrain;
  /** Its number token, or 0. */
  uint8_t number;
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
} catan_piece;

/** One house option, as a lobby needs to know it. */
typedef struct catan_setting {
  /** Its name, for `catan_config_set_option`. */
  char name[64];
  /** What it does. */
  char doc[512];
  /** "flag" for 0 or 1, "number", or else the vocabulary of its value. */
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
  /** Zero. */
  uint8_t reserved[2];
} catan_move;

/** What a seat, or chance, is asked to do. Its kind is a CATAN_QUESTION_*. */
typedef struct catan_message catan_question;

/** How a game ended. Its kind is a CATAN_OUTCOME_*. */
typedef struct catan_message catan_outcome;

/** One thing that manual chance may do. */
typedef struct catan_chance_outcome {
  /** How likely it is. */
  double probability;
  /** What to apply. */
  catan_action action;
  /** Zero. */
  uint32_t reserved;
} catan_chance_outcome;

/** Where a game stands. */
typedef struct catan_progress {
  /** How many actions have been applied. A server can refuse a request made at an older step. */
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
  /** Zero. */
  uint8_t reserved[2];
} catan_progress;

/** What a game wants next, and from whom. */
typedef struct catan_decision {
  /** What is asked. Its kind is 0 if nothing is. */
  catan_question question;
  /** Who must answer, or CATAN_NONE. */
  uint8_t seat;
  /** How many are still owed: cards to discard, say, or free roads. Otherwise 1. */
  uint8_t count;
  /** Zero. */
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
} catan_offer;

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
 * The library's release, such as "0.1.0". The text is static.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
const char *catan_version(void);

/**
 * Makes an agent by its name, such as "random". The error for an unknown name lists them all.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_agent_new(const char *name,
                             uint64_t seed,
                             struct catan_agent **out,
                             struct catan_error *error);

/**
 * Frees an agent. Null is allowed.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
void catan_agent_free(struct catan_agent *agent);

/**
 * Picks the viewer's move. It fails with CATAN_ERROR_INVALID_DATA if the viewer has none.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_agent_choose(struct catan_agent *agent,
                                const struct catan_view *view,
                                catan_action *out,
                                struct catan_error *error);

/**
 * Tells an agent of an event, as its seat sees it.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_agent_observe(struct catan_agent *agent,
                                 const catan_event *event,
                                 struct catan_error *error);

/**
 * Lists the hexes as they are now, sorted by coordinate.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_tiles(const struct catan_table *table,
                               struct catan_tile *buffer,
                               size_t capacity,
                               size_t *count,
                               struct catan_error *error);

/**
 * Lists the harbors.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_harbors(const struct catan_table *table,
                                 struct catan_harbor *buffer,
                                 size_t capacity,
                                 size_t *count,
                                 struct catan_error *error);

/**
 * Lists every piece on the board, of every module. The robber is one of them.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_pieces(const struct catan_table *table,
                                struct catan_piece *buffer,
                                size_t capacity,
                                size_t *count,
                                struct catan_error *error);

/**
 * Lists the board's places of one CATAN_PLACE_*, sorted by coordinate.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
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
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_index_of(const struct catan_table *table,
                                  struct catan_place place,
                                  int32_t *out,
                                  struct catan_error *error);

/**
 * What a settlement on `corner` would collect over the 36 throws of the dice, as things stand.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_production(const struct catan_table *table,
                                    struct catan_place corner,
                                    struct catan_cards *out,
                                    struct catan_error *error);

/**
 * Writes the board as it is now, for `catan_config_set_map_json`.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_map_json(const struct catan_table *table,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length,
                                  struct catan_error *error);

/**
 * Makes the config of a base game on a spiral board, with seeded chance and the seed 0.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_config_new(uint32_t players,
                              struct catan_config **out,
                              struct catan_error *error);

/**
 * Reads a config, such as `{"players": 3, "board": "beginner", "seed": 7}`.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_config_from_json(const char *json,
                                    struct catan_config **out,
                                    struct catan_error *error);

/**
 * Frees a config. Null is allowed.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
void catan_config_free(struct catan_config *config);

/**
 * Writes a config's JSON form.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_config_to_json(const struct catan_config *config,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length,
                                  struct catan_error *error);

/**
 * Seeds the board, the dice and the draws. Whoever knows the seed knows them all.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_config_set_seed(struct catan_config *config,
                                   uint64_t seed,
                                   struct catan_error *error);

/**
 * Says who decides dice and draws: a CATAN_CHANCE_*.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_config_set_chance(struct catan_config *config,
                                     uint32_t chance,
                                     struct catan_error *error);

/**
 * Adds a CATAN_MODULE_*.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_config_add_module(struct catan_config *config,
                                     uint32_t module_id,
                                     struct catan_error *error);

/**
 * Plays on a CATAN_BOARD_*.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_config_set_board(struct catan_config *config,
                                    uint32_t board,
                                    struct catan_error *error);

/**
 * Plays on a map. `robber` is a hex, or all zero for the map's default.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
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
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_config_set_map_json(struct catan_config *config,
                                       const char *json,
                                       struct catan_error *error);

/**
 * Starts in the middle of a game, from a position that is given as JSON.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_config_set_position_json(struct catan_config *config,
                                            const char *json,
                                            struct catan_error *error);

/**
 * Says which CATAN_COLOR_* of the beginners' layout each seat takes.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_config_set_colors(struct catan_config *config,
                                     const uint32_t *colors,
                                     size_t count,
                                     struct catan_error *error);

/**
 * Sets a house option to a number, to 0 or 1, or to a word's constant. Choose the modules and the
 * board first: they decide which options there are.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_config_set_option(struct catan_config *config,
                                     const char *name,
                                     int32_t value,
                                     struct catan_error *error);

/**
 * Lists the options that apply with these players, modules and board.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_config_settings(const struct catan_config *config,
                                   struct catan_setting *buffer,
                                   size_t capacity,
                                   size_t *count,
                                   struct catan_error *error);

/**
 * Makes the encoding of every game by the same rules as this table's.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_encoding_new(const struct catan_table *table,
                                struct catan_encoding **out,
                                struct catan_error *error);

/**
 * Frees an encoding. Null is allowed.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
void catan_encoding_free(struct catan_encoding *encoding);

/**
 * The sizes, the version and the fingerprint.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_encoding_describe(const struct catan_encoding *encoding,
                                     struct catan_encoding_info *out,
                                     struct catan_error *error);

/**
 * Writes the layout as JSON. `actions` and `observation` list the blocks, each with its `name`,
 * `start`, `shape` and `columns`. `hex_corners`, `hex_edges` and `edge_corners` give for each row
 * of one block of places the rows of another that it touches.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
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
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_encoding_index(const struct catan_encoding *encoding,
                                  const struct catan_view *view,
                                  const catan_action *action,
                                  int32_t *out,
                                  struct catan_error *error);

/**
 * What an index means for the viewer, legal or not.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_encoding_action(const struct catan_encoding *encoding,
                                   const struct catan_view *view,
                                   uint32_t index,
                                   catan_action *out,
                                   struct catan_error *error);

/**
 * Lists for each index whether it is legal for the viewer.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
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
 * Ownership: nothing to free.
 * Threads: any, at any time.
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
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_new(const struct catan_config *config,
                            struct catan_game **out,
                            struct catan_error *error);

/**
 * Loads a save.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_from_json(const char *json,
                                  struct catan_game **out,
                                  struct catan_error *error);

/**
 * Makes a copy, with the history and the last events.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_clone(const struct catan_game *game,
                              struct catan_game **out,
                              struct catan_error *error);

/**
 * Frees a game. Null is allowed.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
void catan_game_free(struct catan_game *game);

/**
 * Makes `game` equal to `source`, without its history or events. This is the copy for a search:
 * for the base game it allocates nothing. If `game` keeps a history, that starts over.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_copy_from(struct catan_game *game,
                                  const struct catan_game *source,
                                  struct catan_error *error);

/**
 * Becomes a new game, more quickly than `catan_game_new` if the rules stay the same. If `game`
 * keeps a history, that starts over.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_reset(struct catan_game *game,
                              const struct catan_config *config,
                              struct catan_error *error);

/**
 * The game's public side, for the `catan_table_*` calls. It follows the game as it changes, lives
 * as long, and is not freed. Using it counts as reading the game. A null gives null.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
const struct catan_table *catan_game_table(const struct catan_game *game);

/**
 * Lists what the seat to move may do, or what manual chance may. The list is empty only when the
 * game is over. The call changes nothing but scratch space in `game`, so that it need not allocate.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_legal_actions(struct catan_game *game,
                                      catan_action *buffer,
                                      size_t capacity,
                                      size_t *count,
                                      struct catan_error *error);

/**
 * Lists what one seat may do now, whether or not it is the first to move. With CATAN_NONE it
 * gives the list of `catan_game_legal_actions`.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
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
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_apply(struct catan_game *game,
                              const catan_action *action,
                              struct catan_error *error);

/**
 * Plays an action that `seat` has asked for. This is the call for a server: it refuses a seat that
 * may not act, and any outcome of chance.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_apply_as(struct catan_game *game,
                                 uint32_t seat,
                                 const catan_action *action,
                                 struct catan_error *error);

/**
 * Returns what `catan_game_apply_as` would, and changes nothing.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_check(const struct catan_game *game,
                              uint32_t seat,
                              const catan_action *action,
                              struct catan_error *error);

/**
 * Lists the events of the last accepted action, as `viewer` may know them: a seat, CATAN_NONE for
 * a spectator, or CATAN_REFEREE. There are none after an undo or a reset.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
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
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_reseed(struct catan_game *game, uint64_t seed, struct catan_error *error);

/**
 * Switches to a CATAN_CHANCE_*. If the game was waiting on chance, the generator now decides it.
 * `catan_game_events` then lists what followed.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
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
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_keep_history(struct catan_game *game, bool keep, struct catan_error *error);

/**
 * Takes back the last step, generator included. That lets a player see the dice to come: see
 * `last_step_revealed` in `catan_progress`.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_undo(struct catan_game *game, struct catan_error *error);

/**
 * Lists the moves of the game's history.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_moves(const struct catan_game *game,
                              struct catan_move *buffer,
                              size_t capacity,
                              size_t *count,
                              struct catan_error *error);

/**
 * Makes the record of the game's history.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_record(const struct catan_game *game,
                               struct catan_record **out,
                               struct catan_error *error);

/**
 * Loads a record.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_record_from_json(const char *json,
                                    struct catan_record **out,
                                    struct catan_error *error);

/**
 * Frees a record. Null is allowed.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
void catan_record_free(struct catan_record *record);

/**
 * Writes a record's JSON form.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_record_to_json(const struct catan_record *record,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length,
                                  struct catan_error *error);

/**
 * Lists a record's moves.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_record_moves(const struct catan_record *record,
                                struct catan_move *buffer,
                                size_t capacity,
                                size_t *count,
                                struct catan_error *error);

/**
 * Makes the game as it was before the first step.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_record_start(const struct catan_record *record,
                                struct catan_game **out,
                                struct catan_error *error);

/**
 * Makes the game as it was stored after the last step, even if the steps no longer replay.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_record_end(const struct catan_record *record,
                              struct catan_game **out,
                              struct catan_error *error);

/**
 * Plays the steps again by the rules, and checks that they lead to the stored end. The game that
 * it makes keeps a history.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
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
 * The event as a seat, or with CATAN_NONE a spectator, may know it. `out` may be `event`.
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
 * A seat's hand.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_hand(const struct catan_game *game,
                             uint32_t seat,
                             struct catan_cards *out,
                             struct catan_error *error);

/**
 * How many of a CATAN_CARD_* a seat holds, unplayed.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_held(const struct catan_game *game,
                             uint32_t seat,
                             uint32_t card,
                             int32_t *out,
                             struct catan_error *error);

/**
 * A seat's points, with its hidden victory point cards.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_victory_points(const struct catan_game *game,
                                       uint32_t seat,
                                       int32_t *out,
                                       struct catan_error *error);

/**
 * Lists what manual chance may do now. A theft's outcomes give away the victim's hand.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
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
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_key(const struct catan_game *game,
                            uint64_t *out,
                            struct catan_error *error);

/**
 * Whether two games have equal saves, and so the same future.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_equals(const struct catan_game *game,
                               const struct catan_game *other,
                               bool *out,
                               struct catan_error *error);

/**
 * Checks all that must be true of any game. It is for tests and fuzzers.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_check_invariants(const struct catan_game *game, struct catan_error *error);

/**
 * Writes a save. It holds every hand and the dice to come, so it is for trusted parties.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_to_json(const struct catan_game *game,
                                char *buffer,
                                size_t capacity,
                                size_t *length,
                                struct catan_error *error);

/**
 * Writes the pieces, cards and turn, for `catan_config_set_position_json`.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_position_json(const struct catan_game *game,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length,
                                      struct catan_error *error);

/**
 * Whose move it is, the roll, and whether the game is over.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_progress(const struct catan_table *table,
                                  struct catan_progress *out,
                                  struct catan_error *error);

/**
 * What is wanted of `seat`, or with CATAN_NONE of whoever is to move.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_decision(const struct catan_table *table,
                                  uint32_t seat,
                                  struct catan_decision *out,
                                  struct catan_error *error);

/**
 * How the game ended. The kind is 0 while it goes on.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_outcome(const struct catan_table *table,
                                 catan_outcome *out,
                                 struct catan_error *error);

/**
 * Lists the open offer, then each acceptance and counter-offer as its own maker sees it.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_offers(const struct catan_table *table,
                                struct catan_offer *buffer,
                                size_t capacity,
                                size_t *count,
                                struct catan_error *error);

/**
 * Makes the config of another game by the same rules. It has neither the seed nor the position.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_config(const struct catan_table *table,
                                struct catan_config **out,
                                struct catan_error *error);

/**
 * Lists the CATAN_MODULE_* that are on.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_modules(const struct catan_table *table,
                                 uint32_t *buffer,
                                 size_t capacity,
                                 size_t *count,
                                 struct catan_error *error);

/**
 * Lists the CATAN_RESOURCE_* that hands can hold in this game.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_resources(const struct catan_table *table,
                                   uint32_t *buffer,
                                   size_t capacity,
                                   size_t *count,
                                   struct catan_error *error);

/**
 * A CATAN_COUNTER_* of a seat, or with CATAN_NONE of the whole game. It is CATAN_NO_VALUE for a
 * counter that this game does not have, or that belongs to the other of the two.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_counter(const struct catan_table *table,
                                 uint32_t seat,
                                 uint32_t counter,
                                 int32_t *out,
                                 struct catan_error *error);

/**
 * The seat that holds a CATAN_AWARD_*, or CATAN_NONE.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_holder(const struct catan_table *table,
                                uint32_t award,
                                uint8_t *out,
                                struct catan_error *error);

/**
 * The cards in the bank.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_bank(const struct catan_table *table,
                              struct catan_cards *out,
                              struct catan_error *error);

/**
 * How many of each kind a seat gives the bank for one card, at its best rate.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_trade_rates(const struct catan_table *table,
                                     uint32_t seat,
                                     struct catan_cards *out,
                                     struct catan_error *error);

/**
 * The price of a CATAN_PURCHASE_*.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_table_cost(const struct catan_table *table,
                              uint32_t purchase,
                              struct catan_cards *out,
                              struct catan_error *error);

/**
 * Makes the view of a seat. CATAN_NONE, or a seat that is not playing, is a spectator.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_game_view(const struct catan_game *game,
                             uint32_t seat,
                             struct catan_view **out,
                             struct catan_error *error);

/**
 * Loads a view, as a remote player does.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_view_from_json(const char *json,
                                  struct catan_view **out,
                                  struct catan_error *error);

/**
 * Frees a view. Null is allowed.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
void catan_view_free(struct catan_view *view);

/**
 * Writes a view's JSON form, which is safe to send to the viewer.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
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
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
const struct catan_table *catan_view_table(const struct catan_view *view);

/**
 * The viewer, or CATAN_NONE for a spectator.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_view_seat(const struct catan_view *view,
                             uint8_t *out,
                             struct catan_error *error);

/**
 * The viewer's hand.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_view_hand(const struct catan_view *view,
                             struct catan_cards *out,
                             struct catan_error *error);

/**
 * How many of a CATAN_CARD_* the viewer holds, unplayed.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_view_held(const struct catan_view *view,
                             uint32_t card,
                             int32_t *out,
                             struct catan_error *error);

/**
 * A seat's points as far as the viewer knows them.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_view_victory_points(const struct catan_view *view,
                                       uint32_t seat,
                                       int32_t *out,
                                       struct catan_error *error);

/**
 * Lists what the viewer may do now.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_view_legal_actions(const struct catan_view *view,
                                      catan_action *buffer,
                                      size_t capacity,
                                      size_t *count,
                                      struct catan_error *error);

/**
 * Succeeds if the viewer may play `action`, and otherwise says why not.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_view_check(const struct catan_view *view,
                              const catan_action *action,
                              struct catan_error *error);

/**
 * Makes a whole game that agrees with the view: the hidden cards are dealt at random, and the
 * generator is new.
 *
 * Ownership: nothing to free.
 * Threads: any, at any time.
 */
catan_status catan_view_sample(const struct catan_view *view,
                               uint64_t seed,
                               struct catan_game **out,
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
