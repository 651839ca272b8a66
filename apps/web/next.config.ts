import path from "node:path";
import type { NextConfig } from "next";
import createNextIntlPlugin from "next-intl/plugin";

const repositoryRoot = path.join(import.meta.dirname, "../..");

// A worker has the policy of its own script, so WebAssembly is allowed there and on no page.
const TRACKER_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";

const permissions = (microphone: string) => ({
  key: "Permissions-Policy",
  value: `camera=(self), microphone=(${microphone}), geolocation=()`,
});

const config: NextConfig = {
  output: "standalone",
  outputFileTracingRoot: repositoryRoot,
  transpilePackages: ["@playpath/clinic", "@playpath/db", "@playpath/game-core", "@playpath/ui"],
  serverExternalPackages: ["@node-rs/argon2", "sharp"],
  poweredByHeader: false,
  devIndicators: false,
  agentRules: false,
  // Or Next would copy prerendered pages into its own folder, and serve them after a later build.
  experimental: { agentUpgrade: false, isrFlushToDisk: false },
  images: { unoptimized: true },
  // The `typecheck` script does this, so that a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Pages get their content security policy from the launcher, which makes each one's nonce.
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        { key: "Referrer-Policy", value: "same-origin" },
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "X-Frame-Options", value: "DENY" },
        { key: "Cross-Origin-Resource-Policy", value: "same-origin" },
        permissions(""),
      ],
    },
    // The studio records voices, and keeps the policy of whichever staff page was loaded first.
    { source: "/((?!api/|play|club|preview).*)", headers: [permissions("self")] },
    {
      source: "/play/tracker/:file",
      headers: [{ key: "Content-Security-Policy", value: TRACKER_POLICY }],
    },
    // The one page that may be framed, by the access editor. It holds no data and changes nothing.
    {
      source: "/preview",
      headers: [{ key: "X-Frame-Options", value: "SAMEORIGIN" }],
    },
  ],
};

export default createNextIntlPlugin("./server/messages.ts")(config);
