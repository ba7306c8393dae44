package soc.robot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import soc.baseclient.SOCDisplaylessPlayerClient;
import soc.game.*;
import soc.message.*;

/**
 * Our seat's client: it puts the server's messages into JSON, and moves into messages. It has only
 * its connection, so it can pass on nothing that the seat is not told.
 *
 * <p>Places and resources keep JSettlers2's numbers. Cards are a count for each resource, and then
 * one for those that the seat does not see.
 */
final class Seat {
    private final Link link;
    private final String game;
    private final int seat;
    private final List<String> news = new ArrayList<>();

    Seat(Link link, String game, int seat) {
        this.link = link;
        this.game = game;
        this.seat = seat;
    }

    /** Reads what has come, and says whether the seat has been made an offer. */
    boolean read() {
        boolean isOffered = false;
        while (link.waiting() > 0) {
            SOCMessage message = link.next();
            note(message);
            isOffered |= message instanceof SOCMakeOffer it && it.getOffer().getTo()[seat];
        }
        return isOffered;
    }

    /** All that the seat has been told since the last call, as a list of lists. */
    String news() {
        read();
        String text = news.toString();
        news.clear();
        return text;
    }

    private void note(SOCMessage message) {
        if (message instanceof SOCBoardLayout it) {
            noteBoard(it);
        } else if (message instanceof SOCTurn it) {
            say("turn", it.getPlayerNumber(), state(it.getGameState()));
        } else if (message instanceof SOCGameState it) {
            say("state", state(it.getState()));
        } else if (message instanceof SOCPutPiece it) {
            say("built", it.getPlayerNumber(), piece(it.getPieceType()), it.getCoordinates());
        } else if (message instanceof SOCDiceResult it) {
            say("rolled", it.getResult());
        } else if (message instanceof SOCDiceResultResources it) {
            for (int at = 0; at < it.playerNum.size(); at++) {
                say("produced", it.playerNum.get(at), it.playerRsrc.get(at));
                say("hand_size", it.playerNum.get(at), it.playerResTotal.get(at));
            }
        } else if (message instanceof SOCResourceCount it) {
            say("hand_size", it.getPlayerNumber(), it.getCount());
        } else if (message instanceof SOCPlayerElement it) {
            int[] types = {it.getElementType()}, amounts = {it.getAmount()};
            noteCards(it.getPlayerNumber(), it.getAction(), types, amounts);
        } else if (message instanceof SOCPlayerElements it) {
            noteCards(it.getPlayerNumber(), it.getAction(), it.getElementTypes(), it.getAmounts());
        } else if (message instanceof SOCPickResources it) {
            say("received", it.getPlayerNumber(), it.getResources());
        } else if (message instanceof SOCDiscardRequest it) {
            say("must_discard", it.getNumberOfDiscards());
        } else if (message instanceof SOCDiscard it) {
            say("discarded", it.getPlayerNumber(), it.getResources());
        } else if (message instanceof SOCMoveRobber it) {
            say("robber_moved", it.getCoordinates());
        } else if (message instanceof SOCChoosePlayerRequest it) {
            say("victims", seats(it.getChoices()));
        } else if (message instanceof SOCRobberyResult it) {
            say("stole", it.perpPN, it.victimPN, it.resType);
        } else if (message instanceof SOCBankTrade it) {
            say("maritime_traded", it.getPlayerNumber(), it.getGiveSet(), it.getGetSet());
        } else if (message instanceof SOCMakeOffer it) {
            SOCTradeOffer offer = it.getOffer();
            say("offered", offer.getFrom(), offer.getGiveSet(), offer.getGetSet(),
                    seats(offer.getTo()));
        } else if (message instanceof SOCAcceptOffer it) {
            say("traded", it.getOfferingNumber(), it.getAcceptingNumber(),
                    it.getResToAcceptingPlayer(), it.getResToOfferingPlayer());
        } else if (message instanceof SOCRejectOffer it) {
            say(it.getReasonCode() == 0 ? "rejected" : "refused", it.getPlayerNumber());
        } else if (message instanceof SOCClearOffer it) {
            say("cleared", it.getPlayerNumber());
        } else if (message instanceof SOCDeclinePlayerRequest) {
            say("refused", seat);
        } else if (message instanceof SOCDevCardAction it) {
            noteDevelopmentCard(it);
        } else if (message instanceof SOCSimpleAction it
                && it.getActionType() == SOCSimpleAction.RSRC_TYPE_MONOPOLIZED) {
            say("monopolized", it.getValue2());
        } else if (message instanceof SOCGameElements it) {
            for (int at = 0; at < it.getValues().length; at++) {
                switch (SOCGameElements.GEType.valueOf(it.getElementTypes()[at])) {
                    case LONGEST_ROAD_PLAYER -> say("award", "longest_road", it.getValues()[at]);
                    case LARGEST_ARMY_PLAYER -> say("award", "largest_army", it.getValues()[at]);
                    default -> {}
                }
            }
        }
    }

