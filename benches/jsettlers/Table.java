// The robots' timer can be replaced only from within this package.
package soc.robot;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import soc.game.SOCBoard;
import soc.game.SOCBoard4p;
import soc.game.SOCGame;
import soc.game.SOCPlayer;
import soc.message.SOCBotJoinGameRequest;
import soc.message.SOCNewGameWithOptionsRequest;
import soc.message.SOCSitDown;
import soc.server.SOCGameHandler;
import soc.server.SOCServer;

/**
 * Games between our seat and three of JSettlers2's robots, on one thread and without a clock.
 *
 * <p>It reads "SEED SEAT" to begin a game. Whenever our seat may move, it writes a line of JSON
 * with what that seat has been told, and reads a line of moves. The line "stop" ends the game.
 */
public final class Table {
    private static final int SEATS = 4;
    /** Four players, and the board's default of no clumps of four like hexes. */
    private static final String OPTIONS = "PL=4,BC=t4";
    /** The server allows 8 seconds, and checks about every 4. */
    private static final int SECONDS_TO_FORCE = 12;
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    private final BufferedReader input;
    private final PrintStream output;
    private final LocalServer server = new LocalServer();
    private final Link link = server.connect("ours", "catan-engine");
    private final List<Robot> robots = new ArrayList<>();

    private Table(BufferedReader input, PrintStream output) {
        this.input = input;
        this.output = output;
        // A default server starts two fast robots and five smart ones. The name sets the strategy.
        int count = SOCServer.SOC_STARTROBOTS_DEFAULT, fast = (int) (0.3f * count);
        for (int number = 1; number <= count; number++) {
            robots.add(new Robot(server, (number <= fast ? "droid " : "robot ") + number));
        }
    }

    public static void main(String[] arguments) throws Exception {
        PrintStream output = System.out;
        System.setOut(System.err);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        try {
            Table table = new Table(input, output);
            for (String line; (line = input.readLine()) != null; ) {
                String[] words = line.split(" ");
                table.new Game(Long.parseLong(words[0]), Integer.parseInt(words[1])).play();
            }
        } catch (Throwable error) {
            error.printStackTrace();
            System.exit(1);
        }
        System.exit(0); // The server's timers would keep the process alive.
    }

    /** JSettlers2 takes no seed, so its generators are replaced. */
    private static void seed(Class<?> owner, Object object, long seed) throws Exception {
        Field field = owner.getDeclaredField("rand");
        field.setAccessible(true);
        field.set(object, new Random(seed));
    }

    private final class Game {
        private final SOCGame game;
        private final Seat ours;
        private final List<Robot> players = new ArrayList<>(robots);
        private final Random order;
        private long nanoseconds;
        private int robotMoves, forcedEnds;
        private boolean isStopped;

        Game(long seed, int seat) throws Exception {
            SplittableRandom seeds = new SplittableRandom(seed);
            String name = "game " + seed;
            order = new Random(seeds.nextLong());
            link.send(new SOCNewGameWithOptionsRequest("ours", "", "-", name, OPTIONS));
            link.send(new SOCSitDown(name, "-", seat, true));
            game = server.getGame(name);
            ours = new Seat(link, name, seat);

            Collections.shuffle(players, order);
            players.subList(SEATS - 1, players.size()).clear();
            for (int at = 1; at < SEATS; at++) {
                Robot robot = players.get(at - 1);
                robot.seed = seeds.nextLong();
                robot.treat(new SOCBotJoinGameRequest(name, (seat + at) % SEATS, OPTIONS));
                while (robot.link.waiting() > 0) {
                    robot.read(robot.link.waiting());
                }
            }
            long dice;
            do {
                dice = seeds.nextLong();
            } while (firstPlayer(dice) != 0);
            seed(SOCGame.class, game, dice);
            seed(SOCBoard.class, game.getBoard(), seeds.nextLong());
            // Every deal shuffles this one array, so a board would depend on those before it.
            Arrays.sort(SOCBoard4p.makeNewBoard_landHexTypes_v1);
            handler().startGame(game);
        }

