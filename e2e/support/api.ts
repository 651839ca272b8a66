import type { LanguagePlaySession } from "@playpath/game-core/language";
import {
  type ConceptSettings,
  defaultSettings,
  type TemplateName,
} from "@playpath/game-core/language";
import type { ActivityKey } from "@playpath/game-core/schemas";
import type { APIRequestContext } from "@playwright/test";
import { createTRPCClient, httpLink } from "@trpc/client";
import type { AppRouter } from "@/server/router";
import type { Inputs } from "@/shared/api/trpc";
import learnerMessages from "../../apps/web/messages/en/learners.json" with { type: "json" };

export const CLINICIAN = { email: "clinician@example.org", password: "a long test password" };

type Plan = Partial<ConceptSettings & Omit<Inputs["programs"]["assign"]["plans"][0], "settings">>;

/** A short assignment about milk. */
export function plan(template: TemplateName, changes: Plan = {}) {
  const {
    instructions = "",
    timesPerDay = 1,
    daysPerWeek = 5,
    dailyMaximum = 20,
    ...settings
  } = changes;
  return {
    settings: { ...defaultSettings(template, ["milk"]), trials: 2, ...settings },
    instructions,
    timesPerDay,
    daysPerWeek,
    dailyMaximum,
  };
}

/** A clinician at work through the HTTP API, for arranging a test and reading what was recorded. */
export class Clinic {
  readonly api;

  constructor(
    private readonly request: APIRequestContext,
    private readonly url: string,
  ) {
    const cookie = async () =>
      (await request.storageState()).cookies
        .map(({ name, value }) => `${name}=${value}`)
        .join("; ");
    this.api = createTRPCClient<AppRouter>({
      links: [
        httpLink({ url: `${url}/api/trpc`, headers: async () => ({ cookie: await cookie() }) }),
      ],
    });
  }

  /** Makes the first visit if nobody has, and signs in as the clinician that it creates. */
  async setUp(): Promise<void> {
    const clinic = { clinicName: "Test clinic", timeZone: "Europe/London", name: "Test clinician" };
    const { needed } = await this.api.setup.status.query();
    if (needed) await this.api.setup.create.mutate({ ...clinic, ...CLINICIAN });
    await this.signIn(CLINICIAN);
  }

  async signIn(details: typeof CLINICIAN): Promise<void> {
    const { csrfToken } = await (await this.request.get(`${this.url}/api/auth/csrf`)).json();
    await this.request.post(`${this.url}/api/auth/callback/credentials`, {
      form: { ...details, csrfToken, json: "true" },
    });
  }

  async addLearner(
    plans: ReturnType<typeof plan>[],
    about: Partial<Inputs["learners"]["add"]> = {},
  ) {
    const { id } = await this.api.learners.add.mutate({
      firstName: "Rowan",
      lastName: "Testwood",
      reference: "",
      language: "en",
      timeZone: "Europe/London",
      avatar: "sailboat",
      ...about,
    });
    const assignmentIds =
      plans.length === 0
        ? []
        : await this.api.programs.assign.mutate({
            learnerId: id,
            activity: "concepts",
            plans,
            acknowledgePilot: true,
          });
    // Otherwise a probe waits for days of teaching.
    for (const [index, assignmentId] of assignmentIds.entries()) {
      if (plans[index]?.settings.template !== "probe") continue;
      await this.api.programs.sendEarly.mutate({ assignmentId });
    }
    return { id, assignmentIds, ...(await this.linkOf(id)) };
  }

  /** Gives the learner their own AAC board, from an .obf or .obz file. */
  async importBoard(learnerId: string, file: Buffer): Promise<void> {
    await this.request.post(`${this.url}/api/learners/${learnerId}/board`, {
      headers: { "content-type": "application/octet-stream", origin: this.url },
      data: file,
      failOnStatusCode: true,
    });
  }

  /** As the learner's pages name it. The clinic changes one that another learner has. */
  async avatarOf(learnerId: string): Promise<string> {
    const { avatar } = await this.api.learners.get.query({ learnerId });
    return learnerMessages.avatars[avatar];
  }

  async linkOf(learnerId: string) {
    const { link } = await this.api.links.get.query({ learnerId });
    if (!link) throw new Error("The learner has no link.");
    return link;
  }

  /** The points on the charts of the learner's assignments of an activity. */
  async pointsOf(learnerId: string, activity: ActivityKey) {
    const results = await this.api.results.list.query({ learnerId, activity });
    return results.flatMap(({ assignments }) => assignments.flatMap(({ points }) => points));
  }

  /** The learner's play sessions, oldest first, each with its trials. */
  async playOf(learnerId: string) {
    const { playSessions } = await this.api.history.list.query({ learnerId });
    return Promise.all(
      playSessions.toReversed().map(async (play) => {
        const results = await this.api.results.playSession.query({ playSessionId: play.id });
        const own = results.own as LanguagePlaySession;
        return { ...play, ...own, answers: own.entries.filter((entry) => entry.kind === "trial") };
      }),
    );
  }
}
