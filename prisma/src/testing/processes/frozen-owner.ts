import { lockFolder } from "../../base/folder-lock";

const [dir = ""] = process.argv.slice(2);
await lockFolder(dir);
process.send?.("locked", () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0));