    private void noteBoard(SOCBoardLayout layout) {
        SOCGame copy = new SOCGame(game);
        SOCDisplaylessPlayerClient.handleBOARDLAYOUT(layout, copy);
        SOCBoard board = copy.getBoard();
        List<List<Integer>> hexes = new ArrayList<>(), harbors = new ArrayList<>();
        for (int hex : board.getLandHexCoords()) {
            int number = board.getNumberOnHexFromCoord(hex);
            hexes.add(List.of(hex, board.getHexTypeFromCoord(hex), number));
        }
        for (int edge : board.getPortsEdges()) {
            int corner = board.getAdjacentNodesToEdge_arr(edge)[0];
            harbors.add(List.of(edge, board.getPortTypeFromNodeCoord(corner)));
        }
        say("board", hexes, harbors, board.getRobberHex());
    }

    private void noteCards(int owner, int action, int[] types, int[] amounts) {
        if (types[0] > SOCResourceConstants.UNKNOWN) {
            return;
        }
        SOCResourceSet cards = new SOCResourceSet();
        for (int at = 0; at < types.length; at++) {
            cards.add(amounts[at], types[at]);
        }
        if (action != SOCPlayerElement.SET) {
            say(action == SOCPlayerElement.GAIN ? "received" : "paid", owner, cards);
        } else if (types.length > 1) {
            say("hand", owner, cards);
        }
    }

    private void noteDevelopmentCard(SOCDevCardAction message) {
        int owner = message.getPlayerNumber();
        String card = switch (message.getCardType()) {
            case SOCDevCardConstants.UNKNOWN -> null;
            case SOCDevCardConstants.KNIGHT -> "knight";
            case SOCDevCardConstants.ROADS -> "road_building";
            case SOCDevCardConstants.DISC -> "year_of_plenty";
            case SOCDevCardConstants.MONO -> "monopoly";
            default -> "victory_point";
        };
        switch (message.getAction()) {
            case SOCDevCardAction.DRAW -> say("drew", owner, card);
            case SOCDevCardAction.PLAY -> say("played", owner, card);
            case SOCDevCardAction.ADD_OLD -> say("took_back", owner, card);
            case SOCDevCardAction.CANNOT_PLAY -> say("refused", seat);
            default -> {}
        }
    }

    private static String state(int state) {
        return switch (state) {
            case SOCGame.START1A, SOCGame.START1B, SOCGame.START2A, SOCGame.START2B -> "set_up";
            case SOCGame.ROLL_OR_CARD -> "roll";
            case SOCGame.PLAY1 -> "main";
            case SOCGame.PLACING_ROAD -> "road";
            case SOCGame.PLACING_SETTLEMENT -> "settlement";
            case SOCGame.PLACING_CITY -> "city";
            case SOCGame.PLACING_ROBBER -> "move_robber";
            case SOCGame.WAITING_FOR_ROB_CHOOSE_PLAYER -> "steal";
            case SOCGame.PLACING_FREE_ROAD1 -> "two_free_roads";
            case SOCGame.PLACING_FREE_ROAD2 -> "free_road";
            case SOCGame.WAITING_FOR_MONOPOLY -> "monopoly";
            default -> "other";
        };
    }

