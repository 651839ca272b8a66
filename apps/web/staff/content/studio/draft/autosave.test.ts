import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createAutosave } from "./autosave";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function open() {
  const server = { document: { a: "", b: "" }, revision: 1, checklist: [] };
  const save = vi.fn(async ({ document, revision }) => {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    if (revision !== server.revision) throw new Error("conflict");
    Object.assign(server, { document, revision: revision + 1 });
    return { revision: server.revision, checklist: [] };
  });
  const autosave = createAutosave({ ...server }, save);
  const type = (more) => autosave.change((document) => Object.assign(document, more));
  return { server, save, autosave, type };
}

test("what is typed during a save follows it", async () => {
  const { server, save, autosave, type } = open();
  type({ a: "t" });
  type({ a: "to" });
  await vi.advanceTimersByTimeAsync(600);
  type({ a: "tooth" });
  await vi.runAllTimersAsync();
  expect(save).toHaveBeenCalledTimes(2);
  expect([server.document.a, autosave.state().unsaved]).toEqual(["tooth", false]);
});

test("a conflict keeps what was typed, which can be laid over the other admin's work", async () => {
  const { server, autosave, type } = open();
  Object.assign(server, { document: { a: "", b: "theirs" }, revision: 2 });
  type({ a: "mine" });
  await vi.runAllTimersAsync();
  expect(autosave.state()).toMatchObject({
    document: { a: "mine" },
    failure: new Error("conflict"),
  });

  autosave.mergeWith({ ...server });
  await vi.runAllTimersAsync();
  expect([server.document, autosave.state().failure]).toEqual([{ a: "mine", b: "theirs" }, null]);
});
