package soc.robot;

import java.util.Random;
import soc.baseclient.ServerConnectInfo;
import soc.game.SOCGame;
import soc.message.SOCDeleteGame;
import soc.message.SOCImARobot;
import soc.message.SOCMessage;
import soc.message.SOCTimingPing;
import soc.util.CappedQueue;
import soc.util.SOCRobotParameters;

/** One of JSettlers2's robots. It decides as it always does, but on the caller's thread. */
final class Robot extends SOCRobotClient {
    final Link link;
    /** For its next game. */
    long seed;

    private Brain brain;

    Robot(LocalServer server, String name) {
        super(new ServerConnectInfo("local", null), name, "");
        printedInitialWelcome = true;
        link = server.connect(name, SOCImARobot.RBCLASS_BUILTIN);
        read(link.waiting());
    }

    /** Acts on so many of the messages that wait. */
    void read(int count) {
        for (int at = 0; at < count; at++) {
            treat(link.next());
        }
        if (brain != null) {
            brain.think();
        }
    }

    /** Tells it that a second has passed. */
    void tick(String game) {
        treat(new SOCTimingPing(game));
        brain.think();
    }

    void forget(String game) {
        treat(new SOCDeleteGame(game));
        link.clear();
        brain = null;
    }

    @Override
    public boolean put(String message) {
        lastMessage = message;
        link.send(SOCMessage.toMsg(message));
        return true;
    }

    @Override
    public SOCRobotBrain createBrain(
            SOCRobotParameters parameters, SOCGame game, CappedQueue<SOCMessage> messages) {
        CappedQueue<SOCMessage> withoutWaiting = new CappedQueue<>() {
            @Override
            public SOCMessage get() {
                if (messages.empty()) {
                    throw new NoMessage();
                }
                return messages.get();
            }
        };
        brain = new Brain(this, parameters, game, withoutWaiting);
        return brain;
    }

    /** Leaves the brain's loop where it would wait. The loop catches every Exception. */
    private static final class NoMessage extends Error {
        NoMessage() {
            super(null, null, false, false);
        }
    }

    private static final class Brain extends SOCRobotBrain {
        private boolean isSeated;

        Brain(Robot robot, SOCRobotParameters parameters, SOCGame game,
                CappedQueue<SOCMessage> queue) {
            super(robot, parameters, game, queue);
            rand = new Random(robot.seed);
            pinger = new SOCRobotPinger(queue, game.getName(), robot.getNickname()) {
                @Override
                public void start() {}
            };
        }

        void think() {
            if (isSeated && alive) {
                try {
                    run();
                } catch (NoMessage done) {
                    // The loop keeps its state in fields, so the next call goes on from here.
                }
            }
        }

        @Override
        public void start() {
            isSeated = true;
        }

        @Override
        public void pause(int milliseconds) {}
    }
}
