package soc.robot;

import java.util.Properties;
import soc.message.SOCImARobot;
import soc.message.SOCVersion;
import soc.server.SOCServer;
import soc.util.SOCFeatureSet;
import soc.util.Version;

/** JSettlers2's server, with no socket and no time-outs. It is called, and never started. */
final class LocalServer extends SOCServer {
    private static final String COOKIE = "local";

    LocalServer() {
        super("local", properties());
    }

    private static Properties properties() {
        Properties properties = new Properties();
        properties.setProperty(PROP_JSETTLERS_BOTS_COOKIE, COOKIE);
        return properties;
    }

    /** Logs a client in as a robot. */
    Link connect(String name, String robotClass) {
        Link link = new Link(inboundMsgDispatcher);
        addConnection(link);
        String features = new SOCFeatureSet(true, false).getEncodedList();
        link.send(new SOCVersion(
                Version.versionNumber(), Version.version(), Version.buildnum(), features, null));
        link.send(new SOCImARobot(name, COOKIE, robotClass));
        return link;
    }

    @Override
    public void checkForExpiredGames(long now) {}

    @Override
    public void checkForExpiredTurns(long now) {}
}
