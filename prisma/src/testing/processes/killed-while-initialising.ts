import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { openStorage } from "../../embedded/engine";

const [dataDir = ""] = process.argv.slice(2);

// Well into the copying of a new database's files, and well short of the end.
let filesLeft = 500;
const { closeSync } = fs;
fs.closeSync = (descriptor) => {
  closeSync(descriptor);
  if (fs.existsSync(`${dataDir}/database.new/base`) && --filesLeft === 0) {
    process.kill(process.pid, "SIGKILL");
  }
};
syncBuiltinESMExports();

await (await openStorage(`${dataDir}/database`)).close();
