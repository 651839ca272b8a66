import type { CDPSession } from "@playwright/test";

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/**
 * What a page's scripts hold after garbage collection. Compiled code is counted apart, because it
 * grows as the engine optimises, with no leak. The browser's own objects are left out.
 */
export async function heapOf(devtools: CDPSession): Promise<{ dataKb: number; codeKb: number }> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }) => void chunks.push(chunk);
  await devtools.send("HeapProfiler.collectGarbage");
  devtools.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", keep);

  const { snapshot, nodes }: HeapSnapshot = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const field = (node: number, name: string) => nodes[node + fields.indexOf(name)] ?? Number.NaN;
  const bytes = { data: 0, code: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[0][field(node, "type")];
    if (type !== "native") bytes[type === "code" ? "code" : "data"] += field(node, "self_size");
  }
  return { dataKb: Math.round(bytes.data / 1_024), codeKb: Math.round(bytes.code / 1_024) };
}