    private static String piece(int type) {
        return type == SOCPlayingPiece.ROAD
                ? "road"
                : type == SOCPlayingPiece.CITY ? "city" : "settlement";
    }

    private static int piece(String name) {
        return name.equals("road")
                ? SOCPlayingPiece.ROAD
                : name.equals("city") ? SOCPlayingPiece.CITY : SOCPlayingPiece.SETTLEMENT;
    }

    private static List<Integer> seats(boolean[] flags) {
        return IntStream.range(0, flags.length).filter(at -> flags[at]).boxed().toList();
    }

    private void say(Object... items) {
        news.add(Arrays.stream(items).map(Seat::json).collect(Collectors.joining(",", "[", "]")));
    }

    private static String json(Object item) {
        if (item instanceof SOCResourceSet cards) {
            return Arrays.toString(cards.getAmounts(true));
        }
        return item instanceof String ? "\"" + item + "\"" : String.valueOf(item);
    }

    /** Sends a move: its name, and then its arguments. Lists have commas between their items. */
    void play(String[] move) {
        switch (move[0]) {
            case "roll" -> link.send(new SOCRollDice(game));
            case "end_turn" -> link.send(new SOCEndTurn(game));
            case "build" -> link.send(new SOCPutPiece(game, seat, piece(move[1]), number(move[2])));
            case "cancel_build" -> link.send(new SOCCancelBuildRequest(game, piece(move[1])));
            case "buy_development_card" -> link.send(new SOCBuyDevCardRequest(game));
            case "play_knight" -> playCard(SOCDevCardConstants.KNIGHT);
            case "play_road_building" -> playCard(SOCDevCardConstants.ROADS);
            case "play_year_of_plenty" -> {
                playCard(SOCDevCardConstants.DISC);
                link.send(new SOCPickResources(game, cards(move[1])));
            }
            case "play_monopoly" -> {
                playCard(SOCDevCardConstants.MONO);
                link.send(new SOCPickResourceType(game, number(move[1])));
            }
            case "discard" -> link.send(new SOCDiscard(game, -1, cards(move[1])));
            case "move_robber" -> link.send(new SOCMoveRobber(game, seat, number(move[1])));
            case "steal" -> link.send(new SOCChoosePlayer(game, number(move[1])));
            case "maritime_trade" ->
                    link.send(new SOCBankTrade(game, cards(move[1]), cards(move[2]), -1));
            case "offer" -> {
                boolean[] to = new boolean[SOCGame.MAXPLAYERS_STANDARD];
                Arrays.stream(numbers(move[3])).forEach(partner -> to[partner] = true);
                SOCResourceSet give = cards(move[1]), get = cards(move[2]);
                link.send(new SOCMakeOffer(game, new SOCTradeOffer(game, seat, to, give, get)));
            }
            case "accept" -> link.send(new SOCAcceptOffer(game, seat, number(move[1])));
            case "reject" -> link.send(new SOCRejectOffer(game, seat));
            case "clear_offer" -> link.send(new SOCClearOffer(game, seat));
            default -> throw new IllegalArgumentException("no such move: " + move[0]);
        }
    }

    private void playCard(int card) {
        link.send(new SOCPlayDevCardRequest(game, card));
    }

    private static int number(String word) {
        return Integer.parseInt(word);
    }

    private static int[] numbers(String word) {
        return Arrays.stream(word.split(",")).mapToInt(Integer::parseInt).toArray();
    }

    private static SOCResourceSet cards(String word) {
        return new SOCResourceSet(numbers(word));
    }
}
