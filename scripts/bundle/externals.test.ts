import { expect, it } from "vitest";
import { readJson } from "../checkout/root.js";

// The web app carries a copy of their JavaScript, and npm installs the binaries that it must match.
it("pins each package that is installed beside Playpath to the version that is built with", () => {
  const { packages } = readJson("package-lock.json");
  const { dependencies } = readJson("package.json");
  const locked = Object.keys(dependencies).map((name) => [
    name,
    packages[`node_modules/${name}`].version,
  ]);
  expect(dependencies).toEqual(Object.fromEntries(locked));
});
