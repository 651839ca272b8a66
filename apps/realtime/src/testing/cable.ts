import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

interface Trap {
  readonly statement: string;
  onCommit(client: Socket): void;
}

/** A way to the test database that can be cut, or made to lose the answer to a statement. */
export async function cableTo(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const ends = new Set<Socket>();
  let isCut = false;
  let trap: Trap | null = null;

  const server = createServer((client) => {
    const database = connect(Number(target.port), target.hostname);
    for (const end of [client, database]) {
      ends.add(end);
      end.on("error", () => {}).on("close", () => [client, database].map((one) => one.destroy()));
    }
    if (isCut) return void client.destroy();
    let sprung: Trap | null = null;
    client.on("data", (bytes) => {
      if (trap && bytes.includes(trap.statement)) [sprung, trap] = [trap, null];
      database.write(bytes);
    });
    database.on("data", (bytes) => {
      // ReadyForQuery follows the commit.
      if (!sprung) client.write(bytes);
      else if (bytes.includes("Z\0\0\0\x05I")) sprung.onCommit(client);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = new URL(databaseUrl);
  url.port = `${(server.address() as AddressInfo).port}`;

  function cut(): void {
    isCut = true;
    for (const end of ends) end.destroy();
  }
  return {
    url: url.href,
    cut,
    mend() {
      isCut = false;
    },
    loseNextAnswerTo(statement: string) {
      trap = { statement, onCommit: (client) => client.destroy() };
    },
    /** Resolves once the statement is committed. Its sender is left waiting. */
    withholdNextAnswerTo: (statement: string) =>
      new Promise((onCommit) => {
        trap = { statement, onCommit };
      }),
    close() {
      cut();
      server.close();
    },
  };
}
