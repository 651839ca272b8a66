import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A way to the test database that can be cut, or made to lose the answer to a statement. */
export async function cableTo(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const ends = new Set<Socket>();
  let isCut = false;
  let loseAnswerTo: string | null = null;

  const server = createServer((client) => {
    const database = connect(Number(target.port), target.hostname);
    for (const end of [client, database]) {
      ends.add(end);
      end.on("error", () => {}).on("close", () => [client, database].map((one) => one.destroy()));
    }
    if (isCut) return void client.destroy();
    let doomed = false;
    client.on("data", (bytes) => {
      if (loseAnswerTo && bytes.includes(loseAnswerTo)) [doomed, loseAnswerTo] = [true, null];
      database.write(bytes);
    });
    database.on("data", (bytes) => {
      // ReadyForQuery follows the commit.
      if (!doomed) client.write(bytes);
      else if (bytes.includes("Z\0\0\0\x05I")) client.destroy();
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
      loseAnswerTo = statement;
    },
    close() {
      cut();
      server.close();
    },
  };
}
