import { isIP } from "node:net";
import { isLoopback, withoutBrackets } from "../../base/addresses";
import type { Settings } from "../../installation/settings";

/** Endings that local networks give to a machine's name, and that nobody can register. */
const PRIVATE_SUFFIXES = ["", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain"];

/**
 * Which Host headers to answer. A hostile page can point a name of its own at this machine (DNS
 * rebinding), so unknown names are refused. An address cannot be repointed, so any is accepted,
 * which keeps port forwarding and containers working.
 */
export function hostCheck(
  { host, publicUrl }: Pick<Settings, "host" | "publicUrl">,
  machineName: string,
): (header: string) => boolean {
  const machine = machineName.toLowerCase();
  const names = new Set([
    host,
    machine,
    ...PRIVATE_SUFFIXES.map((suffix) => machine.replace(/\..*/, "") + suffix),
    ...(publicUrl ? [new URL(publicUrl).hostname] : []),
  ]);
  return (header) => {
    const name = /^(\[[\da-f:.]+\]|[\w.-]+?)\.?(?::\d{1,5})?$/.exec(header.toLowerCase())?.[1];
    if (name === undefined || !URL.canParse(`http://${header}`)) return false;
    return isIP(withoutBrackets(name)) !== 0 || isLoopback(name) || names.has(name);
  };
}