        /** Who would begin. That has to be seat 0, for the seats to be the order of play. */
        private int firstPlayer(long dice) throws Exception {
            SOCGame trial = new SOCGame("trial");
            for (int seat = 0; seat < SEATS; seat++) {
                trial.addPlayer("seat " + seat, seat);
            }
            seed(SOCGame.class, trial, dice);
            trial.startGame();
            return trial.getFirstPlayer();
        }

        private SOCGameHandler handler() {
            return (SOCGameHandler) server.getGameList().getGameTypeHandler(game.getName());
        }

        void play() throws IOException {
            int idleSeconds = 0;
            // After a knight that wins, the state is OVER only once the robber has moved.
            while (!isStopped && game.getPlayerWithWin() == null) {
                if (round() || ask("idle")) {
                    idleSeconds = 0;
                } else if (++idleSeconds < SECONDS_TO_FORCE) {
                    players.forEach(robot -> run(robot, () -> robot.tick(game.getName())));
                } else {
                    forceEnd();
                    idleSeconds = 0;
                }
            }
            report();
            server.destroyGameAndBroadcast(game.getName(), null);
            robots.forEach(robot -> robot.forget(game.getName()));
            link.clear();
        }

        /**
         * All four read what has come so far, in a random order, so each is as likely to be the
         * first to answer an offer. Says whether there was anything to read.
         */
        private boolean round() throws IOException {
            List<Runnable> readers = new ArrayList<>();
            for (Robot robot : players) {
                int count = robot.link.waiting();
                if (count > 0) {
                    readers.add(() -> run(robot, () -> robot.read(count)));
                }
            }
            boolean isOffered = ours.read();
            if (readers.isEmpty() && !isOffered) {
                return false;
            }
            Collections.shuffle(readers, order);
            int before = order.nextInt(readers.size() + 1);
            readers.subList(0, before).forEach(Runnable::run);
            if (isOffered) {
                ask("offer");
            }
            readers.subList(before, readers.size()).forEach(Runnable::run);
            return true;
        }

        private void run(Robot robot, Runnable work) {
            long start = CLOCK.getCurrentThreadCpuTime();
            int sent = robot.link.sent;
            work.run();
            nanoseconds += CLOCK.getCurrentThreadCpuTime() - start;
            robotMoves += robot.link.sent - sent;
        }

        /** Says whether our seat made a move. */
        private boolean ask(String occasion) throws IOException {
            output.println("{\"occasion\":\"" + occasion + "\",\"news\":" + ours.news() + "}");
            output.flush();
            String line = input.readLine();
            isStopped = line == null || line.equals("stop");
            if (!isStopped && !line.isEmpty()) {
                for (String move : line.split(";")) {
                    ours.play(move.split(" "));
                }
            }
            return isStopped || !line.isEmpty();
        }

        private void forceEnd() {
            SOCPlayer late = game.getPlayer(game.getCurrentPlayerNumber());
            for (SOCPlayer player : game.getPlayers()) {
                late = player.getNeedToDiscard() ? player : late;
            }
            forcedEnds++;
            String name = late.getName();
            handler().endGameTurnOrForce(
                    game, late.getPlayerNumber(), name, server.getConnection(name), false);
        }

        private void report() {
            List<Integer> points = new ArrayList<>();
            List<String> names = new ArrayList<>();
            for (SOCPlayer player : game.getPlayers()) {
                points.add(player.getTotalVP());
                names.add('"' + player.getName() + '"');
            }
            SOCPlayer winner = game.getPlayerWithWin();
            output.println("{\"occasion\":\"end\""
                    + ",\"winner\":" + (winner == null ? null : winner.getPlayerNumber())
                    + ",\"points\":" + points
                    + ",\"names\":" + names
                    + ",\"seconds\":" + nanoseconds / 1e9
                    + ",\"moves\":" + robotMoves
                    + ",\"forced_ends\":" + forcedEnds + "}");
            output.flush();
        }
    }
}
