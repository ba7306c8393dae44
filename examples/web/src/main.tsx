import { render } from "preact";
import { useRef, useState } from "preact/hooks";
import { keep, openFile, restore } from "./files";
import { Lobby } from "./lobby/Lobby";
import type { Session } from "./session";
import { Table } from "./table/Table";
import { useStored } from "./useStored";

function App({ restored }: { restored: Session | Error | null }) {
  const [session, setSession] = useState(restored instanceof Error ? null : restored);
  const [message, setMessage] = useState(restored instanceof Error ? restored.message : "");
  const [isInLobby, setInLobby] = useStored("in-lobby", false, (it) => typeof it === "boolean");
  const hasWarned = useRef(false);

  function store(changed: Session): void {
    if (keep(changed) || hasWarned.current) return;
    hasWarned.current = true;
    setMessage("This browser does not keep the game. Save it to a file before you leave.");
  }

  function start(next: Session): void {
    setSession(next);
    setInLobby(false);
    setMessage("");
    store(next);
  }

  async function open(file: File): Promise<void> {
    try {
      start(await openFile(file));
    } catch (error) {
      setMessage(`${file.name} cannot be opened: ${(error as Error).message}`);
    }
  }

  return (
    <>
      {message && (
        <p class="message" role="alert">
          {message}
          <button type="button" onClick={() => setMessage("")}>
            Close
          </button>
        </p>
      )}
      {session && !isInLobby ? (
        <Table
          session={session}
          onChange={() => store(session)}
          onLeave={() => setInLobby(true)}
          onFault={setMessage}
        />
      ) : (
        <Lobby onStart={start} onOpen={open} onResume={session ? () => start(session) : null} />
      )}
    </>
  );
}

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App restored={restore()} />, root);
