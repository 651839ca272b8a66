import { openTestWorld } from "@playpath/clinic/testing";
import { expect, test } from "@playwright/test";
import { startPostgres } from "../e2e/support/postgres";
import { percentile } from "./percentile";
import { installPeers, PEERS, startPeer } from "./realtime/peers";
import { type Playpath, startPlaypath, type World } from "./realtime/playpath";
import { openSupervision } from "./realtime/stop";
import { type GameServer, openWorkload } from "./realtime/workload";
import { report } from "./report";
import { cpuMsOf, memoryKbOf } from "./usage";

const RUNS = 3;
const RUN_MS = 20_000;
const LARGE_RUN_MS = 60_000;

async function withPlaypath(work: (playpath: Playpath, world: World) => Promise<void>) {
  const postgres = await startPostgres();
  try {
    process.env.TEST_DATABASE_URL = postgres.url;
    const world = await openTestWorld();
    const playpath = await startPlaypath(world);
    await work(playpath, world).finally(playpath.stop);
    await world.service.close();
  } finally {
    postgres.stop();
  }
}

test("CPU for a claim in 200 matches, beside Colyseus and boardgame.io", async () => {
  await installPeers();
  await withPlaypath(async (playpath) => {
    const peers: GameServer[] = [];
    try {
      for (const name of PEERS) peers.push(await startPeer(name));
      const workloads = [];
      for (const server of [playpath, ...peers]) workloads.push(await openWorkload(server, 200));
      for (const workload of workloads) await workload.warmUp();
      // They take turns, so that a change in the machine's speed falls on all of them.
      const costs = workloads.map((): number[] => []);
      for (let run = 0; run < RUNS; run += 1) {
        for (const [index, workload] of workloads.entries()) {
          const { claims, lost, cpuMsPerClaim } = await workload.run(RUN_MS);
          expect(lost / claims).toBeLessThan(0.01);
          costs[index]?.push(cpuMsPerClaim);
        }
      }
      for (const workload of workloads) workload.close();
      console.log("ms a claim in each run of Playpath, Colyseus and boardgame.io:", costs);
      const [own = NaN, colyseus = NaN, boardgameIo = NaN] = costs.map((runs) =>
        percentile(runs, 0.5),
      );
      report("cpuVsColyseus", own / colyseus, { most: 1.25 });
      report("cpuVsBoardgameIo", own / boardgameIo, { most: 0.35 });
    } finally {
      await Promise.all(peers.map((peer) => peer.stop()));
    }
  });
});

test("1,000 matches on one process, and a supervisor's Stop among them", async () => {
  const matches = 1_000;
  await withPlaypath(async (playpath, world) => {
    const idleKb = memoryKbOf(playpath.pid, "VmRSS");
    const workload = await openWorkload(playpath, matches);
    const timeStops = await openSupervision(world, playpath);
    await workload.warmUp();
    const launcherBefore = cpuMsOf(playpath.launcher);
    const [run, stops] = await Promise.all([workload.run(LARGE_RUN_MS), timeStops(LARGE_RUN_MS)]);
    const launcherMsPerClaim = (cpuMsOf(playpath.launcher) - launcherBefore) / run.claims;
    const loadedKb = memoryKbOf(playpath.pid, "VmRSS");
    workload.close();

    console.log({ ...run, launcherMsPerClaim, idleKb, loadedKb, stops: stops.length });
    expect(run.lost / run.claims).toBeLessThan(0.01);
    report("claimP95Ms", run.p95Ms, { most: 150 });
    report("kbPerMatch", (loadedKb - idleKb) / matches, { most: 200 });
    report("stopP95Ms", percentile(stops, 0.95), { most: 100 });
  });
});
