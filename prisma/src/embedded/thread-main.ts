// The database's thread. It answers once when it has opened, once for each request, and once when
// it has been sent null and has closed. Any failure ends it.
import { on } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import { openStorage } from "./engine";

if (!parentPort) throw new Error("This program runs as a thread of Playpath.");

const engine = await openStorage(workerData);
parentPort.postMessage("opened");
for await (const [request] of on(parentPort, "message")) {
  if (!request) break;
  parentPort.postMessage(await engine.run(request));
}
await engine.close();
parentPort.postMessage("closed");
