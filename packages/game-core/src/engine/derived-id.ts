import { utf8ToBytes } from "@noble/hashes/utils.js";
import { sha256Hex } from "./content/release";

/** A UUID of version 8, the version for ids that are derived rather than random. */
export const derivedId = (from: string) =>
  sha256Hex(utf8ToBytes(from)).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
