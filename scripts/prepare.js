import { replaceGlobalLink } from "./checkout/global-link.js";
import { script } from "./checkout/run.js";
import { ensureBuilt, TARGETS } from "./checkout/tasks.js";

// npm also runs `prepare` after a plain install and for `npx playpath`. A checkout builds on
// demand, so a build is due only when the files are about to be copied out of it.
const { npm_command, npm_config_install_links, _PACOTE_NO_PREPARE_ } = process.env;
const packing = npm_command === "pack" || npm_command === "publish";
const installingFromGit = Boolean(_PACOTE_NO_PREPARE_);
const installingCopy = npm_config_install_links === "true";

if (packing || installingFromGit || installingCopy) {
  await script(() => ensureBuilt(TARGETS.everything));
}
if (installingFromGit) await script(replaceGlobalLink);
