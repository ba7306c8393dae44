package soc.robot;

import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import soc.message.SOCMessage;
import soc.server.genericServer.Connection;
import soc.server.genericServer.Server;

/** A client's connection. The server acts on a message at once, and its replies wait to be read. */
final class Link extends Connection {
    private final Server.InboundMessageDispatcher server;
    private final Queue<String> inbox = new LinkedBlockingQueue<>();
    /** How many messages the client has sent. */
    int sent;

    Link(Server.InboundMessageDispatcher server) {
        this.server = server;
    }

    void send(SOCMessage message) {
        sent++;
        server.dispatch(message, this);
    }

    int waiting() {
        return inbox.size();
    }

    SOCMessage next() {
        return SOCMessage.toMsg(inbox.remove());
    }

    void clear() {
        inbox.clear();
    }

    /** Pings come by the clock, which would keep a seed from giving the same game. */
    @Override
    public void put(String message) {
        if (!message.startsWith(SOCMessage.SERVERPING + SOCMessage.sep)) {
            inbox.add(message);
        }
    }

    /** Keeps the server from timing the client's first message. */
    @Override
    public boolean isInputAvailable() {
        return true;
    }

    @Override
    public String host() {
        return "local";
    }

    @Override
    public boolean connect() {
        return true;
    }

    @Override
    public boolean isConnected() {
        return true;
    }

    @Override
    public void run() {}

    @Override
    public void disconnect() {}

    @Override
    public void disconnectSoft() {}
}
