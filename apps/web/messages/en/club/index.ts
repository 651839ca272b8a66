import campaign from "./campaign.json";
import cloud from "./cloud.json";
import common from "./common.json";
import daily from "./daily.json";
import help from "./help.json";
import leaderboards from "./leaderboards.json";
import menu from "./menu.json";
import online from "./online.json";
import play from "./play.json";
import profile from "./profile.json";
import settings from "./settings.json";
import setup from "./setup.json";
import store from "./store.json";
import tutorial from "./tutorial.json";

/** The `club` namespace. Only the Club's pages are sent it, and they are sent no other. */
export const club = {
  campaign,
  cloud,
  common,
  daily,
  help,
  leaderboards,
  menu,
  online,
  play,
  profile,
  settings,
  setup,
  store,
  tutorial,
};
