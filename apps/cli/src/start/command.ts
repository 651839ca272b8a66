import { Command } from "commander";
import { stopRequests } from "../base/process";
import type { Installation } from "../installation/layout";
import { readSettings, type StartFlags } from "../installation/settings";

export function startCommand(installation: Installation): Command {
  return new Command("start")
    .description("run Playpath until Ctrl-C")
    .option("--port <number>", "port to listen on; 0 picks a free one (default: PORT, or 3000)")
    .option("--host <address>", "address to listen on; 0.0.0.0 is every one (default: 127.0.0.1)")
    .option("--data <folder>", "folder for the database and secret (default: data, or data-demo)")
    .option("--demo", "run a sample clinic with simulated learners, in a folder of its own")
    .option("--no-club", "switch off the Club, where anyone can play SET without signing in")
    .option("--only <service>", "run only web or realtime, as one node of several")
    .addHelpText("after", ENVIRONMENT_HELP)
    .action(async (flags: StartFlags) => {
      const settings = readSettings(flags, process.env);
      const stop = stopRequests();
      // Loaded here so that the other commands start without the database code.
      const { serve } = await import("./launch");
      await serve(settings, installation, stop);
      process.exit(0);
    });
}

const ENVIRONMENT_HELP = `
Environment:
  PUBLIC_URL                the address that other devices use, for learners' links
  DATABASE_URL              a PostgreSQL server to use instead of the embedded database
  REDIS_URL                 a Valkey server, through which several realtime nodes work together
  PLAYPATH_BACKUP_AT        when to back up each night (default: 02:00), or off
  PLAYPATH_BACKUP_DAYS      how long backups are kept (default: 30)
  PLAYPATH_BACKUP_DIR       a second folder for them, best on another disk
  PLAYPATH_BACKUP_PASSPHRASE  encrypts them
  PLAYPATH_CLUB             on, or off to do the same as --no-club
  PLAYPATH_CLUB_STORAGE_MB  the most that the Club may store (500)
  PLAYPATH_CLUB_SAVE_RESULTS
                            the most results in one player's save (20000)
  PLAYPATH_LOG_LEVEL        debug, info (adds a line for each request), warn, error or silent
  PLAYPATH_METRICS_TOKEN    a bearer token that opens /metrics to Prometheus
  PLAYPATH_SECRET           a secret to use instead of the one in the data folder
  PLAYPATH_TOURNAMENTS      when the Club's tournaments start, in UTC (18:00,sat 10:30), or off
  PLAYPATH_TRUSTED_PROXIES  addresses of reverse proxies whose X-Forwarded-For is believed
  SMTP_URL, SMTP_FROM       the mail server and sender for invitations, resets and safety alerts
  OIDC_ISSUER               an OpenID Connect provider, with OIDC_CLIENT_ID, OIDC_CLIENT_SECRET
                            and, for the sign-in button, OIDC_NAME`;
